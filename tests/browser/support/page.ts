// What every browser test needs: a served site, a console that must stay clean, and ways into a game.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';

export { expect };

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const COMMAND = path.join(ROOT, 'dist/cli/voltmaze.js');

/** Starts `voltmaze play` with `args` on a free port, with a leaderboard of its own. */
export async function serve(...args: string[]) {
  const data = mkdtempSync(path.join(tmpdir(), 'voltmaze-'));
  const server = spawn(process.execPath, [COMMAND, 'play', ...args, '--port', '0', '--data', data]);
  server.stderr.resume();
  const [line] = await once(server.stdout, 'data');
  const stop = async () => {
    server.kill();
    if (server.exitCode === null && server.signalCode === null) await once(server, 'exit');
    rmSync(data, { recursive: true, force: true });
  };
  return { address: /http:\S+/.exec(String(line))![0], stop };
}

/** The page does all its work for a frame, shaders included, but no pixel is filled. */
const SKIP_DRAWING = 'WebGL2RenderingContext.prototype.drawElementsInstanced = () => {};';

/** The page sees no gesture, so it never starts audio. */
const SKIP_SOUND = `Object.defineProperty(navigator, 'userActivation', { value: { hasBeenActive: false } });`;

interface Fixtures {
  /** The console's errors. It must be empty at the end: take out those that a test expects. */
  errors: string[];
  /** Without a GPU, drawing is half of a test's time. To look at the canvas, `test.use({ drawing: true })`. */
  drawing: boolean;
  /** Synthesis takes 2 s on each load. To listen to the page, `test.use({ sound: true })`. */
  sound: boolean;
}

export const test = base.extend<Fixtures, { site: string }>({
  drawing: [false, { option: true }],
  sound: [false, { option: true }],
  context: async ({ context, drawing, sound }, use) => {
    if (!drawing) await context.addInitScript(SKIP_DRAWING);
    if (!sound) await context.addInitScript(SKIP_SOUND);
    await use(context);
  },
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { address, stop } = await serve();
      await use(address);
      await stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  errors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('weberror', (error) => errors.push(String(error.error().stack)));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** The state of the game in `page`; null if there is none. */
// oxlint-disable-next-line typescript/no-explicit-any -- each game has fields of its own
export function state(page: Page): Promise<any> {
  return page.evaluate('window.voltmaze.state()');
}

/** Waits until `page` has a game. It asks on a timer, since a test may hold the page's frames. */
export async function untilPlaying(page: Page) {
  await page.waitForFunction(() => window.voltmaze?.state(), undefined, { polling: 20 });
}

/** Opens the game that `query` asks for, as in `game=maze&seed=7`. */
export async function openGame(page: Page, query: string) {
  await page.goto(`/?${query}`);
  await untilPlaying(page);
}

/** Drops a file with `content`, called `name`, on `page`. */
export async function dropFile(page: Page, content: string, name = 'level.json') {
  await page.evaluate(
    ([text, fileName]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], fileName));
      const init = { dataTransfer, bubbles: true, cancelable: true };
      document.body.dispatchEvent(new DragEvent('drop', init));
    },
    [content, name],
  );
}

/** Plays `level` in `page`, with a random seed, by dropping it on the home screen. */
export async function openLevel(page: Page, level: object) {
  await page.goto('/');
  await dropFile(page, JSON.stringify(level));
  await untilPlaying(page);
}

/** What `voltmaze` prints for `args`. */
export function cli(...args: string[]) {
  const options = { cwd: ROOT, encoding: 'utf8', maxBuffer: 2 ** 28, stdio: 'pipe' } as const;
  return execFileSync(process.execPath, [COMMAND, ...args], options);
}

/** Fails unless axe-core finds nothing wrong with `page` as it stands. */
export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\n${failureSummary}`),
  );
  expect(found).toEqual([]);
}

/** The file that `page` downloads on `act`. */
export async function downloaded(page: Page, act: () => Promise<unknown>) {
  const [file] = await Promise.all([page.waitForEvent('download'), act()]);
  return file;
}
