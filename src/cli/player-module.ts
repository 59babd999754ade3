// `--player FILE`: a bot that someone has written as a JavaScript module.
import { realpath } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import type { Mark } from '../formats/served-player.ts';
import { parseMove } from '../kernel/moves.ts';
import { InputError, messageOf, type Problem } from '../kernel/problems.ts';
import type { Run } from '../kernel/run.ts';
import { stateOf, type State } from '../kernel/state.ts';
import { toolsFor, type PlayerTools } from '../library/player-tools.ts';
import { throwFileError } from '../server/disk.ts';
import { momentOf, outcomeOf } from './outcome.ts';
import { printError } from './output.ts';
import { guarded, type Owner } from './player-guard.ts';

export interface PlayerModule {
  /** As it was typed, for messages. */
  file: string;
  url: string;
  /** Its default export. */
  create(): unknown;
}

/** Whoever chooses the moves of one game. */
export interface Player {
  choose(): string | Promise<string>;
  /** Called when the game ends or stops. */
  end?(): Promise<void>;
}

/** What a bot's code is doing: being imported, making a player for a game, or choosing a move. */
export type Phase = 'load' | 'create' | 'move';

/** Makes a call into a bot's code, for a caller who may want to time it. */
export type Timer = <Result>(phase: Phase, call: () => Result) => Promise<Awaited<Result>>;

/** The timer that sets no limit. */
export const untimed: Timer = (_, call) => Promise.resolve(call());

type Choose = (state: State, tools: PlayerTools) => unknown;

const SHAPE = 'export default () => (state) => "wait"';
/** How long a module's own timers and child processes may keep the command alive after its work. */
const EXIT_DELAY_MS = 1000;

/** Takes the errors of a game that has been reported already. */
function ignore(): void {}

/** The innermost place in the module that an error passed through, if its stack shows one. */
function positionInModule(url: string, error: unknown): Pick<Problem, 'line' | 'column'> {
  const stack = (error instanceof Error && error.stack) || '';
  const place = /^:(\d+):(\d+)/.exec(stack.split(url)[1] ?? '');
  return place ? { line: Number(place[1]), column: Number(place[2]) } : {};
}

/** Ends the process soon, if what a player module has left running would not let it end. */
export function exitSoon(): void {
  setTimeout(() => process.exit(), EXIT_DELAY_MS).unref();
}

/** The address to import it by. Throws an InputError if there is no such file. */
export function findPlayerModule(file: string): Promise<string> {
  return realpath(file).then(
    (path) => pathToFileURL(path).href,
    (error) => throwFileError(file, error),
  );
}

/** Runs the module's code, with all the rights of the command. Throws an InputError. */
export async function loadPlayerModule(file: string, timer = untimed): Promise<PlayerModule> {
  const url = await findPlayerModule(file);
  try {
    const loading = guarded(() => timer('load', () => import(url)));
    const { default: create } = (await loading) as { default?: unknown };
    if (typeof create === 'function') return { file, url, create: create as () => unknown };
    throw new Error(`its default export must be a function, as in: ${SHAPE}`);
  } catch (error) {
    const message = `this player cannot be loaded: ${messageOf(error)}`;
    throw new InputError([{ file, ...positionInModule(url, error), message }]);
  }
}

/** A module's player in one game. Any failure of its code becomes an InputError that says where the game stood. */
export class ModulePlayer implements Player {
  /** Those that it made while choosing its last move. */
  readonly marks: Mark[] = [];
  readonly #module: PlayerModule;
  readonly #run: Run;
  readonly #timer: Timer;
  readonly #tools: PlayerTools;
  readonly #owner: Owner = {};
  #choose?: Choose;

  constructor(module: PlayerModule, run: Run, timer = untimed) {
    this.#module = module;
    this.#run = run;
    this.#timer = timer;
    this.#tools = toolsFor(run, this.marks);
  }

  choose(): Promise<string> {
    return this.#call(async () => {
      const choose = (this.#choose ??= await this.#create());
      const state = stateOf(this.#run);
      this.marks.length = 0;
      const move = await this.#timer('move', () => choose(state, this.#tools));
      return parseMove(this.#run.game, move);
    });
  }

  /** Lets the timers that are due run, so that a throw from one still counts against this game. */
  async end(): Promise<void> {
    const owner = this.#owner;
    if (owner.onLateError) return;
    await this.#call(() => sleep(1));
    owner.onLateError = (error) => {
      owner.onLateError = ignore; // an interval could throw for ever
      printError(
        `${this.#module.file}: after the game of seed ${this.#run.plan.seed}: ${messageOf(error)}`,
      );
    };
  }

  /** Calls the default export. */
  async #create(): Promise<Choose> {
    const made = await this.#timer('create', this.#module.create);
    if (typeof made === 'function') return made as Choose;
    throw new Error(`the default export gave ${inspect(made)}, not a function; write: ${SHAPE}`);
  }

  async #call<Result>(work: () => Promise<Result>): Promise<Result> {
    const { file, url } = this.#module;
    try {
      return await guarded(work, this.#owner);
    } catch (error) {
      this.#owner.onLateError = ignore;
      const message = `${momentOf(outcomeOf(this.#run))}: ${messageOf(error)}`;
      throw new InputError([{ file, ...positionInModule(url, error), message }]);
    }
  }
}
