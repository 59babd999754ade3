// What the solver needs to know of the maze. It plays the real systems, so this only spares it work.
import { RIGHT } from '../../../grid/direction.ts';
import { positionOf } from '../../../grid/position.ts';
import { addComponent, query } from '../../../kernel/ecs.ts';
import { bySerial, componentNamesOf } from '../../../kernel/entities.ts';
import type { Guide, Part, Solving } from '../../../kernel/game.ts';
import { BY_PLAYER, BY_ROBOT } from './components.ts';
import { removeThing } from './entities.ts';
import { layoutOf, levelNumberOf, needsOpening } from './layout.ts';
import { turnMoves } from './moves.ts';
import { chanceIn } from './puzzle.ts';
import { kindOf, playerOf, shotsOf, squareOf } from './queries.ts';
import { canReachEdge } from './solver/distances.ts';
import { estimatesFor } from './solver/estimates.ts';
import {
  canFire,
  factsOf,
  isAtRest,
  neverChanges,
  shotsMatter,
  type Facts,
} from './solver/facts.ts';
import { onlyPushesMatter, PushStrides } from './solver/strides.ts';
import { clearTrail } from './trail.ts';
import { USE } from './upgrades/list.ts';
import { reduceClocks } from './vars.ts';
import type { MazeWorld } from './world.ts';

/** With no ammo the last two do the same, and the first that is tried is the one that a hint names. */
const MOVES = ['up', 'down', 'left', 'right', 'wait', 'fire'];

/** The moves to try: `use` too, for a player with an ability. */
function movesOf(world: MazeWorld): string[] {
  return turnMoves(world.level).includes(USE) ? [...MOVES, USE] : MOVES;
}

/** Clears the last steps, the spare lives, who fired a shot that spares nobody, and the clocks' excess. */
function clearLeftovers(world: MazeWorld): void {
  const { Player, Shot } = world.components;
  const { rules } = world.level;
  clearTrail(world);
  Player.lives[playerOf(world)] = 1;
  for (const shot of shotsOf(world)) {
    if (!rules.friendlyFire || Shot.owner[shot] !== BY_ROBOT) Shot.shooter[shot] = 0;
  }
  reduceClocks(world.vars, rules);
}

/** Forgets the facing once no shot can follow, and the player's shots once they can do nothing. */
function clearPointless(world: MazeWorld, facts: Facts): void {
  const { Player, Shot } = world.components;
  const arePointless = !shotsMatter(world, facts);
  if (arePointless || !canFire(world, facts)) Player.facing[playerOf(world)] = RIGHT;
  if (!arePointless || shotsOf(world).length === 0) return;
  for (const shot of shotsOf(world).filter((eid) => Shot.owner[eid] === BY_PLAYER))
    removeThing(world, shot);
}

/** A shot that can do nothing is as good as a wait, and a wait where all is at rest changes nothing. */
function isWorthTrying(world: MazeWorld, facts: Facts, move: string): boolean {
  if (move === 'fire') return shotsMatter(world, facts) && canFire(world, facts);
  return move !== 'wait' || !isAtRest(world, facts);
}

/** A guide that assumes nothing: every move is tried, in every state. */
export function plainGuide(world: MazeWorld): Guide {
  return {
    moves: movesOf(world),
    normalize: () => clearLeftovers(world),
    isWorthTrying: () => true,
    bound: () => 0,
  };
}

/** Marks what can never change as scenery. */
function markScenery(world: MazeWorld, facts: Facts): void {
  const { Piece, Scenery } = world.components;
  const unchanging = query(world, [Piece]).filter((eid) => neverChanges(world, facts, eid));
  for (const piece of unchanging) addComponent(world, piece, Scenery);
}

/** Marks the scenery, and gives the facts. Shots matter to a player who can wrap, as nobody lands on one. */
function survey(world: MazeWorld): Facts {
  const facts = factsOf(world);
  markScenery(world, facts);
  const mayWrap = !needsOpening(world.level) && canReachEdge(world, facts.carries);
  return mayWrap ? { ...facts, hasShootables: true } : facts;
}

/** A guide with the cuts that the level's traits and reactions allow. */
function guide(world: MazeWorld, mayStride = false): Guide {
  const facts = survey(world);
  const strides = mayStride && onlyPushesMatter(world, facts) ? new PushStrides(world) : undefined;
  /** The player's leap is a step too, so it comes first. */
  const normalize = (): void => {
    strides?.forgetPlace();
    clearLeftovers(world);
    clearPointless(world, facts);
  };
  const estimates = estimatesFor(world, facts, strides !== undefined);
  const cuts = { normalize, isWorthTrying: (move: string) => isWorthTrying(world, facts, move) };
  return { moves: movesOf(world), strides, ...cuts, ...estimates };
}

const PLAIN_BLOCK = ['Position', 'Step', 'Piece', 'Solid', 'StopsShots'].join();

/** The robots and pieces, in reading order. A plain block is part of the room. */
function parts(world: MazeWorld): Part[] {
  const pieces = bySerial(world, query(world, [world.components.Piece]));
  return pieces
    .filter((eid) => componentNamesOf(world, eid).join() !== PLAIN_BLOCK)
    .sort((a, b) => squareOf(world, a) - squareOf(world, b))
    .map((eid) => {
      const { letter } = kindOf(world, eid);
      return { ...positionOf(world, eid), letter, remove: () => removeThing(world, eid) };
    });
}

export const solving: Solving<MazeWorld> = {
  failure: 'player-hit',
  chanceIn: (level, place) => chanceIn(level, layoutOf(level), levelNumberOf(level, place)),
  guide,
  parts,
};
