// What can and cannot happen from a position on, judged by traits and reactions. The solver's cuts rest on it.
import { hasComponent, query } from '../../../../kernel/ecs.ts';
import { componentNamesOf } from '../../../../kernel/entities.ts';
import { componentsBeside } from '../../../../kernel/tables.ts';
import { BY_PLAYER } from '../components.ts';
import { withKindsMade, type Kind } from '../pieces/kinds.ts';
import { findOn, kindOf, playerOf, robotsOf, squareOf } from '../queries.ts';
import { piecesMade } from '../reactions/names.ts';
import type { Reaction } from '../reactions/parse.ts';
import type { MazeWorld } from '../world.ts';

/** The components and the actions that this file has been written for. With any other in play, nothing is assumed. */
const UNDERSTOOD = new Set(
  `Position Step Player Ammo Inventory Shot Wall Hunter Piece HitsPlayer Flying Scenery Solid Pushable OneWay
  Facing Gun Robot MoveChance WallSense Moves StopsShots Deadly Health Mirror Explodes Pickup Reacts Timer
  Target Plate Gate slide carry teleport become spawn rotate remove destroy give take signal win`.split(
    /\s+/,
  ),
);

/** A piece with any of these can move, change or go. */
const CHANGEABLE = ['Robot', 'Pushable', 'Health', 'Gate', 'Pickup', 'Timer'];

export interface Facts {
  readonly isUnderstood: boolean;
  /** The kinds that are there or can come, and those among them that an action can make. */
  readonly kinds: readonly Kind[];
  readonly made: readonly Kind[];
  readonly hasPushables: boolean;
  /** A reaction can move the player, a robot or a piece. */
  readonly carries: boolean;
  /** A shot can do something even with no robot alive. */
  readonly hasShootables: boolean;
  /** A pickup or a step can give the player shots. */
  readonly hasPickups: boolean;
  /** Something other than a robot or a shot can act while the player waits. */
  readonly isRestless: boolean;
}

/** Whether a shot can change a piece of this kind, be turned by it or meet its own. Robots are counted apart. */
function isShootable({ traits, hears }: Kind): boolean {
  const { robot, hp, stopsShots, turnsShots, gun } = traits;
  return !robot && Boolean((hp && stopsShots) || turnsShots || gun || hears.has('shot'));
}

/** Whether one of a reaction's actions moves its mover. */
function movesMover({ commands }: Reaction): boolean {
  return commands.some(({ action }) => action.needs === 'mover' || action.needs === 'step');
}

/** Whether a piece of this kind acts in a turn in which nothing has moved. */
function isRestless({ traits, hears }: Kind): boolean {
  return hears.has('turn') || hears.has('stand') || (!traits.robot && Boolean(traits.gun));
}

/** Whether all the components and actions in play are `UNDERSTOOD`. */
function isUnderstood(world: MazeWorld, kinds: readonly Kind[]): boolean {
  const present = componentsBeside(world, world.components.Position);
  const commands = kinds.flatMap(({ reactions }) =>
    reactions.flatMap((reaction) => reaction.commands),
  );
  const toCome = kinds.flatMap(({ components }) => Object.keys(components));
  return [...present, ...toCome, ...commands.map(({ action }) => action.name)].every((name) =>
    UNDERSTOOD.has(name),
  );
}

/** The facts for a world that has not been edited. They hold in every state that follows from it. */
// oxlint-disable-next-line max-lines-per-function -- one record, a fact a line
export function factsOf(world: MazeWorld): Facts {
  const present = query(world, [world.components.Piece]).map((eid) => kindOf(world, eid));
  const kinds = withKindsMade(world.legend, present);
  const letters = kinds.flatMap(piecesMade);
  const made = kinds.filter(({ letter }) => letters.includes(letter));
  return {
    isUnderstood: isUnderstood(world, kinds),
    kinds,
    made,
    hasPushables: kinds.some(({ traits }) => traits.pushable),
    carries: kinds.some(({ reactions }) => reactions.some(movesMover)),
    hasShootables: kinds.some(isShootable) || made.some(({ traits }) => traits.robot),
    hasPickups: kinds.some(({ traits }) => traits.ammo) || world.level.rules.reload === true,
    isRestless: kinds.some(isRestless) || world.level.rules.hunterAfter > 0,
  };
}

/** Whether a piece will always be where it is, and as it is. */
export function neverChanges(world: MazeWorld, facts: Facts, piece: number): boolean {
  const names = componentNamesOf(world, piece);
  if (!facts.isUnderstood || CHANGEABLE.some((name) => names.includes(name))) return false;
  if (facts.hasPushables && names.includes('Deadly')) return false;
  return kindOf(world, piece).reactions.every(({ commands }) =>
    commands.every(({ action }) => action.needs !== 'piece'),
  );
}

/** Whether a shot of the player's could do anything, now or later. */
export function shotsMatter(world: MazeWorld, facts: Facts): boolean {
  if (!facts.isUnderstood || facts.hasShootables || robotsOf(world).length > 0) return true;
  const { Shot } = world.components;
  return query(world, [Shot]).some((shot) => Shot.owner[shot] !== BY_PLAYER);
}

/** Whether the player has a shot to fire, or could get one. */
export function canFire(world: MazeWorld, facts: Facts): boolean {
  const { Ammo } = world.components;
  const player = playerOf(world);
  return (
    !facts.isUnderstood ||
    facts.hasPickups ||
    !hasComponent(world, player, Ammo) ||
    Ammo.shots[player] > 0
  );
}

/** Whether a wait would change nothing, in a state that a turn has led to. */
export function isAtRest(world: MazeWorld, facts: Facts): boolean {
  if (!facts.isUnderstood || facts.isRestless) return false;
  const { Flying, Pickup } = world.components;
  // A player who has wrapped onto a pickup collects it only in the next turn.
  if (facts.hasPickups && findOn(world, squareOf(world, playerOf(world)), Pickup)) return false;
  return robotsOf(world).length === 0 && query(world, [Flying]).length === 0;
}
