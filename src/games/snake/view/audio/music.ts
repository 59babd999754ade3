// Snake's music: a charmer's tune, with a sixteenth note to each tick of the standard game.
import { INSTRUMENTS } from '../../../../platform/audio/instruments.ts';
import type { Song } from '../../../../platform/audio/song.ts';

export const MUSIC: Song = {
  tempo: 150,
  loudness: 0.8,
  tracks: [
    {
      instrument: INSTRUMENTS.flute,
      patterns: {
        rest: '. | . | . | .',
        a: 'E5 - ~F5 E5 G#5 - F5 E5 | D5 ~E5 - - . B4 C5 D5 | F5 - ~E5 D5 C5 - D5 C5 | B4 - - - - - . .',
        b: 'E5 - ~F5 G#5 A5 - ~B5 - | C6 B5 A5 G#5 A5 - F5 - | D5 F5 A5 - G#5 F5 ~G#5 F5 | E5 - - - - - . .',
        c: 'A5 - - E5 A5 B5 ~C6 - | B5 - G#5 - E5 - - . | F5 A5 ~C6 A5 D6 - C6 A5 | B5 - ~G#5 - F5 - ~E5 -',
      },
      order: 'rest a b c',
    },
    {
      instrument: INSTRUMENTS.pluck,
      volume: 0.8,
      patterns: { major: 'E4 B4? G#4 B4? E4 B4? G#4 B4?', minor: 'E4 B4? G4 B4? E4 B4? G4 B4?' },
      order:
        'major*2 major+1 major major*2 major+1 major major minor+5 minor-2 major minor+5 major major+1 major',
    },
    {
      instrument: INSTRUMENTS.acidBass,
      patterns: { a: 'E2 - . E2 . E3? B2 E2?' },
      order: 'a*2 a+1 a a*2 a+1 a a a+5 a-2 a a+5 a a+1 a',
    },
    {
      instrument: 'drums',
      volume: 0.7,
      patterns: { a: 'k th? h t? k h? s h?', fill: 'k . th? . h . t? t? k . t t? s . t t' },
      order: 'a*3 fill',
    },
  ],
};
