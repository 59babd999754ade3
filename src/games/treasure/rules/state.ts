// What Treasure Finder shows to the outside: its state, and its board as text.
import { DIRECTION_NAMES } from '../../../grid/direction.ts';
import { positionOf } from '../../../grid/position.ts';
import type { Point } from '../../../grid/square.ts';
import { letterAt } from './board.ts';
import { nameOf, playersOf } from './players.ts';
import { see, type Sight } from './bot/sight.ts';
import { conditionOf, resultInWords } from './descriptions.ts';
import type { TreasureWorld } from './world.ts';

export interface PlayerState extends Point {
  name: string;
  alive: boolean;
  paralyzed: boolean;
  won: boolean;
}

const MOST_DRAWN = 100;

/** Player 1 comes first. */
export function playerStates(world: TreasureWorld): PlayerState[] {
  const { Player } = world.components;
  return playersOf(world).map((player) => ({
    name: nameOf(world, player),
    ...positionOf(world, player),
    alive: Player.alive[player] === 1,
    paralyzed: Player.paralyzed[player] === 1,
    won: Player.won[player] === 1,
  }));
}

/** A square's letter: "." while it is hidden. Once the game is over, nothing is. */
export function shownAt(world: TreasureWorld, sight: Sight, square: number): string {
  if (world.status !== 'playing') return letterAt(world.hidden, square);
  return sight.seen.get(square)?.letter ?? '.';
}

/** As the players see them. */
function boardRows(world: TreasureWorld): string[] {
  const { width, height } = world.boardInfo;
  const sight = see(world);
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => shownAt(world, sight, y * width + x)).join(''),
  );
}

/** A start has no step, until someone steps back onto it. */
function cluesOf(world: TreasureWorld): (Point & { mines: number })[] {
  return [...see(world).seen.values()].flatMap(({ x, y, clue }) => {
    if (!clue) return [];
    const { mines, step, nearer } = clue;
    return [{ x, y, mines, ...(step > 0 && { step: DIRECTION_NAMES[step], nearer }) }];
  });
}

/** The fields that Treasure Finder adds to the common state. */
export function state(world: TreasureWorld): Record<string, unknown> {
  const { turn, result, reason } = world.vars;
  const always = { turn, result, players: playerStates(world), board: boardRows(world) };
  const clues = world.level.rules.clues && { clues: cluesOf(world) };
  return { ...always, ...clues, ...(reason && { reason }) };
}

/** The board, unless it is large, each player's condition and the last result. */
export function draw(world: TreasureWorld): string[] {
  const fits = Math.max(world.boardInfo.width, world.boardInfo.height) <= MOST_DRAWN;
  const players = playerStates(world).map(
    (player) => `${player.name} at (${player.x}, ${player.y}): ${conditionOf(player)}`,
  );
  const lines = [...(fits ? boardRows(world) : []), ...players, resultInWords(world)];
  return [...lines, world.vars.reason ?? ''].filter(Boolean);
}
