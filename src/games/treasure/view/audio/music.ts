// Treasure Finder's music: a slow waltz on tiptoe, quiet enough to think over.
import { INSTRUMENTS } from '../../../../platform/audio/instruments.ts';
import type { Song } from '../../../../platform/audio/song.ts';

export const MUSIC: Song = {
  tempo: 104,
  beatsPerBar: 3,
  loudness: 0.6,
  tracks: [
    {
      instrument: INSTRUMENTS.bell,
      patterns: {
        a: 'A4 - D5 E5 F5 - | E5 - D5 - A4 - | Bb4 - D5 F5 Bb5 - | A5 - - - . .',
        b: 'G5 - F5 E5 D5 - | F5 - E5 D5 A4 - | Bb4 D5 F5 - D5 - | C#5 - E5 - . .',
        c: 'G5 - Bb5 - D6 - | A5 - F5 - D5 - | E5 G5 C#5 - E5 - | D5 - - - . .',
      },
      order: 'a b a c',
    },
    {
      instrument: INSTRUMENTS.pluck,
      volume: 0.7,
      patterns: { minor: '. . F4 . A4? .', major: '. . F#4 . A4? .' },
      order:
        'minor*2 major-4 major-5 minor-7 minor major-4 major-5 minor*2 major-4 major-5 minor-7 minor major-5 minor',
    },
    {
      instrument: INSTRUMENTS.roundBass,
      volume: 0.7,
      patterns: { a: 'D3 - . . . A2?' },
      order: 'a*2 a-4 a-5 a-7 a a-4 a-5 a*2 a-4 a-5 a-7 a a-5 a',
    },
    { instrument: 'drums', volume: 0.35, patterns: { a: 't? h? h? | . h? h?' } },
  ],
};
