import { t } from "../i18n";
import { warn } from "./requests";

/** How long the browser may take to begin a download, while its user picks a folder. */
const DOWNLOAD_MS = 10 * 60 * 1000;

/** The browser inside a chat app, or any Android web view, drops such a download in silence. */
const isInsideAnApp = /MicroMessenger|DingTalk|\bQQ\/|; wv\)/.test(navigator.userAgent);

export const xlsxType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/** Hands a file to the player: a download in a browser, a Save dialog in the window. */
export function saveFile(name: string, content: BlobPart, type: string): void {
  if (isInsideAnApp) {
    warn(t("This app may not save files. If none arrives, open this page in your browser."));
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

/** The content of a screen's `Bytes` field. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

/** A picked or dropped file, for a request's `Bytes` field. */
export function toBase64(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^data:[^,]*,?/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file.slice());
  });
}
