// What every browser test needs: a served site, a console that must stay clean, and ways into a game.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  test as base,
  expect,
  type BrowserContext,
  type Locator,
  type Page,
  type TestInfo,
} from '@playwright/test';
import { cachingProxy } from './caching-proxy.ts';
import { emptyProfile, keepProfile, type Profile } from './profiles.ts';

export { expect };

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const COMMAND = path.join(ROOT, 'dist/cli/voltmaze.js');
const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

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

/** The page does all its work for a frame, layout and shaders included, but no pixel is filled. */
function skipDrawing() {
  WebGL2RenderingContext.prototype.drawElementsInstanced = () => {};
  WebGL2RenderingContext.prototype.clear = () => {};
  const hide = () => (document.documentElement.style.opacity = '0');
  document.addEventListener('readystatechange', hide, { once: true });
}

/** The page sees no gesture, so it never starts audio. */
function skipSound() {
  Object.defineProperty(navigator, 'userActivation', { value: { hasBeenActive: false } });
}

interface Options {
  /** Without a GPU, drawing is half of a test's time. To look at pixels, `test.use({ drawing: true })`. */
  drawing: boolean;
  /** Synthesis takes 2 s on each load. To listen to the page, `test.use({ sound: true })`. */
  sound: boolean;
}

interface Fixtures extends Options {
  /** The console's errors. It must be empty at the end: take out those that a test expects. */
  errors: string[];
  /** A page in a second, clean profile. */
  friend: Page;
  /** Tests of one kind share a profile. It is empty for a test that needs a new one. */
  profileKind: string;
}

interface WorkerFixtures {
  site: string;
  /** Those that wait for a test, by their kind. */
  profiles: Map<string, Profile>;
}

async function applyOptions(context: BrowserContext, { drawing, sound }: Options) {
  if (!drawing) await context.addInitScript(skipDrawing);
  if (!sound) await context.addInitScript(skipSound);
}

function collectErrors(context: BrowserContext, errors: string[]) {
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  context.on('weberror', (error) => errors.push(String(error.error().stack)));
}

/** If the test has failed, shows each page and saves a picture of it. */
async function pictureFailure(pages: Page[], info: TestInfo) {
  if (info.status === info.expectedStatus) return;
  const options = { style: 'html { opacity: 1 !important }', timeout: 10_000 };
  await Promise.allSettled(
    pages.map((page, at) =>
      page.screenshot({ ...options, path: info.outputPath(`page-${at}.png`) }),
    ),
  );
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  drawing: [false, { option: true }],
  sound: [false, { option: true }],
  profiles: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    ({}, use) => use(new Map()),
    { scope: 'worker' },
  ],
  profileKind: (
    { viewport, hasTouch, isMobile, permissions, contextOptions, drawing, sound, serviceWorkers },
    use,
  ) => {
    const options = { viewport, hasTouch, isMobile, permissions, contextOptions };
    return use(drawing || sound || serviceWorkers === 'allow' ? '' : JSON.stringify(options));
  },
  context: async (
    { browser, site, profiles, profileKind, drawing, sound, headless },
    use,
    info,
  ) => {
    let profile = profiles.get(profileKind);
    const context = profile?.context ?? (await browser.newContext());
    if (!profile) await applyOptions(context, { drawing: drawing || !headless, sound });
    if (profileKind) profile ??= await keepProfile(context, site);
    profiles.delete(profileKind);
    await use(context);
    await pictureFailure(
      context.pages().filter((page) => page !== profile?.idlePage),
      info,
    );
    if (!profile || profile.altered) return context.close();
    await emptyProfile(profile);
    profiles.set(profileKind, profile);
  },
  friend: async ({ browser, drawing, sound, headless, errors }, use) => {
    const context = await browser.newContext();
    await applyOptions(context, { drawing: drawing || !headless, sound });
    collectErrors(context, errors);
    await use(await context.newPage());
    await context.close();
  },
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serve();
      const proxy = await cachingProxy(server.address);
      await use(proxy.address);
      proxy.stop();
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  errors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      collectErrors(context, errors);
      await use(errors);
      context.removeAllListeners('console').removeAllListeners('weberror');
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** The button whose whole name is `name`. */
export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

/** The state of the game in `page`; null if there is none. */
// oxlint-disable-next-line typescript/no-explicit-any -- each game has fields of its own
export async function state(page: Page): Promise<any> {
  // Playwright's own way of copying takes seconds for a large world.
  return JSON.parse(await page.evaluate('JSON.stringify(window.voltmaze.state())'));
}

/** Waits until `page` has a game. It asks on a timer, since a test may hold the page's frames. */
export async function untilPlaying(page: Page) {
  await page.waitForFunction(() => window.voltmaze?.state(), undefined, { polling: 20 });
}

/** Opens the home screen, and waits until its cards say where the player stands. */
export async function openHome(page: Page) {
  await page.goto('/');
  await expect(button(page, 'Puzzles')).toContainText('solved');
}

/** Opens the maze's menu, by way of the home screen. */
export async function openMazeMenu(page: Page) {
  await page.goto('/');
  await page.getByRole('button', { name: 'More modes' }).click();
  await expect(button(page, 'Campaign')).toBeVisible();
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
  if (await page.evaluate('!window.axe')) await page.evaluate(`${AXE};0`);
  const violations = await page.evaluate(async () => {
    // axe-core passes over what is transparent.
    const { style } = document.documentElement;
    const { opacity } = style;
    style.opacity = '';
    // Text that is still fading in would be judged by a colour that it does not keep.
    const finishAnimations = () => document.getAnimations().forEach((it) => it.finish());
    finishAnimations();
    addEventListener('animationstart', finishAnimations);
    const results = await window.axe.run({ resultTypes: ['violations'] });
    removeEventListener('animationstart', finishAnimations);
    style.opacity = opacity;
    return results.violations;
  });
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

/** Picks `files`, which are texts by name, in the file dialog that a click on `opener` brings up. */
export async function pickFiles(opener: Locator, files: Record<string, string>) {
  const [dialog] = await Promise.all([opener.page().waitForEvent('filechooser'), opener.click()]);
  await dialog.setFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    })),
  );
}

/** Presses Z in a ranked run, and agrees to lose the ranking. */
export async function undoRanked(page: Page) {
  await page.keyboard.press('z');
  await button(page, 'Undo the move').click();
  await expect(page.getByText('Unranked')).toBeVisible();
}
