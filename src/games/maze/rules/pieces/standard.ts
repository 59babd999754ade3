// The table of standard pieces. It feeds the level schema, the editor's palette and the help.
import type { Traits } from './traits.ts';

export interface StandardPiece {
  /** The letter that the editor offers first. A level may give the piece any other. */
  letter: string;
  traits: Traits;
  /** What a player needs to know of it, in one line. */
  summary: string;
}

const BLOCK = { solid: true, stopsShots: true } as const;
const CRATE = { ...BLOCK, pushable: true } as const;
const ROBOT = { robot: true, hp: 1 } as const;

/** A row of the table. */
function row(letter: string, traits: Traits, summary: string): StandardPiece {
  return { letter, traits, summary };
}

export const STANDARD_PIECES = {
  block: row('B', BLOCK, 'Stops steps and shots. Safe to touch.'),
  fence: row('F', { solid: true }, 'Stops steps, but shots fly through.'),
  brick: row('K', { ...BLOCK, hp: 1 }, 'One shot breaks it.'),
  crate: row('C', CRATE, 'Push it. It stops shots, fills a pit and holds a plate down.'),
  barrel: row(
    'O',
    { ...CRATE, hp: 1, explodes: true },
    'Push it. A shot makes it blast the squares round it.',
  ),
  pit: row('U', { deadly: true }, 'Deadly to you and to robots. Shots fly over.'),
  slash: row('/', { solid: true, turnsShots: '/' }, 'A mirror. A turned shot harms everyone.'),
  backslash: row('L', { solid: true, turnsShots: '\\' }, 'A mirror. A turned shot harms everyone.'),
  plate: row('=', { plate: 1 }, 'You, a robot or a crate on it open the gates of its number.'),
  gate: row('G', { ...BLOCK, gate: 1 }, 'Open while a plate of its number is held down.'),
  battery: row('+', { ammo: 1 }, 'Step on it for more shots.'),
  robot: row('R', ROBOT, 'Chases you, even into walls, and fires now and then.'),
  tank: row('T', { ...ROBOT, hp: 2 }, 'A robot that takes two shots.'),
  bomber: row(
    'X',
    { ...ROBOT, explodes: true },
    'A robot that blasts the squares round it when it dies.',
  ),
  stalker: row('Z', { ...ROBOT, wallSense: 1 }, 'A robot that never walks into a wall or a pit.'),
  sentry: row(
    'S',
    { ...ROBOT, moveChance: 0, gun: 'line' },
    'Stands still, and fires whenever you are in its row or column.',
  ),
};

export type StandardName = keyof typeof STANDARD_PIECES;

export const STANDARD_NAMES = Object.keys(STANDARD_PIECES) as StandardName[];
