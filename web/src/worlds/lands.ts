import type { VNode } from "preact";
import type { MapWorld } from "../protocol";
import type { Hue } from "../shell/ways";
import * as props from "./props";

export type Land = MapWorld["land"];

export interface Instrument {
  wave: OscillatorType;
  /** Semitones up or down. */
  shift: number;
  /** Its brightest overtone, as a multiple of the note. */
  overtone: number;
  /** How much longer than the marimba it rings. */
  ring: number;
}

/** How a world looks and sounds. */
export interface Look {
  /** Of its ground, and of the felt in its levels. */
  hue: Hue;
  sky: [top: string, horizon: string];
  /** The sun or the moon, and what is sprinkled round it. */
  light: string;
  sprinkle: "clouds" | "specks" | "bubbles";
  ridge: "hills" | "peaks" | "puffs";
  ridgeColour: string;
  landmark: VNode;
  flyer: VNode;
  things: [VNode, VNode, VNode];
  instrument: Instrument;
  /** In semitones. It greets the player on its map. */
  theme: number[];
}

export const lands: Record<Land, Look> = {
  meadow: {
    hue: "leaf",
    sky: ["#7cc9ff", "#e2f6ff"],
    light: "#ffe066",
    sprinkle: "clouds",
    ridge: "hills",
    ridgeColour: "#b4ea9a",
    landmark: props.windmill,
    flyer: props.bee,
    things: [props.tree, props.sheep, props.flower],
    instrument: { wave: "sine", shift: 7, overtone: 3, ring: 1.3 },
    theme: [0, 0, 7, 7, 9, 7, 4, 0],
  },
  forest: {
    hue: "teal",
    sky: ["#1f7f78", "#e6f7b8"],
    light: "#fff8c9",
    sprinkle: "specks",
    ridge: "peaks",
    ridgeColour: "#43ab8c",
    landmark: props.toadstoolHouse,
    flyer: props.butterfly,
    things: [props.pine, props.snail, props.mushroom],
    instrument: { wave: "sine", shift: -5, overtone: 4, ring: 0.8 },
    theme: [0, 4, 2, 7, 4, 9, 7, 12],
  },
  sea: {
    hue: "sky",
    sky: ["#a6f0ea", "#3a9be8"],
    light: "#ffffff55",
    sprinkle: "bubbles",
    ridge: "puffs",
    ridgeColour: "#2f83d4",
    landmark: props.whale,
    flyer: props.fish,
    things: [props.seaweed, props.crab, props.coral],
    instrument: { wave: "sine", shift: -3, overtone: 2, ring: 2.4 },
    theme: [0, 7, 11, 14, 11, 7, 9, 4],
  },
  desert: {
    hue: "amber",
    sky: ["#4fb5d9", "#ffe9ad"],
    light: "#fffbe0",
    sprinkle: "clouds",
    ridge: "hills",
    ridgeColour: "#f0923c",
    landmark: props.pyramids,
    flyer: props.kite,
    things: [props.palm, props.camel, props.cactus],
    instrument: { wave: "triangle", shift: -8, overtone: 5, ring: 1 },
    theme: [0, 1, 4, 5, 7, 8, 7, 4],
  },
  volcano: {
    hue: "coral",
    sky: ["#5a2a6e", "#ffb066"],
    light: "#ffd76a",
    sprinkle: "specks",
    ridge: "peaks",
    ridgeColour: "#b04f62",
    landmark: props.volcano,
    flyer: props.dragon,
    things: [props.crystal, props.egg, props.campfire],
    instrument: { wave: "triangle", shift: -15, overtone: 3, ring: 1.4 },
    theme: [0, 0, 3, 5, 7, 10, 7, 12],
  },
  clouds: {
    hue: "rose",
    sky: ["#9fb4ff", "#ffdcec"],
    light: "#fff3c4",
    sprinkle: "clouds",
    ridge: "puffs",
    ridgeColour: "#ffc6de",
    landmark: props.castle,
    flyer: props.balloon,
    things: [props.rainbow, props.dove, props.cloud],
    instrument: { wave: "sine", shift: 12, overtone: 2, ring: 2 },
    theme: [0, 4, 6, 7, 11, 12, 16, 19],
  },
  space: {
    hue: "grape",
    sky: ["#150f38", "#4b35a0"],
    light: "#8fe3dc",
    sprinkle: "specks",
    ridge: "hills",
    ridgeColour: "#8a6be0",
    landmark: props.rocket,
    flyer: props.planet,
    things: [props.saucer, props.alien, props.crater],
    instrument: { wave: "square", shift: -2, overtone: 1.5, ring: 0.7 },
    theme: [0, 7, 12, 10, 14, 7, 17, 19],
  },
  ice: {
    hue: "sky",
    sky: ["#27408f", "#c9f3ff"],
    light: "#f4fbff",
    sprinkle: "specks",
    ridge: "peaks",
    ridgeColour: "#eef8ff",
    landmark: props.igloo,
    flyer: props.snowflake,
    things: [props.snowman, props.penguin, props.thermometer],
    instrument: { wave: "sine", shift: 14, overtone: 5, ring: 2.6 },
    theme: [12, 7, 3, 0, -5, 0, 7, 12],
  },
};
