import "virtual:fonts.css";
import "./theme.css";
import "./base.css";
import "./shell/taps";
import { render } from "preact";
import { App } from "./shell/app";

const root = document.getElementById("app");
if (root) {
  root.replaceChildren();
  render(<App />, root);
}
