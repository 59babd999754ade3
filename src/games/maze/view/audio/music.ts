// The maze's music: a low beat that quickens with the danger, and the fanfare of a victory.
import { INSTRUMENTS } from '../../../../platform/audio/instruments.ts';
import { compile, type Song, type Track } from '../../../../platform/audio/song.ts';
import type { Instrument, Sound } from '../../../../platform/audio/sound.ts';

const { acidBass, bell, brass, pad, pluck, roundBass, squareLead } = INSTRUMENTS;
/** Dark, but with enough overtones for a phone's speaker. */
const throb: Instrument = { wave: 'sawtooth', sustain: 0.05, filter: { from: 620, to: 110, q: 4 } };

/** A track with one pattern. */
function part(instrument: Track['instrument'], bars: string, volume = 1): Track {
  return { instrument, volume, patterns: { bars } };
}

/** One for each degree of danger. All are in A minor, so that any can follow any other. */
export const MUSIC = {
  clear: {
    tempo: 72,
    loudness: 0.35,
    tracks: [
      part(roundBass, 'A2 - - . | F2 - G2 -', 0.6),
      part(bell, '. . E5 . . B4 . . | . . C5 . . . D5 .', 0.5),
    ],
  },
  calm: {
    tempo: 76,
    loudness: 0.55,
    tracks: [
      part(throb, 'A1 A1? . . . . . . A1 A1? . . . . . . | A1 A1? . . . . . . G1 G1? . . . . . .'),
      part(pad, 'E3 | - | F3 | D3', 0.35),
    ],
  },
  wary: {
    tempo: 100,
    loudness: 0.65,
    tracks: [
      part(throb, 'A1 A1? . A1? A1 A1? . C2? | A1 A1? . A1? G1 G1? . E2?'),
      part('drums', 'k . h? . k . h? .', 0.35),
      part(pad, 'E3 | F3 | E3 | D#3', 0.4),
    ],
  },
  cornered: {
    tempo: 132,
    loudness: 0.75,
    tracks: [
      part(throb, 'A1 A2? A1 A2? A1 A2? Bb1 Bb2? | A1 A2? A1 A2? C2 C3? Bb1 Bb2?'),
      part('drums', 'k h? k h? k h? k h', 0.45),
      part(pluck, '. . . E4 . . F4 . | . | . . . E4 . . D#4 . | .', 0.6),
    ],
  },
  hunted: {
    tempo: 164,
    loudness: 0.85,
    tracks: [
      part(acidBass, 'A1 A1 Eb2 A1 A1 Eb2 A1 E2 | A1 A1 Eb2 A1 F2 E2 Eb2 Bb1'),
      part('drums', 'k h? ks? h? k h? ks? h | k h? ks? h? k t? t? t?', 0.5),
      part(pad, 'A4 ~Bb4 | ~A4 ~Eb4 | ~A4 ~Bb4 | ~C5 ~Eb5', 0.6),
    ],
  },
} satisfies Record<string, Song>;

export const victory: Sound = compile({
  tempo: 150,
  loudness: 1.2,
  tracks: [
    part(
      squareLead,
      'E5 . A5 B5 C#6 - A5 . | D6 - C#6 A5 B5 - E5 . | F5 A5 C6 F6 G5 B5 D6 G6 | A6 - - .',
      1.3,
    ),
    part(brass, 'C#5 - E5 - | F#5 - G#5 - | A4 C5 B4 D5 | E5 - - .'),
    part(roundBass, 'A2 A3 A2 A3 | D3 D2 E3 E2 | F2 F3 G2 G3 | A2 - - .'),
    part('drums', 'kc h s h k k s h | k h s h k k s s | k s k s t t s s | kc', 0.7),
  ],
});
