// A tap acts only on what was there when the finger went down, and a double tap acts once.
//
// Three marks tell this file about a control:
// - `data-repeats`: it is meant to be tapped several times quickly, like a key.
// - `data-instant`: it acts as the finger lifts. A browser's own click comes later, and not at all
//   while another finger rests on the screen.
// - `data-settling`: it may appear on a timer, under a finger that is already coming down, so it
//   takes no tap for a moment.
import "./taps.css";

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 40;

interface Press {
  control: Element;
  label: string;
  x: number;
  y: number;
  isMouse: boolean;
  /** As the second half of a double tap, it would repeat an action or hit a new control. */
  wouldOvershoot: boolean;
}

const controlOf = (target: EventTarget | null) =>
  target instanceof Element ? (target.closest("button, a, label, summary") ?? target) : undefined;

const actsOnce = (control: Element) => control.matches(":is(button, a):not([data-repeats])");
const labelOf = (control: Element) =>
  actsOnce(control) ? `${control.getAttribute("aria-label")} ${control.textContent}` : "";
const isInPlace = ({ control, x, y }: Press) =>
  controlOf(document.elementFromPoint(x, y)) === control;

/** By control, since two fingers may be down at once. */
const presses = new WeakMap<Element, Press>();
let awaitingClick: Press | undefined;
let lastTap: (Press & { at: number }) | undefined;

function press({ target, clientX: x, clientY: y, pointerType, timeStamp }: PointerEvent): void {
  const control = controlOf(target);
  if (!control) return;
  const first = lastTap;
  const wouldOvershoot =
    first !== undefined &&
    timeStamp - first.at < DOUBLE_TAP_MS &&
    Math.hypot(x - first.x, y - first.y) < FINGER_PX &&
    (!isInPlace(first) || (control === first.control && actsOnce(control)));
  const isMouse = pointerType === "mouse";
  awaitingClick = { control, label: labelOf(control), x, y, isMouse, wouldOvershoot };
  presses.set(control, awaitingClick);
}

/** For a mouse, the system's own count of clicks tells a double click, at the user's speed. */
function accepts(made: Press, { detail: clicks, timeStamp }: UIEvent): boolean {
  if (made.wouldOvershoot && (!made.isMouse || clicks > 1)) return false;
  if (labelOf(made.control) !== made.label) return false;
  lastTap = { ...made, at: timeStamp };
  return true;
}

function judgeClick(event: MouseEvent): void {
  const made = awaitingClick;
  awaitingClick = undefined;
  if (!made || !event.isTrusted) return;
  // A browser gives a near miss to the nearest control, which is fine if nothing has moved.
  const isThere = controlOf(event.target) === made.control || isInPlace(made);
  if (isThere && accepts(made, event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function pressAtOnce(event: TouchEvent): void {
  const control = controlOf(event.target);
  const made = control && presses.get(control);
  const [touch] = event.changedTouches;
  // It is not cancelable after a scroll.
  if (!made || !touch || !event.cancelable || !control.matches("[data-instant]")) return;
  event.preventDefault();
  awaitingClick = undefined;
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const { clientX: x, clientY: y } = touch;
  const isOnIt = left <= x && x <= right && top <= y && y <= bottom;
  if (isOnIt && control instanceof HTMLElement && accepts(made, event)) control.click();
}

/** On a stage, Enter does the main action, and must not press the last tapped button again. */
function leaveFocus(event: MouseEvent): void {
  const control = controlOf(event.target);
  if (control?.matches(".stage :is(button, a):not(dialog *)")) event.preventDefault();
}

function forget(): void {
  awaitingClick = lastTap = undefined;
}

addEventListener("pointerdown", press, { capture: true });
addEventListener("click", judgeClick, { capture: true });
addEventListener("touchend", pressAtOnce, { capture: true, passive: false });
addEventListener("mousedown", leaveFocus, { capture: true });
for (const type of ["keydown", "pointercancel"]) addEventListener(type, forget, { capture: true });
