// The entry of a worker's process, and the list of the tasks that it can run. pool.ts starts it.
import { catalogue } from '../games/rules.ts';
import { complete, type Job } from '../kernel/job.ts';
import { playtest, type PlaytestReport, type PlaytestRequest } from '../kernel/playtest.ts';
import { InputError, messageOf, type Problem } from '../kernel/problems.ts';
import { explain } from '../kernel/solver/explain.ts';
import type { SolverRequest } from '../kernel/solver/serve.ts';
import { solve, type Solution } from '../kernel/solver/solve.ts';
import { askPlayer, loadPlayer, playGame } from './player-tasks.ts';

/** Sends the command a note on a task that is running. Resolves once the note has left this process. */
export type Notify<Note> = (note: Note) => Promise<void>;

const PROGRESS_EVERY_MS = 100;

/** Runs a job to its end. Its notes say how far it is, from 0 to 1. */
function completeWithProgress<Value>(job: Job<Value>, notify: Notify<number>): Value {
  let sentAt = -Infinity;
  const value = complete(job, (share) => {
    if (performance.now() < sentAt + PROGRESS_EVERY_MS) return;
    sentAt = performance.now();
    void notify(share);
  });
  return value;
}

/** Each takes a request and a way to send notes, and gives a promise of its result. */
const TASKS = {
  askPlayer,
  loadPlayer,
  playGame,
  async playtest(request: PlaytestRequest, notify: Notify<number>): Promise<PlaytestReport> {
    const report = completeWithProgress(playtest(await catalogue[request.game](), request), notify);
    void notify(1);
    return report;
  },
  async solve(
    request: SolverRequest & { explain: boolean },
    notify: Notify<number>,
  ): Promise<Solution> {
    const job = (request.explain ? explain : solve)(await catalogue[request.game](), request);
    return completeWithProgress<Solution>(job, notify);
  },
};

type Tasks = typeof TASKS;
export type TaskName = keyof Tasks;
export type Request<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type Result<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;
export type Note<Name extends TaskName> =
  Parameters<Tasks[Name]> extends [unknown, Notify<infer Sent>] ? Sent : never;

export type Reply =
  | { kind: 'note'; note: unknown }
  | { kind: 'result'; result: unknown }
  | { kind: 'error'; problems: Problem[] };

/** A worker whose command has gone ends. */
function send(reply: Reply): Promise<void> {
  return new Promise((resolve) => {
    process.send!(reply, (error: Error | null) => (error ? process.exit() : resolve()));
  });
}

/** An error's class would not survive the trip between processes, so its problems are sent. */
function errorReply(error: unknown): Reply {
  const problems = error instanceof InputError ? error.problems : [{ message: messageOf(error) }];
  return { kind: 'error', problems };
}

/** Runs a task, and replies. Meanwhile the channel does not keep the process alive, so a promise that never settles is noticed. */
async function runTask({ name, request }: { name: TaskName; request: never }): Promise<void> {
  process.channel!.unref();
  let running = true;
  /** A call that a failed task left behind must not speak during the next task. */
  const notify: Notify<unknown> = async (note) =>
    running ? send({ kind: 'note', note }) : undefined;
  const reply = await TASKS[name](request, notify).then(
    (result): Reply => ({ kind: 'result', result }),
    errorReply,
  );
  running = false;
  process.channel?.ref();
  await send(reply);
}

process.on('message', runTask).on('disconnect', () => process.exit());
