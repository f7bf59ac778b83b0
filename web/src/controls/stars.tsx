import "./stars.css";
import { t } from "../i18n";
import { classes } from "./classes";
import { Icon } from "./icon";

/** Up to three stars. `grand` ones are for a mat, where they appear one by one. */
export function Stars({ count, grand }: { count: number; grand?: boolean }) {
  return (
    <span
      class={classes("stars", grand && "grand")}
      role="img"
      aria-label={t("Stars: {} of {}", count, 3)}
    >
      {[0, 1, 2].map((at) => (
        <Icon key={at} name="star" filled={at < count && "gold"} />
      ))}
    </span>
  );
}
