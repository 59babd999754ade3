// Results, clues and conditions in words, for the screen and the command line alike.
import { squareAt, type Point } from '../../../grid/square.ts';
import { lastResult, nameOf, playersOf } from './players.ts';
import { see } from './bot/sight.ts';
import type { Result, TreasureWorld } from './world.ts';

const RESULT_WORDS: Record<Result, string> = {
  moved: 'moved to an empty square.',
  win: 'found the treasure!',
  lose: 'stepped on a mine and is dead.',
  paralyzed: 'is paralyzed and will miss a turn.',
  skipped: 'skipped a turn and can move again.',
  invalid: 'made an invalid move. Try again.',
  quit: 'quit.',
  inactive: 'is inactive and cannot move.',
};

/** One word. Winning outranks the rest. */
export function conditionOf(player: Record<'alive' | 'paralyzed' | 'won', boolean>): string {
  if (player.won) return 'winner';
  if (!player.alive) return 'dead';
  return player.paralyzed ? 'paralyzed' : 'alive';
}

/** With a leading space; empty if the square has no clue. */
function clueInWords(world: TreasureWorld, point: Point): string {
  const clue = see(world).seen.get(squareAt(world.boardInfo, point))?.clue;
  if (!clue) return '';
  const mines = `${clue.mines || 'No'} ${clue.mines === 1 ? 'mine' : 'mines'} around.`;
  return ` ${clue.nearer ? 'Nearer' : 'Farther'}! ${mines}`;
}

/** The last tick's, with its clue; empty if it had none. */
export function resultInWords(world: TreasureWorld): string {
  const event = lastResult(world);
  if (!event) return '';
  const result = event.type;
  const clue = result === 'moved' || result === 'paralyzed' ? clueInWords(world, event) : '';
  return `${nameOf(world, playersOf(world)[event.player - 1])} ${RESULT_WORDS[result]}${clue}`;
}
