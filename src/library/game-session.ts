// The object that `createGame` gives. voltmaze.d.ts says what each member does.
import { complete } from '../kernel/job.ts';
import { checkTickCount, NEXT, NEXT_TOO_EARLY, parseMove } from '../kernel/moves.ts';
import { InputError } from '../kernel/problems.ts';
import { record, type Recording } from '../kernel/recording.ts';
import { isOver, nextStage, openStage, type Action, type Run } from '../kernel/run.ts';
import { stateOf, stateWithoutHash, type State, type UnhashedState } from '../kernel/state.ts';
import { activate, forkBranch, openBranch, reseedBranch, stepBranch } from './branch.ts';
import type { Branch } from './branch.ts';
import { levelInfo } from './level-info.ts';
import { forkOptionsSchema, parseOptions, refuseOptions } from './options.ts';

/** A list that runs backwards, so that a fork shares its past with no copy. */
interface Log {
  readonly action: Action;
  readonly before: Log | undefined;
}

/** How a game came to be where it is. */
interface Past {
  log?: Log;
  /** Whether its seed has changed on the way, so that no replay of its moves would lead here. */
  reseeded?: boolean;
}

const NO_RECORDING =
  'a simulation, or a fork with a new seed, has no recording, since its moves alone do not lead to it';

/** Oldest first. */
function actionsOf(log: Log | undefined): Action[] {
  const actions = [];
  for (let entry = log; entry; entry = entry.before) actions.push(entry.action);
  return actions.reverse();
}

/** The proper spelling of a move or of `next`. Throws an InputError unless the run can take it now. */
function allowedMove(run: Run, given: unknown): string {
  const { status } = run.world;
  if (isOver(run)) {
    throw new InputError(
      `the game is over (${status}), so no move is allowed; check "over" before a step, or step a fork`,
    );
  }
  const isNext = typeof given === 'string' && given.trim().toLowerCase() === NEXT;
  if (!isNext) return parseMove(run.game, given);
  if (status === 'won') return NEXT;
  throw new InputError(`${NEXT_TOO_EARLY}; use ${run.game.movesHelp}`);
}

/** A class, so that a fork makes no closures and its insides stay private. */
export class GameSession {
  #branch: Branch;
  #log: Log | undefined;
  readonly #reseeded: boolean;

  constructor(branch: Branch, { log, reseeded = false }: Past = {}) {
    this.#branch = branch;
    this.#log = log;
    this.#reseeded = reseeded;
  }

  get over(): boolean {
    return isOver(activate(this.#branch));
  }

  step(given: string, options?: unknown): UnhashedState {
    refuseOptions('step', options);
    const run = activate(this.#branch);
    const move = allowedMove(run, given);
    if (run.world.status === 'won') this.#advance(run);
    if (move === NEXT) return stateWithoutHash(activate(this.#branch));
    this.#log = { action: move, before: this.#log };
    return stateWithoutHash(stepBranch(this.#branch, move));
  }

  /** Leaves the won level's world to any forks that are still in it. */
  #advance(run: Run): void {
    const world = complete(
      openStage(run.game, { ...run.plan, seed: run.world.seed }, nextStage(run)!),
    );
    this.#branch = openBranch({ ...run, world });
    this.#log = { action: { type: 'advance' }, before: this.#log };
  }

  state(options?: unknown): State {
    refuseOptions('state', options);
    return stateOf(activate(this.#branch));
  }

  fork(options?: unknown): GameSession {
    const { seed } = options === undefined ? {} : parseOptions(forkOptionsSchema, options);
    const branch = this.#branch;
    const isOwnSeed = !this.#reseeded && seed === branch.shared.run.plan.seed;
    if (seed !== undefined && !isOwnSeed) {
      return new GameSession(reseedBranch(branch, seed), { reseeded: true });
    }
    return new GameSession(forkBranch(branch), { log: this.#log, reseeded: this.#reseeded });
  }

  level(options?: unknown): Record<string, unknown> {
    refuseOptions('level', options);
    return levelInfo(this.#branch.shared.run);
  }

  moves(options?: unknown): string[] {
    refuseOptions('moves', options);
    const { game, world } = this.#branch.shared.run;
    return [...game.moves(world.level)];
  }

  draw(options?: unknown): string {
    refuseOptions('draw', options);
    const { game, world } = activate(this.#branch);
    return game.draw(world).join('\n');
  }

  recording(options?: unknown): Recording {
    refuseOptions('recording', options);
    if (this.#reseeded) throw new InputError(NO_RECORDING);
    const log = actionsOf(this.#log);
    checkTickCount(log.filter((action) => typeof action === 'string').length);
    return structuredClone(record({ ...activate(this.#branch), log, position: log.length }));
  }
}
