// A player module in a worker's process, which can be stopped or started afresh whatever it is doing.
import type { StdioOptions } from 'node:child_process';
import type { GameUpdate, MoveAnswer } from '../formats/served-player.ts';
import { InputError } from '../kernel/problems.ts';
import { record } from '../kernel/recording.ts';
import type { Run } from '../kernel/run.ts';
import { momentOf, outcomeOf } from './outcome.ts';
import type { Player } from './player-module.ts';
import { TaskWorker, WorkerEnded } from './pool.ts';

/** The worker plays a copy of one game, and is sent each action to keep that in step. */
export class RemotePlayer {
  readonly #file: string;
  readonly #worker: TaskWorker;

  constructor(file: string, stdio?: StdioOptions) {
    this.#file = file;
    this.#worker = new TaskWorker(stdio);
  }

  /** Finds a fault in the module before any game is played. Throws an InputError. */
  async load(): Promise<void> {
    await this.#worker.run('loadPlayer', { file: this.#file }).catch((error: unknown) => {
      this.close();
      this.#blame('this player cannot be loaded', error);
    });
  }

  /** The first update must be the whole game. Throws an InputError. */
  ask(update: GameUpdate, moment = 'the player stopped'): Promise<MoveAnswer> {
    return this.#worker
      .run('askPlayer', { file: this.#file, update })
      .catch((error: unknown) => this.#blame(moment, error));
  }

  /** Ends the process at once. */
  close(): void {
    this.#worker.close();
  }

  /** The player of a run in this process. When that ends, the worker does too. */
  seatedAt(run: Run): Player {
    let sent: number | undefined;
    /** Sends the whole run at first, and then what it has done since. */
    const choose = async (): Promise<string> => {
      const update =
        sent === undefined ? { recording: record(run) } : { actions: run.log.slice(sent) };
      sent = run.log.length;
      return (await this.ask(update, momentOf(outcomeOf(run)))).move;
    };
    return { choose, end: () => this.#worker.finish() };
  }

  /** Rethrows an error. The end of the worker's process becomes an InputError about the module. */
  #blame(when: string, error: unknown): never {
    if (!(error instanceof WorkerEnded)) throw error;
    throw new InputError([{ file: this.#file, message: `${when}: ${error.message}` }]);
  }
}
