import "./table.css";
import "./spread.css";
import "./console.css";

export { Cheer } from "./cheer";
export { Clock, useTimeLeft } from "./clock";
export { Coach } from "./coach";
export { moveOf, useKeyboard } from "./keyboard";
export { OfferButton } from "./offers";
export { Owl } from "./owl";
export { shakeCards } from "./shake";
export { playSound } from "./sounds";
export { Spread } from "./spread";
export { Board, Stage, Table } from "./table";
export { equation, Steps, Working } from "./working";
