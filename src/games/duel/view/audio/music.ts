// The duel's music: a march for the fight, and a chase for when the hero is nearly beaten.
import { INSTRUMENTS } from '../../../../platform/audio/instruments.ts';
import type { Song } from '../../../../platform/audio/song.ts';
import type { Round } from '../round.ts';

const { pluck, pulseLead, roundBass, squareLead } = INSTRUMENTS;

const fight: Song = {
  tempo: 138,
  tracks: [
    {
      instrument: pulseLead,
      patterns: {
        call: 'A4 . A4 . E5 - - D5 | C5 - B4 C5 A4 - - . | F4 . A4 . C5 - F5 E5 | D5 - B4 G4 D5 - - .',
        answer:
          'A4 . A4 . E5 - - G5 | A5 - G5 E5 C5 - D5 E5 | F5 - E5 D5 C5 - A4 C5 | B4 - G#4 B4 E5 - - .',
        rise: 'F5 - - E5 F5 - A5 - | G5 - - F5 G5 - D5 - | E5 - G5 - C6 - B5 G5 | A5 - E5 - C5 - - .',
        home: 'D5 . D5 E5 F5 - D5 - | C5 . C5 D5 E5 - C5 - | B4 - F5 - E5 D5 C5 B4 | E5 . E5 . E4 - - .',
      },
    },
    {
      instrument: roundBass,
      patterns: { a: 'A2 . A2 E3 A2 . A3 E3' },
      order: 'a*2 a-4 a-2 a*2 a-4 a-5 a-4 a-2 a+3 a a+5 a a-5*2',
    },
    {
      instrument: pluck,
      volume: 0.7,
      patterns: { min: '. C4 . E4 . C4 E4 A4', maj: '. C#4 . E4 . C#4 E4 A4' },
      order: 'min*2 maj-4 maj-2 min*2 maj-4 maj-5 maj-4 maj-2 maj+3 min min+5 min maj-5*2',
    },
    {
      instrument: 'drums',
      volume: 0.55,
      patterns: { beat: 'k h? s h? k k s h?', fill: 'k h? s h? s? s? s s' },
      order: 'beat*3 fill',
    },
  ],
};

const lowHealth: Song = {
  tempo: 168,
  tracks: [
    {
      instrument: squareLead,
      patterns: {
        a: 'D5 . D5 F5 . D5 A5 - | G#5 - A5 - F5 - D5 - | D#5 . D#5 G5 . D#5 A#5 - | A5 - G5 - E5 - C#5 -',
        b: 'D6 - A5 - F5 - A5 - | D6 - C6 A5 F5 - D5 - | G5 - A#5 - D#6 - D6 - | C#6 - A5 - E5 G5 E5 C#5',
      },
    },
    { instrument: roundBass, patterns: { a: 'D2 D3 D2 D3 D2 D3 D2 D3' }, order: 'a*2 a+1 a+7' },
    { instrument: 'drums', volume: 0.6, patterns: { beat: 'k k s h k k s o' } },
  ],
};

export const MUSIC = { fight, lowHealth };

/** The chase starts at 40% of the hero's hp. There is none once the fight is over. */
export function musicFor({ fallen, fighters: { hero } }: Round): Song | undefined {
  if (fallen) return undefined;
  return hero.hp <= hero.fullHp * 0.4 ? lowHealth : fight;
}
