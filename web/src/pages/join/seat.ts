import { recall, remember } from "../../shell";

/** What lets a device back in as the same pupil. */
export interface Seat {
  code: string;
  pass: string;
  /** A secret. The device makes it up, so that it can come back even if the first reply is lost. */
  key: string;
  name: string;
}

function freshKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const freshSeat = (code = "", pass = ""): Seat => ({
  code,
  pass,
  key: freshKey(),
  name: "",
});

function stored(shelf: "localStorage" | "sessionStorage"): Seat | undefined {
  const {
    code,
    pass = "",
    key,
    name = "",
  } = Object.fromEntries(new URLSearchParams(recall("seat", shelf)));
  return code && key ? { code, pass, key, name } : undefined;
}

/** A reloaded tab keeps its pupil. A link to another room leads there. */
export function firstSeat(query: URLSearchParams): Seat {
  const own = stored("sessionStorage");
  const code = query.get("code");
  if (own && (!code || code === own.code)) return own;
  return freshSeat(code ?? "", query.get("pass") ?? "");
}

/** The pupil who last played in this room from any tab. On a shared tablet, it may be another. */
export function earlierSeat(code: string): Seat | undefined {
  const seat = stored("localStorage");
  return seat?.code === code ? seat : undefined;
}

export function keepSeat(seat: Seat): void {
  const text = new URLSearchParams({ ...seat }).toString();
  remember("seat", text, "sessionStorage");
  if (seat.name) remember("seat", text);
}

export const forgetEarlierSeat = (): void => remember("seat", "");
