// The player's move.
import { directionNamed, STILL } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { neighbour, onBoard, type Point } from '../../../../grid/square.ts';
import { bySerial } from '../../../../kernel/entities.ts';
import { BIT } from '../components.ts';
import { hitPlayer } from '../destroy.ts';
import { about, fire, step } from '../entities.ts';
import { cue, emit } from '../events.ts';
import { has, hasAt, piecesAt, playerOf, robotAt } from '../queries.ts';
import type { MazeSystem, MazeWorld } from '../world.ts';

/** The move that costs a life, for a player who is shut in. */
export const GIVE_UP = 'give-up';

export const input: MazeSystem = {
  name: 'input',
  summary: 'The player steps, fires or waits.',
  events: ['player-fired', 'piece-pushed'],
  run(world) {
    const direction = directionNamed(world.input);
    if (direction !== STILL) walk(world, playerOf(world), direction);
    else if (world.input === 'fire') shoot(world, playerOf(world));
    else if (world.input === GIVE_UP)
      hitPlayer(world, 'give-up', positionOf(world, playerOf(world)));
  },
};

/** Turns the player, and steps unless something solid will not give way. */
function walk(world: MazeWorld, player: number, direction: number): void {
  const { x, y } = positionOf(world, player);
  const ahead = neighbour({ x, y }, direction);
  world.components.Player.facing[player] = direction;
  const isClear = !hasAt(world, ahead, BIT.Solid) || push(world, ahead, direction);
  if (isClear) step(world, player, direction);
  else cue(world, { type: 'blocked', x, y, direction });
}

/** The square must be on the board, with no robot, wall or solid piece. A deadly piece is no bar. */
function takesPush(world: MazeWorld, point: Point): boolean {
  if (!onBoard(world, point) || robotAt(world, point) !== undefined) return false;
  return !hasAt(world, point, BIT.Wall | BIT.Solid);
}

/** Moves all the solid pieces on the square, or none. Returns whether they moved. */
function push(world: MazeWorld, square: Point, direction: number): boolean {
  const solids = piecesAt(world, square).filter((piece) => has(world, piece, BIT.Solid));
  const movable = solids.every((piece) => has(world, piece, BIT.Pushable));
  if (!movable || !takesPush(world, neighbour(square, direction))) return false;
  for (const piece of bySerial(world, solids)) {
    step(world, piece, direction);
    emit(world, { type: 'piece-pushed', ...about(world, piece) });
  }
  return true;
}

/** Fires the way that the player faces. With no ammo left, that is a wait. */
function shoot(world: MazeWorld, player: number): void {
  const { Ammo, Player } = world.components;
  if (has(world, player, BIT.Ammo)) {
    if (Ammo.shots[player] === 0)
      return cue(world, { type: 'out-of-ammo', ...positionOf(world, player) });
    Ammo.shots[player]--;
  }
  fire(world, player, Player.facing[player]);
  emit(world, { type: 'player-fired' });
}
