// `--player FILE`: a bot that someone has written as a JavaScript module.
import { realpath } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { parseMove } from '../kernel/moves.ts';
import { InputError, messageOf, type Problem } from '../kernel/problems.ts';
import type { Run } from '../kernel/run.ts';
import { stateOf, type State } from '../kernel/state.ts';
import { throwFileError } from '../server/disk.ts';

export interface PlayerModule {
  /** As it was typed, for messages. */
  file: string;
  url: string;
  /** Its default export. */
  create(): unknown;
}

const SHAPE = 'export default () => (state) => "wait"';
/** How long a module's own timers and child processes may keep the command alive after its work. */
const EXIT_DELAY_MS = 1000;

/** The innermost place in the module that an error passed through, if its stack shows one. */
function positionInModule(url: string, error: unknown): Pick<Problem, 'line' | 'column'> {
  const stack = (error instanceof Error && error.stack) || '';
  const place = /^:(\d+):(\d+)/.exec(stack.split(url)[1] ?? '');
  return place ? { line: Number(place[1]), column: Number(place[2]) } : {};
}

/** Node exits in silence when all that is left is a promise that nothing can settle. */
function rejectIfStuck<Value>(pending: Value): Promise<Awaited<Value>> {
  let onStuck: () => void;
  return new Promise<Awaited<Value>>((resolve, reject) => {
    onStuck = () => reject(new Error('the player gave a promise that never settles'));
    process.once('beforeExit', onStuck);
    Promise.resolve(pending).then(resolve, reject);
  }).finally(() => process.off('beforeExit', onStuck));
}

/** Ends the process soon, if what a player module has left running would not let it end. */
export function exitSoon(): void {
  setTimeout(() => process.exit(), EXIT_DELAY_MS).unref();
}

/** Runs the module's code, with all the rights of the command. Throws an InputError. */
export async function loadPlayerModule(file: string): Promise<PlayerModule> {
  const url = await realpath(file).then(
    (path) => pathToFileURL(path).href,
    (error) => throwFileError(file, error),
  );
  try {
    const { default: create } = (await rejectIfStuck(import(url))) as { default?: unknown };
    if (typeof create === 'function') return { file, url, create: create as () => unknown };
    throw new Error(`its default export must be a function, as in: ${SHAPE}`);
  } catch (error) {
    const message = `this player cannot be loaded: ${messageOf(error)}`;
    throw new InputError([{ file, ...positionInModule(url, error), message }]);
  }
}

/** Any failure of the player's code becomes an InputError that says where the game stood. */
async function callPlayer<Result>(
  { file, url }: PlayerModule,
  { plan, world }: Run,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await rejectIfStuck(work());
  } catch (error) {
    const moment = `seed ${plan.seed}, level ${world.levelNumber}, tick ${world.tick}`;
    const message = `${moment}: ${messageOf(error)}`;
    throw new InputError([{ file, ...positionInModule(url, error), message }]);
  }
}

/** Makes the module's player for one game, and marks the run as the bot's. Gives its next move. */
export async function playerFor(module: PlayerModule, run: Run): Promise<() => Promise<string>> {
  run.assists.add('bot');
  const choose = await callPlayer(module, run, async () => {
    const made = await module.create();
    if (typeof made === 'function') return made as (state: State) => unknown;
    throw new Error(`the default export gave ${inspect(made)}, not a function; write: ${SHAPE}`);
  });
  return () => callPlayer(module, run, async () => parseMove(run.game, await choose(stateOf(run))));
}
