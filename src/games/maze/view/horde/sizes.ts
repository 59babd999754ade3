// The hordes on offer.
import type { Size } from '../../../../grid/square.ts';
import type { GameRequest } from '../../../../ui/game-view.ts';
import { hordeLevel, yardLevel } from '../../rules/horde.ts';

export const HORDE = 'horde';
export const HORDE_SIZES = [1000, 10_000, 100_000, 1_000_000];

/** Three would not last a minute. */
const LIVES = 10;

/** As "100 × 100". */
export function fieldOf(robots: number): string {
  const { width, height } = hordeLevel(robots).scatter as Size;
  return `${width} × ${height}`;
}

/** It is no shipped mode, so it brings its own level. */
export function hordeRequest(robots: number, hasPieces = false): GameRequest {
  const level = (hasPieces ? yardLevel : hordeLevel)(robots);
  return { mode: HORDE, levels: [{ ...level, rules: { lives: LIVES } }] };
}
