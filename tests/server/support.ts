// The built server in a process of its own, and real runs to send it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { catalogue } from '../../src/games/rules.ts';
import { advance, perform } from '../../src/kernel/actions.ts';
import { record } from '../../src/kernel/recording.ts';
import { startRun } from '../../src/kernel/run.ts';
import { shippedLevels } from '../../src/server/shipped.ts';

export const COMMAND = 'dist/cli/voltmaze.js';
export const newFolder = () => mkdtempSync(path.join(tmpdir(), 'voltmaze-'));

/** Starts `voltmaze play` with its database in `data`. */
export async function serve(data: string, args = ['--port', '0'], nodeFlags: string[] = []) {
  const child = spawn(process.execPath, [...nodeFlags, COMMAND, 'play', '--data', data, ...args]);
  const exited = once(child, 'exit');
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  const address = await new Promise<string>((resolve, reject) => {
    child.stdout.once('data', (text) => resolve(/http:\S+/.exec(text)![0]));
    void exited.then(() => reject(new Error(errors)));
  });
  async function call(route: string, body?: unknown, token?: string) {
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
    const init = body === undefined ? {} : { method: 'POST', body: text, headers };
    const reply = await fetch(`${address}api/${route}`, init);
    return { status: reply.status, body: await reply.json(), headers: reply.headers };
  }
  return {
    address,
    pid: child.pid,
    call,
    errors: () => errors,
    join: async (name: string) => (await call('users', { name })).body.token as string,
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

export type Server = Awaited<ReturnType<typeof serve>>;

/** A function that starts runs on the shipped levels of the game `id`. */
export async function starter(id: string) {
  const game = await catalogue[id]();
  const levels = await shippedLevels(game, 'levels');
  return (plan: { seed: number; mode?: string; start?: number }) => {
    const mode = plan.mode ?? game.modes[0].id;
    return startRun(game, { start: 1, levels: levels[mode], ...plan, mode });
  };
}

/** The recording of `run`, after `move` is made until it is over. */
export function playOut(run, move: string | (() => string) = 'rock+attack') {
  do while (perform(run, typeof move === 'string' ? move : move()));
  while (advance(run));
  return record(run);
}
