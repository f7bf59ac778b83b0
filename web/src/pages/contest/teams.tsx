import "./teams.css";
import type { ComponentChildren } from "preact";
import { Chip } from "../../controls";
import type { BoardScore } from "../../protocol";
import type { Hue } from "../../shell/ways";

/** In the order of the teams' names. */
const hues = ["coral", "sky", "leaf", "gold", "grape", "rose", "teal", "amber"] as const satisfies (
  | Hue
  | "gold"
)[];

export const teamClass = (team: number | null): string =>
  team === null ? "" : `in-team hue-${hues[team]}`;

/** `bdi` keeps a name that is written from right to left from reordering the text round it. */
export function NameChip(props: {
  team: number | null;
  onPanel?: boolean;
  children: ComponentChildren;
}) {
  const hue = props.team === null ? undefined : hues[props.team];
  return (
    <Chip hue={hue} tone={props.onPanel ? "sunken" : undefined}>
      <bdi class="name one-line">{props.children}</bdi>
    </Chip>
  );
}

/** Who is in each team. */
export function TeamLists({ teams, members }: { teams: BoardScore[]; members: string[][] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ul class="team-lists columns scrolls" tabIndex={0}>
      {teams.map(({ who, team, name }) => (
        <li key={who} class={`hued ${teamClass(team)}`}>
          <h3>{name}</h3>
          <p class="row centred">
            {members[who]?.map((member) => (
              <bdi key={member}>{member}</bdi>
            ))}
          </p>
        </li>
      ))}
    </ul>
  );
}
