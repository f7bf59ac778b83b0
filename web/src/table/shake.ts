import { wantsLessMotion } from "../shell";

/** The cards shake their heads, so that a refusal shows without sound too. */
export function shakeCards(): void {
  if (wantsLessMotion()) return;
  const transform = [0, -0.5, 0.45, -0.3, 0.15, 0].map((rem) => `translateX(${rem}rem)`);
  document.querySelector(".board .spread")?.animate({ transform }, 320);
}
