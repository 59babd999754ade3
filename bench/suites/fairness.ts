// How long one user's score takes while another user floods the server with long replays.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { duel } from '../../src/games/duel/rules/game.ts';
import { advance, perform } from '../../src/kernel/actions.ts';
import { record } from '../../src/kernel/recording.ts';
import { startRun } from '../../src/kernel/run.ts';
import { modeLevels } from '../../src/server/shipped.ts';
import { median, rounded } from '../statistics.ts';
import type { Suite, Table } from '../suite.ts';

/** The drawn rounds in each kind of run that the other user sends. */
const KINDS = { short: 0, long: 5000 };
const FLOOD = { requests: 60, rounds: 60_000 };
const SAMPLES = 9;
const TARGET = 3;

type Post = (route: string, body: string, token?: string) => Promise<Response>;
type Times = Record<string, number>;

/** A finished duel as JSON. The fourth boss follows a script, so it can be drawn against for ever. */
async function duelOf(seed: number, drawnRounds: number): Promise<string> {
  const [mode] = duel.modes;
  const levels = await modeLevels(duel, mode, 'levels');
  const run = startRun(duel, { mode: mode.id, levels, seed, start: 4 });
  const script = run.world.level.boss.script!;
  while (run.ticks < drawnRounds) perform(run, script[run.ticks % script.length]);
  do while (perform(run, 'paper+defend'));
  while (advance(run));
  return JSON.stringify(record(run));
}

/** Gives the new user's token. */
async function signUp(post: Post, name: string): Promise<string> {
  const reply = await post('users', JSON.stringify({ name }));
  return ((await reply.json()) as { token: string }).token;
}

/** The median milliseconds for each kind of run, sent one at a time by a new user. */
async function timeScores(post: Post, firstSeed: number): Promise<Times> {
  const token = await signUp(post, `Player ${firstSeed}`);
  const times: Times = {};
  for (const [kind, rounds] of Object.entries(KINDS)) {
    const samples = [];
    for (let sample = 0; sample < SAMPLES; sample++) {
      const recording = await duelOf(firstSeed + sample, rounds);
      const began = performance.now();
      if (!(await post('scores', recording, token)).ok) throw new Error('a score was refused');
      samples.push(performance.now() - began);
    }
    times[kind] = median(samples);
  }
  return times;
}

/** Throws if the flood was over too soon to have loaded every sample. */
async function timeUnderFlood(post: Post, firstSeed: number): Promise<Times> {
  const token = await signUp(post, 'Flood');
  const recording = await duelOf(0, FLOOD.rounds);
  let waiting = FLOOD.requests;
  for (let sent = 0; sent < FLOOD.requests; sent++) {
    void Promise.allSettled([post('scores', recording, token)]).then(() => waiting--);
  }
  await delay(500);
  const times = await timeScores(post, firstSeed);
  if (waiting === 0) throw new Error('the flood ended before the measurement did');
  return times;
}

/** Only scores need the token. */
function poster(address: string): Post {
  return (route, body, token) =>
    fetch(`${address}api/${route}`, {
      method: 'POST',
      body,
      headers: { Authorization: `Bearer ${token}` },
    });
}

/** Builds the command, and serves an empty leaderboard in another process while `work` runs. */
async function withServer<Result>(work: (post: Post) => Promise<Result>): Promise<Result> {
  spawnSync('npx tsx scripts/build-if-changed.ts', { shell: true });
  const data = mkdtempSync(path.join(tmpdir(), 'voltmaze-'));
  const server = spawn('node', ['dist/cli/voltmaze.js', 'play', '--port', '0', '--data', data]);
  const [address] = /http\S+/.exec(String(await once(server.stdout, 'data')))!;
  return work(poster(address)).finally(async () => {
    server.kill();
    await once(server, 'exit');
    rmSync(data, { recursive: true });
  });
}

/** One row for each kind of run. */
function tableOf(idle: Times, flooded: Times): Table {
  return {
    title: "Another user's score, during a flood of long replays",
    columns: ['Run', 'Idle (ms)', 'Flooded (ms)', 'Ratio', 'At most'],
    rows: Object.keys(KINDS).map((kind) => [
      kind,
      ...[idle[kind], flooded[kind], flooded[kind] / idle[kind], TARGET].map(rounded),
    ]),
  };
}

export const fairness: Suite = {
  summary: "a score's wait while another user sends long replays, against an idle server",
  run: ({ seed }, progress) =>
    withServer(async (post) => {
      progress('idle');
      await timeScores(post, seed + 100); // warms the server up
      const idle = await timeScores(post, seed + 200);
      progress('flooded');
      const flooded = await timeUnderFlood(post, seed + 300);
      return { figures: { idle, flooded }, tables: [tableOf(idle, flooded)] };
    }),
};
