import "./tile.css";
import { Formula, Icon, type IconName } from "../../controls";
import type { Hue } from "../../shell/ways";

interface TileProps {
  /** Without it, only the picture has the hue. */
  look?: "felt" | "main";
  hue?: Hue;
  /** Its picture is an icon, or a sample of arithmetic. */
  icon?: IconName;
  sample?: string;
  title: string;
  note: string;
  href?: string;
  onClick?(): void;
}

/** A large button or link with a picture. `--tile` sets its height. */
export function Tile({ look, hue, icon, sample = "", title, note, ...attributes }: TileProps) {
  const Tag = attributes.href ? "a" : "button";
  return (
    <Tag class={`home-tile raised bar hue-${hue}`} data-look={look} {...attributes}>
      {icon ? (
        <span class="tile-picture disc">
          <Icon name={icon} filled={look === "main"} />
        </span>
      ) : (
        <span class="tile-picture disc sample" style={{ "--letters": sample.length }}>
          <Formula text={sample} />
        </span>
      )}
      <span>
        <b>{title}</b>
        <small>{note}</small>
      </span>
    </Tag>
  );
}
