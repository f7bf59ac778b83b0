import "./versus.css";
import { Icon } from "../../controls";
import { t } from "../../i18n";
import type { VersusRow, VersusTable } from "../../protocol";

function Row({ row, title }: { row: VersusRow; title: string }) {
  return (
    <tr>
      <th scope="row">{title}</th>
      {row.results.map((result, side) => (
        <td key={side} data-tone={row.better === side ? "good" : undefined}>
          {row.better === side && <Icon name="star" filled="gold" />} {result || t("Not solved")}
        </td>
      ))}
    </tr>
  );
}

/** A challenge's two players, side by side. */
export function Versus({ table }: { table: VersusTable }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="versus scrolls" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <td />
            {table.names.map((name, side) => (
              <th key={side} scope="col">
                {name}
              </th>
            ))}
          </tr>
          <Row row={table.total} title={t("In all")} />
        </thead>
        <tbody>
          {table.hands.map((row, at) => (
            <Row key={at} row={row} title={row.cards} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
