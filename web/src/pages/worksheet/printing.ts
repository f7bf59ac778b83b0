import "./printing.css";
import { useLayoutEffect } from "preact/hooks";
import type { WorksheetScreen } from "../../protocol";

export type Printed = "all" | "sheets" | "key";

/**
 * Makes the browser print these pages in place of the screen, also from its own menu. They are in
 * the document only meanwhile, since there may be hundreds.
 */
export function usePrinting(
  screen: WorksheetScreen | undefined,
  printed: Printed,
  onPrint: () => void,
): void {
  useLayoutEffect(() => {
    if (!screen) return;
    const pages = screen.pages.filter(
      (page) => printed === "all" || page.is_key === (printed === "key"),
    );
    const paper = document.createElement("div");
    paper.className = "worksheet-paper";
    let title = "";

    const lay = () => {
      if (paper.isConnected) return;
      onPrint();
      const style = `<style>@page { size: ${screen.paper}; margin: 0 }</style>`;
      paper.innerHTML = style + pages.map((page) => page.svg).join("");
      document.body.append(paper);
      document.documentElement.classList.add("worksheet-printing");
      // Browsers name a PDF after the title.
      title = document.title;
      document.title = screen.name;
    };
    const clear = () => {
      if (!paper.isConnected) return;
      paper.remove();
      document.documentElement.classList.remove("worksheet-printing");
      document.title = title;
    };
    // Phones announce the end of printing before their dialog has read the page, so the pages stay
    // until the next touch or key.
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("beforeprint", lay, { signal });
    addEventListener("pointerdown", clear, { signal });
    addEventListener("keydown", clear, { signal });
    return () => {
      listening.abort();
      clear();
    };
  }, [screen, printed]);
}
