import "./badges.css";
import { useState } from "preact/hooks";
import { classes, Dialog, Icon, type IconName, Panel } from "../../controls";
import { t } from "../../i18n";
import type { ProgressBadge } from "../../protocol";

const looks: Record<string, [IconName, hue: string]> = {
  ten_wins: ["flag", "leaf"],
  streak: ["flame", "coral"],
  stars: ["star", "gold"],
  daily: ["cards", "rose"],
  week: ["calendar", "sky"],
  quick: ["bolt", "gold"],
  all_found: ["search", "grape"],
  impossible: ["eye", "sky"],
  sprint: ["clock", "leaf"],
  countdown: ["target", "coral"],
  fraction: ["divide", "rose"],
  expert: ["trophy", "grape"],
};

/** A rosette, or its outline with a ring that shows how far the player has come. */
function Medal({ badge }: { badge: ProgressBadge }) {
  const [icon, hue] = looks[badge.key] ?? ["medal", "gold"];

  return (
    <span class={classes(`progress-medal hue-${hue}`, badge.earned && "is-earned")}>
      <svg class="rosette" viewBox="-32 -32 64 64" aria-hidden="true">
        {badge.earned ? (
          <>
            <circle stroke-width="13" r="25" pathLength={14} stroke-dasharray="0 1" />
            <circle class="rosette-middle" stroke-width="2" r="24" />
          </>
        ) : (
          <>
            <circle class="rosette-track" r="25" />
            {badge.share !== null && (
              <circle
                transform="rotate(-90)"
                r="25"
                pathLength={1}
                stroke-dasharray={`${badge.share} 1`}
              />
            )}
          </>
        )}
      </svg>
      <Icon name={icon} />
    </span>
  );
}

export function Badges({ badges, summary }: { badges: ProgressBadge[]; summary: string }) {
  const [opened, open] = useState<ProgressBadge>();
  return (
    <Panel title={t("Badges")} actions={<span class="soft">{summary}</span>}>
      <div class="progress-badges">
        {badges.map((badge) => (
          <button
            key={badge.key}
            type="button"
            class={classes("stack snug", badge.earned && "is-earned")}
            title={badge.feat}
            onClick={() => open(badge)}
          >
            <Medal badge={badge} />
            <span>{badge.title}</span>
            <span class="for-readers">{badge.standing}</span>
          </button>
        ))}
      </div>
      {opened && (
        <Dialog title={opened.title} onClose={() => open(undefined)}>
          <div class="stack centred">
            <Medal badge={opened} />
            <p>{opened.feat}</p>
            <strong>{opened.standing}</strong>
          </div>
        </Dialog>
      )}
    </Panel>
  );
}
