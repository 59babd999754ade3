// Which sounds a turn of Treasure Finder makes.
import { squareAt } from '../../../../grid/square.ts';
import type { Sound } from '../../../../platform/audio/sound.ts';
import { lastResult, type ResultEvent } from '../../rules/players.ts';
import { see } from '../../rules/bot/sight.ts';
import type { Result, TreasureWorld } from '../../rules/world.ts';
import { SOUNDS } from './sounds.ts';

const BY_RESULT: Partial<Record<Result, Sound>> = {
  lose: SOUNDS.mine,
  paralyzed: SOUNDS.paralyzer,
  skipped: SOUNDS.recover,
  invalid: SOUNDS.bump,
  inactive: SOUNDS.bump,
};

/** A plain step rings with its clue, if it has one. */
function soundOf(world: TreasureWorld, result: ResultEvent): Sound | undefined {
  if (result.type !== 'moved') return BY_RESULT[result.type];
  const clue = see(world).seen.get(squareAt(world.boardInfo, result))?.clue;
  if (!clue) return SOUNDS.step;
  return clue.nearer ? SOUNDS.nearer : SOUNDS.farther;
}

/** The last tick's result, and a tune if it ended the game. */
export function eventSounds(world: TreasureWorld): Sound[] {
  const result = lastResult(world);
  const ending = world.status === 'playing' ? undefined : SOUNDS[world.status];
  return [result && soundOf(world, result), ending].filter((sound) => sound !== undefined);
}
