// Real touches, through the browser's own input, at times that the test decides.
import { setTimeout as sleep } from "node:timers/promises";

export const PHONE = { hasTouch: true, isMobile: true };

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Runs in the page before the game: counts the requests to it that have no reply yet. */
export function countRequests() {
  window.unanswered = 0;
  const { send } = WebSocket.prototype;
  const { postMessage } = Worker.prototype;
  const count = (line, isReply) => {
    if (!line.isCounted)
      line.addEventListener("message", ({ data }) => isReply(data) && unanswered--);
    line.isCounted = true;
    unanswered++;
  };
  WebSocket.prototype.send = function (text) {
    if (this.url.includes("/game")) count(this, () => true);
    return send.call(this, text);
  };
  Worker.prototype.postMessage = function (data) {
    this.isGame ??= data.facade === "game";
    if (this.isGame && typeof data === "string") count(this, ({ kind }) => kind === "reply");
    return postMessage.call(this, data);
  };
}

export async function fingerOn(page) {
  const tools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints, at) =>
    tools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: at / 1000 });
  const down = (point, at = Date.now()) => touch("touchStart", [point], at);
  const up = (at = Date.now()) => touch("touchEnd", [], at);
  async function tap(point, at = Date.now()) {
    await down(point, at);
    await up(at + 1);
  }
  return {
    down,
    up,
    /** A key comes between, so that it is no second tap of the one before. */
    async tap(point) {
      await page.keyboard.press("Shift");
      await tap(point);
    },
    /** The taps are stamped 200 ms apart, however busy the machine is. */
    async doubleTap(point, meanwhile = () => sleep(200)) {
      await page.keyboard.press("Shift");
      const began = Date.now();
      await tap(point, began);
      await Promise.all([meanwhile(), sleep(200)]);
      await tap(point, began + 200);
    },
  };
}
