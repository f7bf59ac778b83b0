// All that the interface needs from whichever host runs it.
export { fromBase64, saveFile, toBase64, xlsxType } from "./files";
export { canQuit, onQuitRequest, quit } from "./frame";
export { ask, isUnsaved, onConnection, onUnsaved, onWarning } from "./requests";

/** True where the facade runs in the page, so that the address works for others too. */
export const isSite = import.meta.env.MODE === "site";

/** The address of a screen such as `#/play?cards=3,3,8,8`, without the owner's key. */
export function linkTo(hash: string): string {
  return location.href.replace(/[?#].*/, "") + hash;
}

/** Where others can open this very game. Empty for a file, or for a program on this computer. */
export const publicAddress = isSite && location.protocol.startsWith("http") ? linkTo("") : "";
