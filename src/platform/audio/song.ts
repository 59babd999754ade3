// Music as text, and its compilation to voices.
import { DRUMS } from './instruments.ts';
import { hertz, type Instrument, type Note, type Sound, type Voice } from './sound.ts';

/**
 * One part. A pattern is bars split by `|`, and the words of a bar share its time evenly:
 * `C4 - E4 G4 | A4 . ~C5 -` is two bars of quarter notes. `.` rests, `-` holds (over a bar line too),
 * `~` slides into a note, and `?` after a word plays it softly.
 * A word for `drums` is the letters of `DRUMS` that are hit together: `kh h? sh h?`.
 */
export interface Track {
  instrument: Instrument | 'drums';
  /** Multiplies the instrument's volume. */
  volume?: number;
  patterns: Readonly<Record<string, string>>;
  /** The patterns to play, as `a a+5 b*2 a-2*2`: `+5` transposes, `*2` repeats. By default each once. */
  order?: string;
}

/** A piece that loops. It is as long as its longest track, and shorter tracks repeat. Keep it in a constant. */
export interface Song {
  /** Beats a minute. */
  tempo: number;
  /** By default 4. */
  beatsPerBar?: number;
  tracks: readonly Track[];
  /** As a sound's. */
  loudness?: number;
}

/** A bar's words, and the semitones by which they are raised. */
interface Bar {
  words: string[];
  shift: number;
}

/** A word of a track that starts a note, with its time in seconds. */
interface Step {
  word: string;
  shift: number;
  at: number;
  length: number;
  volume: number;
}

const SOFT = 0.45;
const SLIDE_SECONDS = 0.07;

/** Any white space parts them, line ends too. */
function wordsOf(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** In the order played. Throws if that names a pattern that the track lacks. */
function barsOf({ patterns, order = Object.keys(patterns).join(' ') }: Track): Bar[] {
  return wordsOf(order).flatMap((entry) => {
    const [, name, shift = 0, times = 1] = /^(\w+)([+-]\d+)?(?:\*(\d+))?$/.exec(entry) ?? [];
    if (!(name in patterns)) throw new Error(`"${entry}" in "${order}" names no pattern`);
    const texts = patterns[name].split('|').filter((bar) => bar.trim() !== '');
    const bars = texts.map((text) => ({ words: wordsOf(text), shift: Number(shift) }));
    return Array.from({ length: Number(times) }, () => bars).flat();
  });
}

/** The longest track's. */
export function barCount({ tracks }: Song): number {
  return Math.max(...tracks.map((track) => barsOf(track).length));
}

/** In seconds. */
export function loopLength(song: Song): number {
  return (barCount(song) * (song.beatsPerBar ?? 4) * 60) / song.tempo;
}

/** Rests and holds included. A short track repeats to the song's end. */
function timedWords(track: Track, song: Song): Step[] {
  const bars = barsOf(track);
  const count = barCount(song);
  const barLength = loopLength(song) / count;
  const played = Array.from({ length: count }, (_, bar) => bars[bar % bars.length]);
  return played.flatMap(({ words, shift }, bar) =>
    words.map((word, index) => {
      const length = barLength / words.length;
      const at = bar * barLength + index * length;
      const volume = word.endsWith('?') ? SOFT : 1;
      return { word: word.replace(/\?$/, ''), shift, at, length, volume };
    }),
  );
}

/** The notes, each lengthened by the holds that follow it. */
function stepsOf(track: Track, song: Song): Step[] {
  const steps: Step[] = [];
  for (const step of timedWords(track, song)) {
    if (step.word !== '-') steps.push(step);
    else if (steps.length > 0) steps[steps.length - 1].length += step.length;
  }
  return steps.filter(({ word }) => word !== '.');
}

/** The pitched note for a step. */
function noteOf({ word, shift, at, length, volume }: Step): Note {
  const glide = word.startsWith('~') ? SLIDE_SECONDS : undefined;
  return { at, length, volume, glide, pitch: hertz(word.replace('~', ''), shift) };
}

/** One for each layer of each drum that is hit. Throws on a letter that is no drum. */
function drumVoices(steps: readonly Step[]): Voice[] {
  const letters = new Set(steps.flatMap(({ word }) => word.split('')));
  return [...letters].flatMap((letter) => {
    const known = Object.keys(DRUMS).join(', ');
    if (!(letter in DRUMS)) throw new Error(`"${letter}" is not a drum; use ${known}`);
    const hits = steps.filter(({ word }) => word.includes(letter));
    return DRUMS[letter].map(({ hit, ...layer }) => {
      return { ...layer, notes: hits.map(({ at, volume }) => ({ ...hit, at, volume })) };
    });
  });
}

/** One pass of the song, as a sound. Throws if it is misspelt. */
export function compile(song: Song): Sound {
  const voices = song.tracks.flatMap((track) => {
    const { instrument, volume = 1 } = track;
    const steps = stepsOf(track, song);
    const parts =
      instrument === 'drums' ? drumVoices(steps) : [{ ...instrument, notes: steps.map(noteOf) }];
    return parts.map((voice) => ({ ...voice, volume: volume * (voice.volume ?? 1) }));
  });
  return { voices, loudness: song.loudness };
}
