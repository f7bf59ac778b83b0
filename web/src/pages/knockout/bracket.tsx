import "./bracket.css";
import { classes, Icon } from "../../controls";
import { t } from "../../i18n";
import type { BracketPage, BracketTie, KnockoutScreen } from "../../protocol";

/** In Latin letters, of which a Chinese character is two. */
const widthOf = (name: string) =>
  Math.max(1, name.length + (name.match(/\p{Script=Han}/gu)?.length ?? 0));

function Tie({ tie, isNext, onClick }: { tie: BracketTie; isNext: boolean; onClick(): void }) {
  const Tag = tie.is_ready || tie.taking_back ? "button" : "div";
  return (
    <Tag
      class="tie"
      aria-current={isNext || undefined}
      onClick={Tag === "button" ? onClick : undefined}
    >
      {tie.sides.map(({ name, seed, points }, side) => {
        const hasWon = !tie.is_bye && tie.winner === side;
        const hasLost = !tie.is_bye && tie.winner === 1 - side;
        return (
          <span
            key={side}
            class={classes(
              "bar snug",
              hasWon && "tie-won",
              hasLost && "tie-lost",
              !name && "tie-bye",
            )}
          >
            <small>{name && seed}</small>
            <bdi class="grow" style={{ "--letters": widthOf(name) }}>
              {name || (tie.is_bye && t("bye"))}
            </bdi>
            {points}
            {hasWon && <Icon name="check" />}
            {hasWon && <span class="for-readers">{t("won")}</span>}
          </span>
        );
      })}
    </Tag>
  );
}

interface BracketProps {
  screen: KnockoutScreen;
  page: BracketPage;
  onPick(tie: number): void;
}

export function Bracket({ screen, page, onPick }: BracketProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="bracket" tabIndex={0} style={{ "--columns": page.columns.length }}>
      {page.columns.map(({ round, ties }, column) => (
        <section key={round}>
          <h2>{column === 0 ? page.title : round}</h2>
          <ol>
            {ties.map((index) => {
              const tie = screen.ties[index];
              return (
                <li key={index}>
                  {tie && (
                    <Tie tie={tie} isNext={index === screen.next} onClick={() => onPick(index)} />
                  )}
                </li>
              );
            })}
          </ol>
        </section>
      ))}
    </div>
  );
}
