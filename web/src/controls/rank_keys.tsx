import "./rank_keys.css";
import { t } from "../i18n";
import { Button } from "./button";

const ranks = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");

const opposite = (card: string) => (/^[-−]/.test(card) ? card.slice(1) : `−${card}`);

interface RankKeysProps {
  /** The cards so far, with spaces between them. */
  value: string;
  most: number;
  onChange(value: string): void;
}

/** A key for each card of the deck, so that a hand needs no typing. */
export function RankKeys({ value, most, onChange }: RankKeysProps) {
  const cards = value.split(/\s+/).filter(Boolean);
  return (
    <div class="ranks">
      {ranks.map((rank) => (
        <Button
          key={rank}
          kind="paper"
          repeats
          disabled={cards.length >= most}
          onClick={() => onChange([...cards, rank].join(" "))}
        >
          {rank}
        </Button>
      ))}
      <Button
        kind="paper"
        label={t("Change the last card's sign")}
        disabled={cards.length === 0}
        onClick={() => onChange([...cards.slice(0, -1), opposite(cards.at(-1) ?? "")].join(" "))}
      >
        ±
      </Button>
      <Button
        kind="paper"
        repeats
        icon="backspace"
        label={t("Backspace")}
        disabled={cards.length === 0}
        onClick={() => onChange(cards.slice(0, -1).join(" "))}
      />
    </div>
  );
}

/** On a phone, a field that took the focus would raise a keyboard over these keys. */
export const hasKeyboard = (): boolean => matchMedia("(hover: hover)").matches;
