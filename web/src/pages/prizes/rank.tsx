import "./rank.css";
import { ChipButton, Icon } from "../../controls";
import { t } from "../../i18n";
import type { RankView } from "../../protocol";

/** The player's stars and rank, which lead to the prizes. */
export function RankLink({ rank }: { rank: RankView }) {
  return (
    <ChipButton href="#/prizes">
      <Icon name="star" filled="gold" />
      <span class="for-readers">{t("Stars: {}", "")}</span>
      <span class="one-line">{`${rank.stars} · ${rank.title}`}</span>
    </ChipButton>
  );
}

/** The rank, and the way to the next. */
export function RankBar({ rank }: { rank: RankView }) {
  return (
    <div class="rank stack snug grow">
      <h2>{rank.title}</h2>
      <div class="rank-way">
        <i style={{ width: `${100 * rank.share}%` }} />
      </div>
      <p class="soft">{rank.next}</p>
    </div>
  );
}
