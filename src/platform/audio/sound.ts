// A sound as plain data: voices that each play notes through a filter and an envelope.

/** Hertz, or a note's name such as `C4`, `F#3` or `Bb5`. */
export type Pitch = number | string;

/** Times are in seconds. A voice plays one note at a time: a note cuts off the one before. */
export interface Note {
  at?: number;
  length: number;
  /** Noise has none. */
  pitch?: Pitch;
  /** The pitch that it slides to by its end. */
  to?: Pitch;
  /** From 0 to 1, the default. */
  volume?: number;
  /** The filter's frequency for this note, in place of the voice's. */
  cutoff?: number;
  /** Joins it to the note before: no new attack, but a glide of this many seconds. */
  glide?: number;
}

/** How a voice sounds, whatever it plays. */
export interface Instrument {
  /** `pulse` is a thin, nasal square. `noise` hisses and `rumble` roars. */
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'pulse' | 'noise' | 'rumble';
  /** Its share beside the other voices. By default 1. */
  volume?: number;
  /** The seconds that a note takes to rise. By default 0.004. */
  attack?: number;
  /** The share of its volume that is left at a note's end: 1 is an organ, 0 a pluck. By default 0.25. */
  sustain?: number;
  /** Cents above the written pitch. Two voices a few cents apart sound thick. */
  detune?: number;
  /** Swings the pitch by `cents`, `rate` times a second. Above about 30 a second it growls. */
  vibrato?: { rate: number; cents: number };
  /** A filter, low-pass by default, that sweeps `from` one frequency `to` another on each note. */
  filter?: { type?: 'lowpass' | 'highpass' | 'bandpass'; from: number; to?: number; q?: number };
  /** Repeats every `delay` seconds, each time at `level` (below 1) of the time before. */
  echo?: { delay: number; level: number };
}

export interface Voice extends Instrument {
  notes: readonly Note[];
}

/** Keep each sound in a constant: it is rendered once, and found again by its identity. */
export interface Sound {
  voices: readonly Voice[];
  /** Every sound is brought to one loudness, then multiplied by this: 0.3 for a footstep, 1.4 for a blast. */
  loudness?: number;
}

const SEMITONES: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };
const ACCIDENTALS: Record<string, number> = { '#': 1, b: -1, '': 0 };
/** An echo counts as over once it has fallen to this share. */
const FAINT = 0.01;

/** Throws on a string that is not a note's name. */
export function hertz(pitch: Pitch, semitones = 0): number {
  if (typeof pitch === 'number') return pitch * 2 ** (semitones / 12);
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(pitch) ?? [];
  if (!letter) throw new Error(`"${pitch}" is not a note; write one like C4, F#3 or Bb5`);
  const fromA4 = SEMITONES[letter] + ACCIDENTALS[accidental] + 12 * (Number(octave) - 4);
  return hertz(440, fromA4 + semitones);
}

/** Reads "C5 E5 . G5 - -", where `.` rests and `-` holds. Times are in seconds. */
export function melody(names: string, step: number, start = 0): Note[] {
  const notes: Note[] = [];
  for (const [index, name] of names.trim().split(/\s+/).entries()) {
    if (name === '-') notes[notes.length - 1].length += step;
    else if (name !== '.') notes.push({ at: start + index * step, length: step, pitch: name });
  }
  return notes;
}

/** In seconds, until its last echo is too faint to hear. */
function voiceLength({ notes, echo }: Voice): number {
  const end = notes.reduce((last, { at = 0, length }) => Math.max(last, at + length), 0);
  return end + (echo ? (echo.delay * Math.log(FAINT)) / Math.log(echo.level) : 0);
}

/** In seconds, echoes included. */
export function soundLength({ voices }: Sound): number {
  return Math.max(0, ...voices.map(voiceLength));
}
