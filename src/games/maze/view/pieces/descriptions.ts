// Pieces in words: their names, and what they do.
import { formatCount } from '../../../../kernel/limits.ts';
import { capitalise } from '../../../../ui/wording.ts';
import { resolvePiece, type Piece } from '../../rules/pieces/piece.ts';
import { STANDARD_NAMES, STANDARD_PIECES } from '../../rules/pieces/standard.ts';
import { TRAITS, type TraitName, type Traits } from '../../rules/pieces/traits.ts';
import { kindOf } from '../../rules/queries.ts';
import { SLANTS } from '../../rules/systems/mirrors.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { appearanceOf } from './appearance.ts';

type Phrases = {
  [Name in TraitName]?: (value: NonNullable<Traits[Name]>, all: Traits) => string | false;
};

/** What each trait means to a player. One that is not listed is given by its row in the table of traits. */
const PHRASES: Phrases = {
  robot: (_, { moveChance }) => (moveChance === 0 ? 'A robot.' : 'A robot that chases you.'),
  solid: (_, { pushable }) => !pushable && 'Stops steps.',
  stopsShots: () => 'Stops shots.',
  deadly: () => 'Deadly to you and to robots.',
  pushable: () => 'Push it.',
  hp(hp, { robot, stopsShots }) {
    if (!robot && !stopsShots) return 'Only a blast destroys it.';
    return hp > 1 ? `Takes ${hp} shots.` : !robot && 'One shot breaks it.';
  },
  explodes: () => 'Blasts the squares round it when destroyed.',
  turnsShots: () => 'Turns shots, which then harm everyone.',
  plate: (number) => `Weight on it opens gate ${number}.`,
  gate: (number) => `Open while plate ${number} is held down.`,
  ammo: (shots) => `Step on it for ${formatCount(shots, 'shot')}.`,
  // A random gun goes unsaid: any robot has one, and the level decides whether it ever fires.
  gun(gun) {
    if (gun === 'line') return 'Fires when you are in its row or column.';
    return gun === 'none' && 'Never fires.';
  },
  moveChance(chance) {
    if (chance === 0) return 'Stands still.';
    return chance === 1 ? 'Steps every turn.' : `Steps in ${Math.round(chance * 100)}% of turns.`;
  },
  wallSense(chance) {
    if (chance === 0) return 'Walks into walls.';
    return `${chance === 1 ? 'Avoids' : 'May avoid'} walls and pits.`;
  },
};

/** The same for two pieces that differ only in a plate's, a gate's or a pickup's number. */
function signatureOf(traits: Traits): string {
  return JSON.stringify(traits, (key, value: unknown) =>
    ['plate', 'gate', 'ammo'].includes(key) ? 1 : value,
  );
}

const STANDARD_SUMMARIES = new Map(
  STANDARD_NAMES.map((name) => [
    signatureOf(resolvePiece(name).traits),
    STANDARD_PIECES[name].summary,
  ]),
);

/** A piece's name as a sentence starts with it. An invented one with no name is a "Modified tank". */
export function titleOf({ name, look, traits }: Piece): string {
  const isUnnamed = name === look || name.trim() === '';
  if (!isUnnamed) return capitalise(name);
  const isStandard = signatureOf(traits) === signatureOf(resolvePiece(look).traits);
  return isStandard ? capitalise(look) : `Modified ${look}`;
}

/** What a piece does: a standard piece's own line, or else a phrase for each trait. */
export function summaryOf({ traits }: Piece): string {
  const listed = [...Object.keys(PHRASES), ...Object.keys(traits)] as TraitName[];
  const names = [...new Set(listed)].filter((name) => name in traits);
  const phrases = names.map((name) =>
    PHRASES[name] ? PHRASES[name](traits[name] as never, traits) : TRAITS[name].summary,
  );
  const composed = phrases.filter(Boolean).join(' ') || 'Does nothing.';
  return STANDARD_SUMMARIES.get(signatureOf(traits)) ?? composed;
}

/** The name of a robot or a piece, with what its picture shows of its state: "Gate 2 open". */
export function labelOf(world: MazeWorld, eid: number): string {
  const { Gate, Plate, Health, Mirror } = appearanceOf(world, eid).traits;
  const title = titleOf(kindOf(world, eid));
  const slant = Mirror && (SLANTS[Mirror.slant] === '/' ? 'slash' : 'backslash');
  const details = [
    (Gate ?? Plate)?.number,
    Gate && (Gate.open ? 'open' : 'closed'),
    Health && Health.hp > 1 && `with ${Health.hp} hp`,
    slant && (title.toLowerCase() === slant ? 'mirror' : `${slant} mirror`),
  ];
  return [title, ...details].filter(Boolean).join(' ');
}
