// Plays a short run of every game in Firefox and in WebKit, and compares its hash with the command's.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { BROWSERS, openBrowser } from './browsers.ts';

const times = (count: number, moves: string) => Array(count).fill(moves.split(' ')).flat();

const PLAN = [
  { game: 'maze', seed: 7, level: 3, moves: times(4, 'fire wait left fire right fire') },
  { game: 'treasure', seed: 2, level: 1, moves: times(3, 'right down') },
  { game: 'duel', seed: 7, level: 1, moves: times(3, 'rock+attack paper+defend') },
  { game: 'snake', seed: 7, level: 1, ticks: 8 },
  { game: 'shooter', seed: 11, level: 8, ticks: 240 },
];

/** A browser that does not start, or hangs, is tried again. A wrong hash is not. */
const TRIES = 3;
const PATIENCE_MS = 150_000;

let onReport: (report: object) => void;

const site = new Hono()
  .get('/engines/', (c) =>
    c.html('<!doctype html><body><script type="module" src="games.js"></script>'),
  )
  .get('/engines/games.js', serveStatic({ path: 'tests/engines/games.js' }))
  .get('/engines/plan', (c) => c.json(PLAN))
  .post('/engines/report', async (c) => {
    onReport(await c.req.json());
    return c.body(null, 204);
  })
  .use(serveStatic({ root: 'dist/site' }));

/** What the page reports from the browser `name`: its `endings`, or a `failure`. */
async function playIn(name: string, address: string) {
  const browser = openBrowser(name, address);
  const report = await new Promise((resolve) => {
    onReport = resolve;
    void browser.ended.then((printed) => resolve({ failure: `It stopped.\n${printed}` }));
    setTimeout(resolve, PATIENCE_MS, { failure: 'It did not finish in time.' }).unref();
  });
  await browser.close();
  return report;
}

async function endingsIn(name: string, address: string) {
  for (let tried = 1; tried <= TRIES; tried++) {
    const { endings, failure } = await playIn(name, address);
    if (endings) return endings;
    console.error(`${name}, try ${tried}: ${failure}`);
  }
  throw new Error(`The games could not be played in ${name}.`);
}

function hashInNode({ game, seed, level, moves }, ticks: number) {
  const played = moves?.slice(0, ticks).join(' ') ?? `wait*${ticks}`;
  const args = [
    'run',
    game,
    '--seed',
    `${seed}`,
    '--level',
    `${level}`,
    '--moves',
    played,
    '--json',
  ];
  return JSON.parse(
    execFileSync(process.execPath, ['dist/cli/voltmaze.js', ...args], { encoding: 'utf8' }),
  ).hash;
}

const server = serve({ fetch: site.fetch, hostname: '127.0.0.1', port: 0 });
await once(server, 'listening');
const address = `http://127.0.0.1:${server.address().port}/engines/`;
const chosen = process.argv.slice(2);
for (const name of chosen.length > 0 ? chosen : Object.keys(BROWSERS)) {
  for (const [index, { tick, hash, errors }] of (await endingsIn(name, address)).entries()) {
    const run = `${PLAN[index].game} in ${name}`;
    assert.ok(tick > 0, `${run} made no move`);
    assert.deepEqual(errors, [], `${run} raised errors`);
    assert.equal(hash, hashInNode(PLAN[index], tick), `${run} ends on another hash than in Node`);
    console.log(`${run}: the same hash as in Node after ${tick} ticks`);
  }
}
server.close();
