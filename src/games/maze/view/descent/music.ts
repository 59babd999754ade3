// Each sector's music: one piece for its rooms, and a harder one for its boss.
import { INSTRUMENTS } from '../../../../platform/audio/instruments.ts';
import type { Song, Track } from '../../../../platform/audio/song.ts';
import type { Instrument } from '../../../../platform/audio/sound.ts';
import { isBossRoom, type DrawnRoom } from '../../rules/descent/room.ts';
import type { Sector } from '../../rules/descent/schema.ts';

const { acidBass, bell, brass, flute, pad, pluck, pulseLead, roundBass } = INSTRUMENTS;
const anvil: Instrument = {
  wave: 'square',
  volume: 0.16,
  sustain: 0,
  vibrato: { rate: 170, cents: 900 },
};

/** A track whose patterns are called a, b and so on. */
function part(
  instrument: Track['instrument'],
  volume: number,
  order: string,
  ...bars: string[]
): Track {
  const patterns = Object.fromEntries(bars.map((each, i) => ['abc'[i], each]));
  return { instrument, volume, patterns, order };
}

/** Hammers in D minor. */
const foundry: Song = {
  tempo: 92,
  loudness: 0.55,
  tracks: [
    part(acidBass, 0.8, 'a*2 a-2 a a*2 a+3 a-2', 'D2 . . D2? . . F2 . | D2 . . D2? . C2 . A1'),
    part('drums', 0.4, 'a', 'k . h? k? s . h? . | k . h? k? s . t? t?'),
    part(anvil, 1, 'a', '. . . A5 . . . . | . . . A5 . . E6? .'),
    part(
      brass,
      0.55,
      'a b c b',
      '. | . | . | . . . A3',
      'D4 - - F4 | E4 - C4 - | D4 - A3 - | - - . .',
      'F4 - - A4 | G4 - E4 - | F4 E4 D4 C4 | D4 - - .',
    ),
  ],
};

/** A slow waltz of bells in B minor. */
const frost: Song = {
  tempo: 104,
  beatsPerBar: 3,
  loudness: 0.5,
  tracks: [
    part(
      roundBass,
      0.6,
      'a',
      'B2 - - | - - F#2 | G2 - - | - - D3 | E2 - - | - - G2 | F#2 - - | - - A#2',
    ),
    part(
      bell,
      0.6,
      'a b',
      'B4 F#5 C#6 | D6 . F#5 | G4 D5 A5 | B5 . D5 | E5 B5 F#6 | G6 . B5 | F#5 C#6 E6 | A#5 . .',
      'F#6 . D6 | . C#6 B5 | D6 . B5 | . A5 G5 | B5 . G5 | . F#5 E5 | F#5 . . | C#5 . .',
    ),
    part(flute, 0.35, 'a b', '. | . | . | . | . | . | . | .', 'D5 | - | B4 | - | G4 | - | A#4 | -'),
    part('drums', 0.18, 'a', '. h? h? | . h? o?'),
  ],
};

/** A restless pulse on E, with the flat second. */
const reactor: Song = {
  tempo: 118,
  loudness: 0.6,
  tracks: [
    part(acidBass, 0.7, 'a*2 a+1 a a*2 a-2 a+1', 'E2 E2? E3 E2? E2 F2? E3 E2?'),
    part(pluck, 0.7, 'a*2 a+1 a a*2 a-2 a+1', 'E4 B4 . E5 . B4 G4 . E4 B4 . F5 . B4 G4 .'),
    part('drums', 0.4, 'a*3 b', 'k h? k h? ks h? k h', 'k h? k h? ks s? t s?'),
    part(pad, 0.5, 'a', 'B3 | - | C4 | B3 | G3 | - | A3 | C4'),
    part(
      pulseLead,
      0.4,
      'a b',
      '. | . | . | . | . | . | . | .',
      'B5 - - ~C6 | ~B5 - G5 - | A5 - F5 - | E5 - - . | G5 - B5 - | E6 - - ~D6 | - - A5 - | C6 - ~B5 -',
    ),
  ],
};

/** The same tune, a third faster, over war drums. */
function forBoss(song: Song): Song {
  const drums = part(
    'drums',
    0.45,
    'a',
    song.beatsPerBar === 3 ? 'kt t? s t? s t' : 'kt t? s t? kt t s s?',
  );
  return {
    ...song,
    tempo: Math.round(song.tempo * 1.33),
    loudness: 0.75,
    tracks: [...song.tracks, drums],
  };
}

export const SECTOR_MUSIC: Record<Sector['theme'], { room: Song; boss: Song }> = {
  foundry: { room: foundry, boss: forBoss(foundry) },
  frost: { room: frost, boss: forBoss(frost) },
  reactor: { room: reactor, boss: forBoss(reactor) },
};

/** The piece for a room. */
export function sectorMusic(room: DrawnRoom): Song {
  return SECTOR_MUSIC[room.theme][isBossRoom(room) ? 'boss' : 'room'];
}
