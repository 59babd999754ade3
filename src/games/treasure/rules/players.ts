// Reading the players of a world, and settling a tick's result.
import { positionOf } from '../../../grid/position.ts';
import type { Point } from '../../../grid/square.ts';
import { query } from '../../../kernel/ecs.ts';
import { bySerial } from '../../../kernel/entities.ts';
import type { Result, TreasureWorld } from './world.ts';

/** A tick's result, whose it was, and where that player then stood. */
export type ResultEvent = { type: Result; player: number } & Point;

/** Player 1 comes first. */
export function playersOf(world: TreasureWorld): number[] {
  return bySerial(world, query(world, [world.components.Player]));
}

/** The entity whose turn it is. */
export function currentPlayer(world: TreasureWorld): number {
  return playersOf(world)[world.vars.turn - 1];
}

/** Only player 2 can be, in the `computer` mode. */
export function isBot(world: TreasureWorld, player: number): boolean {
  return world.level.mode === 'computer' && world.components.Player.number[player] === 2;
}

/** Neither dead nor a winner. */
export function isActive({ components: { Player } }: TreasureWorld, player: number): boolean {
  return Player.alive[player] === 1 && Player.won[player] === 0;
}

/** The next tick needs nobody's input: it is the bot's, or is skipped. */
export function isAutomaticTurn(world: TreasureWorld): boolean {
  const player = currentPlayer(world);
  const automatic = isBot(world, player) || world.components.Player.paralyzed[player] === 1;
  return automatic && isActive(world, player);
}

/** As the screen and the state call them. */
export function nameOf(world: TreasureWorld, player: number): string {
  return isBot(world, player) ? 'Computer' : `Player ${world.components.Player.number[player]}`;
}

/** Replaces any earlier result of this tick, and its event. */
export function setResult(world: TreasureWorld, result: Result): void {
  const place = positionOf(world, currentPlayer(world));
  world.vars.result = result;
  world.events = [{ type: result, player: world.vars.turn, ...place }];
}

/** Nothing before the first tick, or if no system set one. */
export function lastResult(world: TreasureWorld): ResultEvent | undefined {
  return world.vars.result ? (world.events[0] as unknown as ResultEvent) : undefined;
}
