import type { GameScreen } from "../protocol";
import { preferences } from "../shell";
import { type Instrument, type Land, lands } from "../worlds";

// Each sound is a few notes, made as it is played: on a small marimba, or a world's own instrument.

type Cue = GameScreen["cue"] | "tick";

interface Tune {
  /** In semitones from the C above middle C. */
  notes: number[];
  /** Seconds from one note to the next, and for which each rings. */
  gap?: number;
  ring?: number;
  loudness?: number;
}

const tunes: Record<Exclude<Cue, "none">, Tune> = {
  deal: { notes: [-5, -3, 0, 2], gap: 0.07, ring: 0.07, loudness: 0.5 },
  tap: { notes: [7], ring: 0.07, loudness: 0.6 },
  tick: { notes: [12], ring: 0.1, loudness: 0.6 },
  merge: { notes: [4, 12], gap: 0.08, ring: 0.22 },
  undo: { notes: [7, 0], gap: 0.06, ring: 0.1, loudness: 0.6 },
  refuse: { notes: [-12], ring: 0.09, loudness: 0.7 },
  hint: { notes: [16, 21], ring: 0.4, loudness: 0.6 },
  wrong: { notes: [-5, -8], gap: 0.13 },
  right: { notes: [7, 12, 16] },
  win: { notes: [0, 4, 7, 12], ring: 0.45 },
  lose: { notes: [2, 0, -3], gap: 0.15, ring: 0.35, loudness: 0.7 },
  buzz: { notes: [9, 9], gap: 0.07 },
  finale: { notes: [0, 4, 7, 12, 7, 12, 16], gap: 0.12, ring: 0.55 },
};

/** A win climbs further for each level of its cheer above the first. */
const flourish = [16, 19, 24];

let audio: AudioContext | undefined;

const marimba: Instrument = { wave: "sine", shift: 0, overtone: 4, ring: 1 };
let landInPlay: Land | undefined;

/** Sounds take this world's instrument, until it is called again. */
export function soundAs(land?: Land): void {
  landInPlay = land;
}

function strike(
  context: AudioContext,
  tone: OscillatorNode,
  at: number,
  ring: number,
  gain: number,
) {
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, at);
  volume.gain.linearRampToValueAtTime(gain, at + 0.005);
  volume.gain.exponentialRampToValueAtTime(0.001, at + ring);
  tone.connect(volume).connect(context.destination);
  tone.start(at);
  tone.stop(at + ring);
}

// A browser allows sound only after a gesture. Starting audio is slow, so it follows the drawing.
let isAllowed = navigator.userActivation?.hasBeenActive ?? false;
for (const gesture of ["click", "touchend", "keydown"]) {
  addEventListener(gesture, () => {
    isAllowed = true;
    // After the screen was locked, iOS calls it `interrupted`.
    if (audio && audio.state !== "running") void audio.resume();
  });
}

/** Too short to hear, and long enough for the picture to reach the screen first. */
const AFTER_THE_FRAME_MS = 20;

function play({ notes, gap = 0.09, ring = 0.25, loudness = 1 }: Tune, land?: Land): void {
  if (!isAllowed || !preferences.value.sound || !window.AudioContext) return;
  requestAnimationFrame(() =>
    setTimeout(() => {
      audio ??= new AudioContext();
      const own = land ?? landInPlay;
      const { wave, shift, overtone, ring: longer } = own ? lands[own].instrument : marimba;
      // A square wave is much louder than the others.
      const gain = loudness * (wave === "square" ? 0.04 : 0.16);
      for (const [at, note] of notes.entries()) {
        const frequency = 523.25 * 2 ** ((note + shift) / 12);
        const time = audio.currentTime + at * gap;
        strike(
          audio,
          new OscillatorNode(audio, { frequency, type: wave }),
          time,
          ring * longer,
          gain,
        );
        const bright = new OscillatorNode(audio, { frequency: frequency * overtone });
        strike(audio, bright, time, (ring * longer) / 4, 0.03 * loudness);
      }
    }, AFTER_THE_FRAME_MS),
  );
}

export function playSound(cue: Cue, cheer = 0): void {
  if (cue === "none") return;
  const extra = cue === "win" ? flourish.slice(0, Math.max(0, cheer - 1)) : [];
  play({ ...tunes[cue], notes: [...tunes[cue].notes, ...extra] });
}

/** A finale's own notes. */
export const playTune = (notes: number[]): void => play({ ...tunes.finale, notes });

export const playTheme = (land: Land): void =>
  play({ notes: lands[land].theme, gap: 0.16, ring: 0.35, loudness: 0.55 }, land);
