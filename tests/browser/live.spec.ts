// Saving a level reloads it in the page: under `voltmaze play`, and in development.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, ROOT, serve, state, test, untilPlaying } from './support/page.ts';

const level = (row: string) =>
  JSON.stringify({ map: [row], rules: { moveChance: 0, shootChance: 0 } });
const stops: (() => unknown)[] = [];

/** The test's own file `name`, with `text` in it. */
function save(name: string, text: string) {
  const file = test.info().outputPath(name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}

async function play(...args: string[]) {
  const { address, stop } = await serve(...args);
  stops.push(stop);
  return address;
}

/** Starts Vite on a copy of the project, and gives its address. */
async function develop() {
  const cwd = test.info().outputPath('project');
  const parts = [
    'src',
    'scripts',
    'assets',
    'levels',
    'public',
    'bench',
    'index.html',
    'package.json',
    'tsconfig.json',
    'vite.config.ts',
  ];
  for (const part of parts)
    cpSync(path.join(ROOT, part), path.join(cwd, part), { recursive: true });
  const script = `
    const options = { cacheDir: 'cache', logLevel: 'error', server: { host: '127.0.0.1', port: 0, fs: { strict: false } } };
    const server = await (await import('vite')).createServer(options);
    console.log((await server.listen()).resolvedUrls.local[0]);`;
  const vite = spawn(process.execPath, ['--input-type=module', '-e', script], {
    cwd,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  stops.push(() => vite.kill());
  return String((await once(vite.stdout, 'data'))[0]).trim();
}

test.use({ serviceWorkers: 'allow', viewport: { width: 640, height: 480 } });

test.afterEach(async ({ page }) => {
  await page.close();
  for (const stop of stops.splice(0)) await stop();
});

test('a saved file reloads, and a mistake is shown over the last good level', async ({ page }) => {
  const file = save('room.txt', level('P...R'));
  await page.goto(await play(file));
  await expect.poll(() => state(page)).toMatchObject({ tick: 0, robots: [{ x: 4 }] });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.keyboard.press('ArrowRight');

  save('room.txt', 'P..\n.<R');
  await expect(page.getByRole('alert')).toContainText(
    'room.txt:2:2: "<" (×1) is not a grid symbol',
  );
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => state(page)).toMatchObject({ tick: 2, player: { x: 2 } });

  // Many editors save to another name, and then rename.
  renameSync(save('room.tmp', 'P.....R'), file);
  await expect.poll(() => state(page)).toMatchObject({ tick: 0, robots: [{ x: 6 }] });
  await expect(page.getByRole('alert')).toHaveCount(0);

  save('room.txt', '{ "game": "duel" }');
  await expect.poll(() => state(page)).toMatchObject({ game: 'duel' });
  await page.goto(`${page.url()}?game=maze`);
  await expect.poll(() => state(page)).toMatchObject({ game: 'maze', robots: { length: 6 } });
});

test('a save keeps the overlay and its switches, and leaves another game alone', async ({
  page,
}) => {
  const address = await play(save('room.txt', level('P...R')));
  await page.goto(address);
  await untilPlaying(page);
  await page.keyboard.press('`');
  const collision = page.getByRole('checkbox', { name: 'collision' });
  await collision.uncheck();
  save('room.txt', level('P.R'));
  await expect.poll(() => state(page)).toMatchObject({ robots: [{ x: 2 }] });
  await expect(collision).not.toBeChecked();

  const listening = page.waitForResponse('**/live');
  await page.goto(`${address}?game=treasure`);
  await listening;
  await untilPlaying(page);
  save('room.txt', level('P..R'));
  await expect(page.getByText('The level has changed')).toBeVisible();
  expect((await state(page)).game).toBe('treasure');
});

test('in a folder, the page goes to the level that was saved or added', async ({ page }) => {
  save('campaign/1.json', level('P.R'));
  const folder = path.dirname(save('campaign/2.csv', 'P,,,E'));
  await page.goto(`${await play(folder, '--legend', 'E=robot')}?level=2`);
  await expect.poll(() => state(page)).toMatchObject({ level: 2, robots: [{ x: 3 }] });
  save('campaign/10.txt', 'P....R');
  await expect.poll(() => state(page)).toMatchObject({ level: 3, robots: [{ x: 5 }] });
  save('campaign/1.json', level('R.P'));
  await expect.poll(() => state(page)).toMatchObject({ level: 1, robots: [{ x: 0 }] });
});

test(
  'in development, a new file joins the campaign and a mistake is shown',
  { tag: '@soak' },
  async ({ page }) => {
    const address = await develop();
    const listening = page.waitForResponse('**/live', { timeout: 120_000 });
    await page.goto(`${address}?game=maze&seed=7`, { timeout: 120_000 });
    await listening;
    await untilPlaying(page);
    save('project/levels/maze/11-new.txt', 'P.?');
    await expect(page.getByRole('alert')).toContainText('11-new.txt:1:3');
    expect(await state(page)).toMatchObject({ level: 1 });
    save('project/levels/maze/11-new.txt', 'P.R');
    await expect.poll(() => state(page)).toMatchObject({ level: 11, robots: [{ x: 2 }] });
    await expect(page.getByRole('alert')).toHaveCount(0);
  },
);
