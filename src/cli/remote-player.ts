// A player module in a worker's process, which can be stopped or started afresh whatever it is doing.
import type { StdioOptions } from 'node:child_process';
import { InputError } from '../kernel/problems.ts';
import type { Run } from '../kernel/run.ts';
import { momentOf, outcomeOf } from './outcome.ts';
import type { Player } from './player-module.ts';
import { TaskWorker, WorkerEnded } from './pool.ts';

/** Rethrows an error. The end of the worker's process becomes an InputError about the module. */
function blameModule(file: string, when: string, error: unknown): never {
  if (!(error instanceof WorkerEnded)) throw error;
  throw new InputError([{ file, message: `${when}: ${error.message}` }]);
}

/** The worker plays a copy of the run, and is sent each action to keep it in step. */
export class RemotePlayer {
  readonly #file: string;
  readonly #worker: TaskWorker;

  private constructor(file: string, stdio: StdioOptions) {
    this.#file = file;
    this.#worker = new TaskWorker(stdio);
  }

  /** Loads the module. Throws an InputError. */
  static async open(file: string, stdio: StdioOptions): Promise<RemotePlayer> {
    const player = new RemotePlayer(file, stdio);
    await player.#worker.run('loadPlayer', { file }).catch((error: unknown) => {
      player.#worker.close();
      blameModule(file, 'this player cannot be loaded', error);
    });
    return player;
  }

  /** The player of one run, at whose end the process ends too. */
  seatedAt(run: Run): Player {
    let sent: number | undefined;
    /** Sends what the run has done since the last move, or at first its plan too. */
    const choose = async (): Promise<string> => {
      const start = sent === undefined ? { game: run.game.id, plan: run.plan } : undefined;
      const request = { file: this.#file, start, actions: run.log.slice(sent) };
      sent = run.log.length;
      const { move } = await this.#worker
        .run('askPlayer', request)
        .catch((error: unknown) => blameModule(this.#file, momentOf(outcomeOf(run)), error));
      return move;
    };
    return { choose, end: () => this.#worker.finish() };
  }
}
