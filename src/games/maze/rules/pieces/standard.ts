// The table of standard pieces. It feeds the level schema, the editor's palette and the help.
import type { ReactionFile } from '../reactions/schema.ts';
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
const BY_PLAYER = { by: 'player' } as const;

/** A row of the table. */
function row(letter: string, traits: Traits, summary: string): StandardPiece {
  return { letter, traits, summary };
}

/** The trait `on`, with one reaction. */
function on(when: string, actions: string[], conditions?: Pick<ReactionFile, 'by' | 'if'>): Traits {
  return { on: [{ when, ...conditions, do: actions }] };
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
  robot: row('R', ROBOT, 'Chases you, even into walls. In some levels it fires.'),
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
  ice: row('~', on('enter', ['slide']), 'Whatever steps on it slides on.'),
  belt: row('>', on('stand', ['carry']), 'Carries whatever is on it one square a turn.'),
  arrow: row('A', { oneWay: true }, 'Nothing steps onto it, or off it, against the arrow.'),
  teleporter: row('@', on('enter', ['teleport']), 'Sends whatever steps on it to its twin.'),
  crumble: row(
    '%',
    on('leave', ['become pit'], BY_PLAYER),
    'Falls into a pit once you step off it.',
  ),
  key: row(
    'Q',
    on('enter', ['give key', 'remove'], BY_PLAYER),
    'Step on it to take it. It opens one lock.',
  ),
  lock: row(
    'D',
    { ...BLOCK, ...on('bump', ['take key', 'remove'], { ...BY_PLAYER, if: 'key' }) },
    'Walk into it with a key to open it.',
  ),
  switch: row(
    '!',
    on('enter', ['signal switch']),
    'A step onto it swaps the raised and the lowered blocks.',
  ),
  raised: row(
    'H',
    { ...BLOCK, ...on('signal switch', ['become lowered']) },
    'A block that a switch lowers.',
  ),
  lowered: row(
    '_',
    on('signal switch', ['become raised']),
    'Floor that a switch raises into a block.',
  ),
  vent: row(
    'V',
    { every: 2, ...on('turn', ['become flame']) },
    'Safe for two turns, and then aflame for one.',
  ),
  flame: row(
    '^',
    { deadly: true, ...on('turn', ['become vent']) },
    'Deadly for this turn, and then safe for two.',
  ),
  mine: row(
    ':',
    { hp: 1, explodes: true, ...on('enter', ['destroy']) },
    'A step onto it blasts the squares round it.',
  ),
  factory: row(
    'Y',
    { stopsShots: true, hp: 2, every: 4, ...on('turn', ['spawn robot']) },
    'Makes a robot on every fourth turn. Two shots wreck it.',
  ),
  target: row('E', { target: true }, 'Push a crate onto it.'),
  flag: row('W', on('enter', ['win'], BY_PLAYER), 'Reach it to win.'),
  guard: row(
    'N',
    { ...ROBOT, moves: 'patrol' },
    'A robot that walks to and fro, and turns at whatever is in its way.',
  ),
  coward: row('J', { ...ROBOT, moves: 'flee', wallSense: 1 }, 'A robot that backs away from you.'),
  mimic: row('M', { ...ROBOT, moves: 'mimic' }, 'A robot that copies each of your steps.'),
};

export type StandardName = keyof typeof STANDARD_PIECES;

export const STANDARD_NAMES = Object.keys(STANDARD_PIECES) as StandardName[];
