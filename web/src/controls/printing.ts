import "./printing.css";
import { useLayoutEffect } from "preact/hooks";

export interface Printout {
  /** SVG that src/draw has made. */
  pages: string[];
  /** As CSS names it. */
  paper: string;
  name: string;
}

/**
 * Makes the browser print these pages in place of the screen, also from its own menu. They are in
 * the document only meanwhile, since there may be hundreds.
 */
export function usePrinting(printout: Printout | undefined, onPrint?: () => void): void {
  useLayoutEffect(() => {
    if (!printout) return;
    const paper = document.createElement("div");
    paper.className = "printed-pages";
    let title = "";

    const lay = () => {
      if (paper.isConnected) return;
      onPrint?.();
      const style = `<style>@page { size: ${printout.paper}; margin: 0 }</style>`;
      paper.innerHTML = style + printout.pages.join("");
      document.body.append(paper);
      document.documentElement.classList.add("printing");
      // Browsers name a PDF after the title.
      title = document.title;
      document.title = printout.name;
    };
    const clear = () => {
      if (!paper.isConnected) return;
      paper.remove();
      document.documentElement.classList.remove("printing");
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
  }, [printout]);
}
