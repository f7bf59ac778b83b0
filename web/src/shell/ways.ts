import type { IconName } from "../controls";

export type Hue = "coral" | "leaf" | "sky" | "grape" | "rose" | "teal" | "amber";

/** The links that open the table, and how each looks. */
export const ways: Record<string, { hue: Hue; icon: IconName }> = {
  play: { hue: "coral", icon: "cards" },
  lesson: { hue: "leaf", icon: "path" },
  level: { hue: "leaf", icon: "path" },
  sprint: { hue: "teal", icon: "clock" },
  daily: { hue: "sky", icon: "calendar" },
  "find-all": { hue: "grape", icon: "search" },
  duel: { hue: "rose", icon: "bolt" },
  countdown: { hue: "amber", icon: "target" },
  set: { hue: "grape", icon: "school" },
};
