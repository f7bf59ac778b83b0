import "./chart.css";
import { classes, Panel } from "../../controls";
import type { ProgressChart } from "../../protocol";

/** Bars that are a list of labels and figures too, so that a screen reader can read them. */
export function Chart({ chart }: { chart: ProgressChart }) {
  return (
    <Panel>
      <h2 class="progress-chart">{chart.title}</h2>
      <dl class={chart.is_upright ? "progress-upright" : "progress-level stack"}>
        {chart.bars.map(({ label, share, value }) => (
          <div key={label} class={classes(share === null && "blank")} style={{ "--share": share }}>
            <dt class="capital">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {chart.note && <p class="soft">{chart.note}</p>}
    </Panel>
  );
}
