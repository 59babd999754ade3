// Turns a voice's notes into curves of gain, pitch and cutoff over time.
import { hertz, type Note, type Voice } from './sound.ts';

/** Points of time and value, in order, to be joined by exponential ramps. No value is 0. */
export type Curve = [time: number, value: number][];

/** As near to silence as an exponential ramp needs to come. */
const SILENT = 0.0001;
/** The seconds that a note takes to stop: enough not to click. */
const RELEASE = 0.008;
/** A note with no sustain has fallen to this share when it stops. */
const FADED = 0.02;

/** A note with its real start and end, and whether the next one glides out of it. */
interface Span extends Note {
  at: number;
  end: number;
  joined: boolean;
}

/** The notes in order, each cut short where the next begins. */
function spansOf(voice: Voice): Span[] {
  const notes = voice.notes.map((note) => ({ at: 0, ...note })).sort((a, b) => a.at - b.at);
  const spans = notes.map((note, index) => {
    const next = notes.at(index + 1);
    const end = Math.min(note.at + note.length, next?.at ?? Infinity);
    return { ...note, end, joined: next?.glide !== undefined && next.at - end < RELEASE };
  });
  return spans.filter(({ at, end }) => end > at);
}

/** A time after the span's start, but no later than its middle. */
function into({ at, end }: Span, seconds: number): number {
  return at + Math.min(seconds, (end - at) / 2);
}

/** When the release begins. */
function lastMoment({ at, end }: Span): number {
  return end - Math.min(RELEASE, (end - at) / 4);
}

/** It starts and ends in silence, so no note can stick. */
export function gainCurve(voice: Voice): Curve {
  const { volume = 1, attack = 0.004, sustain = 0.25 } = voice;
  return spansOf(voice).flatMap((span, index, spans): Curve => {
    const peak = Math.max(SILENT / FADED, volume * (span.volume ?? 1));
    const tied = index > 0 && spans[index - 1].joined;
    const curve: Curve = tied ? [] : [[span.at, SILENT]];
    if (!tied) curve.push([into(span, attack) * 0.1 + span.at * 0.9, Math.max(SILENT, peak / 10)]);
    curve.push([into(span, tied ? span.glide! : attack), peak]);
    curve.push([lastMoment(span), peak * Math.max(FADED, sustain)]);
    return span.joined ? curve : [...curve, [span.end, SILENT]];
  });
}

/** Within each note it goes from the first of its two `ends` to the second. */
function sweep(voice: Voice, ends: (note: Note) => [number, number]): Curve {
  return spansOf(voice).flatMap((span): Curve => {
    const [from, to] = ends(span);
    return [
      [into(span, span.glide ?? 0), from],
      [lastMoment(span), to],
    ];
  });
}

/** In hertz. */
export function pitchCurve(voice: Voice): Curve {
  return sweep(voice, ({ pitch = 440, to = pitch }) => [hertz(pitch), hertz(to)]);
}

/** The filter's frequency. A note's own cutoff replaces the sweep. */
export function cutoffCurve(voice: Voice, from: number, to = from): Curve {
  return sweep(voice, ({ cutoff }) => [cutoff ?? from, cutoff ?? to]);
}
