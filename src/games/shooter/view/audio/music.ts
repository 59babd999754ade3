// The five themes. Each is sixteen bars or more, with a lead, a bass, an inner part and drums.
import { INSTRUMENTS } from '../../../../platform/audio/instruments.ts';
import type { Song } from '../../../../platform/audio/song.ts';

const { acidBass, bell, brass, flute, pluck, pulseLead, roundBass, squareLead } = INSTRUMENTS;

/** The menu: a slow tune in D major, over open fifths that ripple. */
const departureLounge: Song = {
  tempo: 92,
  tracks: [
    {
      instrument: flute,
      patterns: {
        a: 'F#5 - - A5 E5 - D5 - | D5 - - F#5 B4 - - . | B4 - D5 - G5 - F#5 D5 | E5 - - - - - . .',
        b: 'F#5 - - A5 D6 - C#6 - | B5 - - A5 F#5 - - . | G5 - F#5 - E5 - A4 - | D5 - - - - - . .',
        c: 'B5 - - - A5 - G5 - | A5 - - E5 - - C#5 E5 | F#5 - A5 - C#6 - A5 - | B5 - - - - - . F#5',
        d: 'G5 - B5 - D6 - B5 - | E6 - - D6 C#6 - A5 - | ~D6 - - - A5 - F#5 - | E5 - - - - - . .',
      },
    },
    {
      instrument: bell,
      volume: 0.4,
      patterns: { a: 'D4 A4 D5 A4 E5 A4 D5 A4', b: 'F#3 C#4 F#4 C#4 A4 C#4 F#4 C#4' },
      order: 'a a-3 a-7 a-5 a a-3 a-5 a a-7 a-5 b a-3 a-7 a-5 a a-5',
    },
    {
      instrument: roundBass,
      patterns: { a: 'D3 - - D3 - - A2 -' },
      order: 'a a-3 a-7 a-5 a a-3 a-5 a a-7 a-5 a-8 a-3 a-7 a-5 a a-5',
    },
    {
      instrument: 'drums',
      volume: 0.5,
      patterns: { a: 'k . h? k? s? . h? .', b: 'k . h? k s? h? t? t?' },
      order: 'a*3 b',
    },
  ],
};

/** The tutorial and the dodging levels: a bright gallop in G major. */
const openThrottle: Song = {
  tempo: 138,
  tracks: [
    {
      instrument: squareLead,
      patterns: {
        a: 'G4 - D5 - - B4 D5 G5 | F#5 - - D5 A4 - - . | G4 - E5 - - B4 E5 G5 | A5 - G5 - E5 - C5 -',
        b: 'B4 - D5 G5 - A5 B5 - | A5 - F#5 D5 - E5 F#5 - | G5 E5 C5 E5 F#5 - A5 - | G5 - - - - . D5 D5',
        c: 'E5 - - G5 - - C6 - | A5 - - F#5 - - D5 - | F#5 - - B5 - - D6 - | B5 - A5 G5 E5 - - .',
        d: 'C6 - B5 A5 - E5 A5 - | G5 - E5 G5 - C6 E6 - | ~D6 - - - A5 - D6 - | C6 - B5 - A5 - F#5 -',
      },
      order: 'a b a b c d',
    },
    {
      instrument: pluck,
      volume: 0.7,
      patterns: { major: '. B3 . D4 . B3 G4 D4', minor: '. Bb3 . D4 . Bb3 G4 D4' },
      order: `major major-5 minor-3 major+5 major major-5 major+5 major
        major major-5 minor-3 major+5 major major-5 major+5 major
        major+5 major+7 minor+4 minor-3 minor+2 major+5 major+7*2`,
    },
    {
      instrument: roundBass,
      patterns: { a: 'G2 - G2 G2 G3 - G2 G2 G2 - G2 G2 D3 - G3 -' },
      order: 'a a-5 a-3 a+5 a a-5 a+5 a a a-5 a-3 a+5 a a-5 a+5 a a+5 a+7 a+4 a-3 a+2 a+5 a-5*2',
    },
    {
      instrument: 'drums',
      volume: 0.7,
      patterns: {
        start: 'kc h sh h k kh sh h',
        a: 'kh h? sh h? kh kh? sh o?',
        fill: 'k . h . s . h k s s? s . t t t? t',
      },
      order: 'start a*6 fill',
    },
  ],
};

/** The fighting levels: a syncopated groove in E minor. */
const ionFunk: Song = {
  tempo: 118,
  tracks: [
    {
      instrument: pulseLead,
      patterns: {
        a: `E5 - . E5 . . G5 - A5 - ~B5 - . A5 G5 . | E5 - - - . . D5 E5 . . B4 - D5 - . .`,
        b: `C#5 - . C#5 . . E5 - G5 - ~A5 - . G5 E5 . | F#5 - - E5 - - D5 - E5 - - - . . . .`,
        c: `G5 - - E5 - - C6 - B5 - G5 - E5 - G5 - | A5 - - F#5 - - D6 - C6 - A5 - F#5 - A5 -`,
        d: `B5 - - - ~D6 - ~E6 - - - D6 B5 A5 - G5 - | A5 Bb5 A5 G5 E5 - G5 - E5 - - - . . . .`,
        e: `F#5 - . F#5 . . A5 - B5 - . B5 . . D#6 - | F#6 - - - D#6 - B5 - A5 - F#5 - D#5 - B4 -`,
      },
      order: 'a b a b c d c e',
    },
    {
      instrument: brass,
      volume: 0.45,
      patterns: { a: '. . B3 . . . . B3 . . E4 - . . . .' },
      order: 'a*2 a+5*2 a*2 a+5*2 a-4 a-2 a*2 a-4 a-2 a-5*2',
    },
    {
      instrument: acidBass,
      volume: 1.3,
      patterns: {
        a: 'E2 - . E3 . E2 E2 . B2 - . E2 D3 . E3 .',
        b: 'C2 - . C3 . C2 C2 . G2 - . C2 G2 . C3 .',
      },
      order: 'a*2 a+5*2 a*2 a+5*2 b b+2 a*2 b b+2 a-5*2',
    },
    {
      instrument: 'drums',
      volume: 0.75,
      patterns: {
        a: 'kh . h? k s . h s? h? s? kh . s . o .',
        fill: 'kh . h? k s . h s? k s s? k s t t s',
      },
      order: 'a*3 fill',
    },
  ],
};

/** The hardest levels: a march in C minor, in triplets, with a swirl above it. */
const redNebula: Song = {
  tempo: 128,
  tracks: [
    {
      instrument: brass,
      volume: 1.2,
      patterns: {
        a: `C5 - - G4 - C5 Eb5 - - D5 - C5 | G5 - - - - - - - . F5 - G5 |
          Ab5 - - Eb5 - - C5 - Eb5 Ab5 - G5 | F5 - - - - - D5 - - Bb4 - .`,
        b: `C5 - - G4 - C5 Eb5 - - F5 - G5 | C6 - - - - - Bb5 - - G5 - - |
          Ab5 - G5 F5 - Ab5 C6 - - Ab5 - F5 | G5 - - - - - - - - . . .`,
        c: `F5 - - - - Ab5 C6 - - Bb5 - Ab5 | G5 - - - - Eb5 C5 - - - - . |
          Db5 - - F5 - - Ab5 - - Db6 - C6 | B5 - - G5 - - D5 - - G5 - .`,
        d: `C6 - - Ab5 - C6 Eb6 - - - - . | D6 - - Bb5 - D6 F6 - - Eb6 - D6 |
          C6 - - - - - G5 - - Eb5 - - | D5 - Eb5 F5 - D5 B4 - - G4 - .`,
      },
    },
    {
      instrument: pluck,
      volume: 0.65,
      patterns: {
        minor: 'C4 Eb4 G4 C5 G4 Eb4 C4 Eb4 G4 C5 G4 Eb4',
        major: 'C4 E4 G4 C5 G4 E4 C4 E4 G4 C5 G4 E4',
      },
      order: `minor*2 major-4 major-2 minor*2 minor+5 major-5
        minor+5 minor major+1 major-5 major-4 major-2 minor major-5`,
    },
    {
      instrument: roundBass,
      patterns: { a: 'C3 - C3 C3 - C3 C3 - C3 G2 C3 G2' },
      order: 'a*2 a-4 a-2 a*2 a-7 a-5 a-7 a a+1 a-5 a-4 a-2 a a-5',
    },
    {
      instrument: 'drums',
      volume: 0.7,
      patterns: {
        start: 'kc . . s . k k . h s s? s?',
        a: 'kh . h? s . k kh . h? s . h',
        fill: 'k . s? s s? s? t t? t t s s',
      },
      order: 'start a*2 fill',
    },
  ],
};

/** The last level: a chase in F sharp Phrygian, over a hammering bass. */
const dreadnought: Song = {
  tempo: 168,
  tracks: [
    {
      instrument: {
        ...brass,
        attack: 0.005,
        vibrato: { rate: 7, cents: 22 },
        echo: squareLead.echo,
      },
      patterns: {
        a: 'F#5 - - G5 - - F#5 - | C#5 - - - . C#5 E5 F#5 | G5 - - B5 - - G5 - | F#5 - - - - - . .',
        b: 'F#5 - - A5 - - C#6 - | ~C6 - - - B5 - A5 - | G5 A5 B5 G5 E5 - G5 - | F#5 - - - - - . .',
        c: 'D6 - C#6 B5 - F#5 B5 - | D6 - - - F#6 - D6 - | E6 - D6 B5 - G5 B5 - | ~C#6 - - - - - - .',
        d: 'A5 F#5 D5 F#5 A5 D6 - - | B5 G5 E5 G5 B5 E6 - - | F6 - C#6 - G#5 - F5 - | C#5 D5 F5 F#5 G#5 A5 B5 C#6',
      },
      order: 'a b a b c d',
    },
    {
      instrument: pluck,
      volume: 0.7,
      patterns: { a: 'F#4 C#5 F#4 F#5 F#4 C#5 F#4 F#5 F#4 C#5 F#4 F#5 C#5 F#4 C#5 F#5' },
      order: 'a*2 a+1 a*3 a+1 a*3 a+1 a*3 a+1 a a+5 a-4 a-2 a-5 a-4 a-2 a-5*2',
    },
    {
      instrument: acidBass,
      volume: 1.4,
      patterns: { a: 'F#2 F#2 F#3 F#2 F#2 F#3 F#2 C#3' },
      order: 'a*2 a+1 a*3 a+1 a*3 a+1 a*3 a+1 a a+5 a-4 a-2 a-5 a-4 a-2 a-5*2',
    },
    {
      instrument: 'drums',
      volume: 0.8,
      patterns: {
        start: 'kc h ks h k kh s h',
        a: 'kh h ks h kh kh s kh',
        fill: 's s k k s s k k t t t t s s s s',
      },
      order: 'start a*2 fill',
    },
  ],
};

/** By the `theme` of a level. The first is also the menu's. */
export const MUSIC: Readonly<Record<number, Song>> = {
  1: departureLounge,
  2: openThrottle,
  3: ionFunk,
  4: redNebula,
  5: dreadnought,
};
