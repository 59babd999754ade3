// From the options of `createGame` to a run, with the defaults that `voltmaze run` has.
import shipped from 'virtual:shipped-levels';
import { isDaily, openDays } from '../formats/leaderboard.ts';
import { matchName } from '../formats/nearest.ts';
import type { Game, LevelFile } from '../kernel/game.ts';
import { InputError } from '../kernel/problems.ts';
import { MAX_SEED } from '../kernel/random.ts';
import { missingLevel, startRun } from '../kernel/run.ts';
import { openBranch } from './branch.ts';
import { GameSession } from './game-session.ts';
import { gameNamed, readLevels } from './levels.ts';
import { gameOptionsSchema, parseOptions, type GameOptions } from './options.ts';

interface Choice {
  game: Game;
  mode: string;
  levels: LevelFile[];
}

/** Throws an InputError that lists the games or the modes. */
async function chooseShipped(options: GameOptions): Promise<Choice> {
  const game = await gameNamed(options.game ?? 'maze');
  const ids = game.modes.map(({ id }) => id);
  const mode = matchName(options.mode ?? ids[0], ids);
  if (mode) return { game, mode, levels: shipped[game.id][mode] };
  throw new InputError(`${game.id} has no mode "${options.mode}"; its modes are ${ids.join(', ')}`);
}

/** Levels that are the same as a shipped mode's count as that mode. Throws an InputError. */
async function chooseGiven({ mode, levels: given, ...options }: GameOptions): Promise<Choice> {
  if (mode !== undefined) {
    throw new InputError('"mode" picks shipped levels, so it cannot go with "levels"');
  }
  const { game, levels, pack } = await readLevels(given, options);
  const json = JSON.stringify(levels);
  const same = game.modes.find(
    ({ id, daily }) => !daily && JSON.stringify(shipped[game.id][id]) === json,
  );
  return { game, levels, mode: same?.id ?? (pack || levels.length > 1 ? 'campaign' : 'custom') };
}

/** The options are checked here, since a caller in JavaScript has no compiler to do it. */
export async function createGame(given?: unknown): Promise<GameSession> {
  const options = parseOptions(gameOptionsSchema, given);
  const choose = options.levels === undefined ? chooseShipped : chooseGiven;
  const { game, mode, levels } = await choose(options);
  const random = Math.floor(Math.random() * (MAX_SEED + 1));
  const seed = options.seed ?? (isDaily(game, mode) ? openDays()[0] : random);
  const run = startRun(game, { mode, levels, seed, start: options.level });
  const missing = missingLevel(run);
  if (missing) throw new InputError(missing);
  return new GameSession(openBranch(run));
}
