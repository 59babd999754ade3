// The built site on a plain static host: under a sub-path, offline, through a new release, and its weight.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { launchOptions } from '../../scripts/browser.ts';
import { catalogue } from '../../src/games/rules.ts';
import { test as base, expect, ROOT, state, untilPlaying } from './support/page.ts';
import { staticHost } from './support/static-host.ts';
import { goOn, play } from './support/stored.ts';

/** What Chromium logs when its own check for a changed worker finds the host gone. */
const UPDATE_CHECK_FAILED = 'An unknown error occurred when fetching the script.';

const test = base.extend({
  host: async ({ context, errors }, use) => {
    const host = await staticHost();
    let whileUp: number | undefined;
    const stop = () => {
      whileUp ??= errors.length;
      host.stop();
    };
    await use({ ...host, stop });
    await context.close();
    stop();
    errors.push(...errors.splice(whileUp!).filter((error) => error !== UPDATE_CHECK_FAILED));
  },
});

test.use({
  serviceWorkers: 'allow',
  contextOptions: { reducedMotion: 'reduce' },
  // Chromium holds its checks for a changed worker, and all that queues behind one, until it has
  // finished starting. With no first window it takes minutes to decide that it has.
  launchOptions: { ...launchOptions(), ignoreDefaultArgs: ['--no-startup-window'] },
});

/** Opens `address` in `page`, and waits until the service worker has the whole release. */
async function visit(page, address) {
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

const scriptOf = (page) => page.locator('script[type=module]').getAttribute('src');
const releasesKept = (page) => page.evaluate(async () => (await caches.keys()).length);

test('under a sub-path it asks only for its own files, and is an app', async ({
  context,
  page,
  host,
}) => {
  const asked: string[] = [];
  context.on('request', (request) => asked.push(request.url()));
  await visit(page, `${host.address}?game=maze&seed=7`);
  await untilPlaying(page);
  const browser = await context.newCDPSession(page);
  const { errors, manifest } = await browser.send('Page.getAppManifest');
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  expect([errors, manifest.startUrl]).toEqual([[], host.address]);
  // The test's own profile is a private one, which installs nothing.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect(asked.filter((url) => url.startsWith('http') && !url.startsWith(host.address))).toEqual(
    [],
  );
  expect(host.missed).toEqual([]);
});

test('after one visit every game plays with the host gone', async ({ page, host }) => {
  await visit(page, host.address);
  host.stop();
  for (const game of Object.keys(catalogue)) {
    await page.goto(`${host.address}?game=${game}`);
    await untilPlaying(page);
    expect(await state(page)).toMatchObject({ game });
  }
});

test('a new release takes over, with the save kept and the open tab unbroken', async ({
  context,
  page,
  host,
}) => {
  await visit(page, `${host.address}?game=maze&seed=7`);
  await untilPlaying(page);
  const played = await play(page, 'Space', 'Enter');
  host.release();
  const newer = await context.newPage();
  await newer.goto(host.address);
  expect(await scriptOf(newer)).toContain('-next.js');
  await expect.poll(() => releasesKept(newer)).toBe(2);
  expect(await goOn(newer)).toEqual(played);

  // The overlay's script had not been loaded, and the host no longer has it.
  await page.bringToFront();
  await page.keyboard.press('Backquote');
  await expect(page.getByRole('checkbox', { name: 'robot-move' })).toBeVisible();
  expect(host.missed).toEqual([]);

  await page.close();
  await expect(async () => {
    await newer.reload();
    await expect.poll(() => releasesKept(newer), { timeout: 3000 }).toBe(1);
  }).toPass();
  host.stop();
  await newer.reload();
  expect(await scriptOf(newer)).toContain('-next.js');
  expect(await goOn(newer)).toEqual(played);
});

test('a release that the host goes back to is the one that plays offline', async ({
  page,
  host,
}) => {
  await visit(page, host.address);
  const first = await scriptOf(page);
  const names = () => page.evaluate(() => caches.keys());
  const [firstCache] = await names();
  host.release();
  await page.reload();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  host.rollBack();
  await expect(async () => {
    await page.reload();
    await expect.poll(names, { timeout: 3000 }).toEqual([firstCache]);
  }).toPass();
  host.stop();
  await page.reload();
  expect(await scriptOf(page)).toBe(first);
  await expect(page.getByRole('button', { name: /^Play/ })).toBeVisible();
});

for (const route of ['/', '/?game=maze']) {
  test(`${route} loads at most 257 kB of gzipped script before the maze's first frame`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.addInitScript(() => {
      const { prototype } = WebGL2RenderingContext;
      const clear = Object.getOwnPropertyDescriptor(prototype, 'clear')!.value;
      prototype.clear = function (mask) {
        window.loadedFirst ??= performance.getEntriesByType('resource').map(({ name }) => name);
        clear.call(this, mask);
      };
    });
    await page.goto(route);
    const loaded = await (await page.waitForFunction(() => window.loadedFirst)).jsonValue();
    const scripts = [...new Set<string>(loaded)].filter((url) => url.endsWith('.js'));
    const files = scripts.map((url) =>
      readFileSync(path.join(ROOT, 'dist/site', new URL(url).pathname)),
    );
    const bytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
    console.log(`${route}: ${bytes} bytes of gzipped script before the first frame`);
    expect(files.some((file) => file.includes('WebGLRenderer'))).toBe(true);
    expect(bytes).toBeLessThanOrEqual(257_000);
  });
}
