import "./tables.css";
import type { ComponentChildren } from "preact";
import { Button, Panel } from "../../controls";
import { ask } from "../../host";
import { plural, t, tIn } from "../../i18n";
import type { ClassScreen } from "../../protocol";
import { formValues, go, linkOf, toastError } from "../../shell";
import { linkIn, openBook } from "./book";
import { Cell, Names } from "./parts";

interface TableProps {
  classKey: string;
  screen: ClassScreen;
}

function PupilTable(
  props: TableProps & { titles: ComponentChildren[]; cells: "scores" | "grasps" },
) {
  return (
    <div class="book-table">
      <table>
        <thead>
          <tr>
            <th scope="col">{tIn("marks", "Name")}</th>
            {props.titles.map((title, at) => (
              <th key={at} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {props.screen.pupils.map((pupil) => (
            <tr key={pupil.key}>
              <th scope="row">
                <a class="bar" href={linkIn(props.classKey, { pupil: pupil.key })}>
                  <bdi>{pupil.label}</bdi>
                </a>
              </th>
              {pupil[props.cells].map((cell, at) => (
                <td key={at}>
                  <Cell cell={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Each pupil's latest scores. */
export function ScoreTable(props: TableProps) {
  const { tasks, pupils } = props.screen;
  const titles = tasks.slice(0, pupils[0]?.scores.length).map(({ title, date }) => (
    <>
      {title}
      <small class="soft">{date}</small>
    </>
  ));
  return <PupilTable {...props} titles={titles} cells="scores" />;
}

async function makePractice(classKey: string, key: string): Promise<void> {
  const { values, title, pupils } = await ask("book.practice", {
    book: await openBook(classKey),
    key,
  });
  const whom = { class: classKey, pupils: pupils.join(" "), title };
  go(linkOf("worksheet", [...formValues(whom), ...values]));
}

/** Pupils by strategy, and a sheet for each strategy in which some are weak. */
export function StrategyMap(props: TableProps) {
  const { strategies, method } = props.screen;
  const needs = strategies
    .filter(({ weak }) => weak.length > 0)
    .sort((one, other) => other.weak.length - one.weak.length);
  return (
    <>
      {needs.length === 0 && (
        <Panel>
          <p>{t("The results so far show no strategy in which anybody needs practice.")}</p>
        </Panel>
      )}
      {needs.length > 0 && (
        <div class="book-needs columns">
          {needs.map(({ key, title, weak }) => (
            <Panel key={key} title={title}>
              <Names label={t("needs practice")} names={weak} />
              <Button
                icon="print"
                onClick={() => makePractice(props.classKey, key).catch(toastError)}
              >
                {plural("A sheet for this pupil", "A sheet for these {} pupils", weak.length)}
              </Button>
            </Panel>
          ))}
        </div>
      )}
      <p class="soft">{method}</p>
      {strategies.length > 0 && (
        <>
          <div class="row">
            <Cell worded cell={{ figure: "", band: "weak", label: t("needs practice") }} />
            <Cell worded cell={{ figure: "", band: "middling", label: t("getting there") }} />
            <Cell worded cell={{ figure: "", band: "secure", label: t("secure") }} />
          </div>
          <PupilTable {...props} titles={strategies.map(({ title }) => title)} cells="grasps" />
        </>
      )}
    </>
  );
}
