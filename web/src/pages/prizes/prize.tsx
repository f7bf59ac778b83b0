import "./prize.css";
import { CardBack, classes, Face, Icon } from "../../controls";
import { t } from "../../i18n";
import type { AppPlayer, PrizeView } from "../../protocol";
import { preferences, wear } from "../../shell";
import { Owl } from "../../table";

function Picture({ kind, name }: { kind: PrizeView["kind"]; name: string }) {
  if (kind === "hat") return <Owl hat={name as AppPlayer["hat"]} />;
  if (kind === "face") return <Face face={name as AppPlayer["face"]} />;
  return <CardBack back={name as AppPlayer["card_back"]} />;
}

/** A prize, which a tap puts on. One that `isNew` lies in a row, and says so. */
export function Prize({ prize, isNew }: { prize: PrizeView; isNew?: boolean }) {
  const { kind, key, title, stars, is_earned } = prize;
  const isWorn = preferences.value.player?.[kind] === key;
  return (
    <button
      type="button"
      class={classes(
        "trinket raised",
        isNew ? "bar fresh" : "stack snug",
        !is_earned && "unearned",
      )}
      aria-pressed={isWorn}
      onClick={() => wear(kind, key)}
    >
      <span class="trinket-picture" data-kind={kind}>
        <Picture kind={kind} name={key} />
      </span>
      <b class={classes(isNew && "grow")}>{isNew ? t("New: {}", title) : title}</b>
      {isWorn ? (
        <span class="trinket-tick disc">
          <Icon name="check" />
        </span>
      ) : isNew ? (
        <span class="soft">{t("Use it")}</span>
      ) : (
        !is_earned && (
          <span class="soft">
            <Icon name="lock" /> {t("{} stars", stars)}
          </span>
        )
      )}
    </button>
  );
}
