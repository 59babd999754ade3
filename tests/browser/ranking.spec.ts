// Rankings in the page, against the real server: submitting, watching, the outbox, and no server at all.
import path from 'node:path';
import type { Page } from '@playwright/test';
import Database from 'libsql';
import { newFolder, serve, type Server } from '../server/support.ts';
import { fight, nextFight, openMenu } from './support/duel.ts';
import {
  button,
  expect,
  expectAccessible,
  state,
  test,
  undoRanked,
  untilPlaying,
} from './support/page.ts';
import { staticHost } from './support/static-host.ts';

const NAME = '<img src=x> Ada';

const rows = (page: Page) => page.locator('.ranking-table tbody tr');
const status = (page: Page) => page.locator('.score-entry').getByRole('status');

async function open(page: Page, address: string, query: string) {
  await page.goto(`${address}?${query}`);
  await untilPlaying(page);
}

/** Loses the first fight with `seed` at `address`. */
async function lose(page: Page, address: string, seed: number) {
  await open(page, address, `game=duel&seed=${seed}`);
  await fight(page, 's');
}

/** Clears one level at `address`, and loses the next. */
async function scoreOne(page: Page, address: string) {
  await open(page, address, 'game=duel&seed=1');
  await fight(page, 'q');
  await nextFight(page);
  return fight(page, 'e');
}

async function enterName(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
}

async function openRanking(page: Page) {
  await button(page, 'Quit').click();
  await button(page, 'Ranking').click();
}

test.describe('with a server', () => {
  let [data, server]: [string?, Server?] = [];
  const restart = async () =>
    (server = await serve(data, ['--port', new URL(server.address).port]));
  const entries = async () => (await server.call('leaderboard?game=duel')).body.entries;

  test.beforeEach(async () => void (server = await serve((data = newFolder()))));
  test.afterEach(() => server.kill());

  /** Takes out of `errors` the browser's own lines on requests that failed as the test meant them to. */
  function forgive(errors: string[]) {
    errors.splice(0, Infinity, ...errors.filter((line) => !line.startsWith('Failed to load')));
  }

  test('win, lose, submit, see the entry and watch it', async ({ page }) => {
    const { hash } = await scoreOne(page, server.address);
    await expect(page.getByLabel('Your name')).toBeFocused();
    await enterName(page, '   ');
    await expect(page.getByRole('alert')).toContainText('1 to 24 characters');
    await enterName(page, ` ${NAME} `);
    await expect(status(page)).toHaveText('Submitted: number 1 on the leaderboard.');
    await expect(button(page, 'Fight again')).toBeFocused();

    await lose(page, server.address, 2);
    await button(page, `Submit as ${NAME}`).click();
    await expect(status(page)).toHaveText('Submitted. Your best is still number 1.');
    expect(await entries()).toMatchObject([1, 0].map((score) => ({ name: NAME, score })));

    await openRanking(page);
    await expect(page.getByRole('table', { name: /server's leaderboard/ })).toBeVisible();
    await expect(rows(page)).toHaveText([`1${NAME}1Watch`]);
    await expectAccessible(page);
    await button(page, 'Hard').click();
    await expect(page.getByText('No scores yet')).toBeVisible();
    let answer;
    const held = new Promise((resolve) => (answer = resolve));
    await page.route('**/api/leaderboard*', (route) => held.then(() => route.continue()));
    await button(page, 'Normal').click();
    await expect(page.locator('.ranking-empty')).toHaveText('Loading...');
    answer();
    await button(page, `Watch ${NAME}`).click();
    for (const speed of [1, 2, 4]) await button(page, `Speed ×${speed}`).click();
    await expect(button(page, 'Watch again')).toBeVisible({ timeout: 60_000 });
    expect(await state(page)).toMatchObject({ hash, status: 'lost' });
    await button(page, 'Quit').click();
    await expect(rows(page)).toHaveText([`1${NAME}1Watch`]);
  });

  test('a taken name is asked for again, and a run is entered once', async ({ page, errors }) => {
    await server.join('ADA');
    await lose(page, server.address, 3);
    await enterName(page, 'ada');
    await expect(status(page)).toContainText('Someone else on this server is called ada');
    await expect(status(page)).toHaveCSS('color', 'rgb(255, 102, 115)');
    await enterName(page, 'Bea');
    await expect(status(page)).toContainText('Submitted');
    await lose(page, server.address, 3);
    await button(page, 'Submit as Bea').click();
    await expect(status(page)).toContainText('on the leaderboard already');
    await lose(page, server.address, 3);
    await button(page, 'Change name').click();
    await enterName(page, 'Cal');
    await expect(status(page)).toContainText('not ranked: another player sent the very same run');
    expect(await entries()).toMatchObject([{ name: 'Bea' }]);
    forgive(errors);
  });

  test('a name that is refused after the end screen has gone is given up, and that is said', async ({
    page,
    errors,
  }) => {
    await server.join('Ada');
    await scoreOne(page, server.address);
    await enterName(page, 'Bea');
    await expect(status(page)).toContainText('Submitted');
    await lose(page, server.address, 3);
    let answer;
    const held = new Promise((resolve) => (answer = resolve));
    await page.route('**/api/users', (route) => held.then(() => route.continue()));
    await button(page, 'Change name').click();
    await enterName(page, 'Ada');
    await button(page, 'Fight again').click();
    await expect(page.locator('.duel-name').first()).toHaveText('Ada');
    answer();
    await expect(page.getByRole('alert')).toContainText('Your score was not sent. Someone else');
    await expect(page.locator('.duel-name').first()).toHaveText('Bea');

    await openMenu(page, server.address);
    await button(page, 'Ranking').click();
    await button(page, 'This device').click();
    await button(page, 'Send Bea').click();
    await page.keyboard.press('Enter');
    await expect(page.locator('.ranking-beneath')).toContainText('Your best is still number 1.');
    forgive(errors);
  });

  test(
    'a score waits for the server, even one that has forgotten the name',
    { tag: '@soak' },
    async ({ page, errors }) => {
      await page.clock.install();
      await lose(page, server.address, 4);
      await enterName(page, 'Cy');
      await expect(status(page)).toContainText('Submitted');
      await lose(page, server.address, 5);
      await server.kill();
      await button(page, 'Submit as Cy').click();
      await expect(status(page)).toContainText('Your score is waiting');
      data = newFolder();
      await restart();
      await page.clock.fastForward(10_000);
      await expect(status(page)).toContainText('Submitted: number 1', { timeout: 40_000 });
      expect(await entries()).toMatchObject([{ name: 'Cy' }]);
      forgive(errors);
    },
  );

  test(
    'a server that starts on a locked database ranks once the lock is lifted',
    { tag: '@soak' },
    async ({ page, errors }) => {
      await server.join('Fay');
      await server.kill();
      const holder = new Database(path.join(data, 'leaderboard.db'));
      holder.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE');
      await restart();
      await openMenu(page, server.address);
      await button(page, 'Ranking').click();
      await expect(page.locator('.ranking')).toContainText('The server is away');
      holder.exec('ROLLBACK; PRAGMA locking_mode = NORMAL; SELECT count(*) FROM users');
      holder.close();
      await button(page, 'Hard').click();
      await expect(page.locator('.ranking')).toContainText("This is the server's leaderboard");
      forgive(errors);
    },
  );

  test.describe('and offline play', () => {
    test.use({ serviceWorkers: 'allow' });

    test(
      'a score made with the server away is sent on a later visit',
      { tag: '@soak' },
      async ({ page, errors }) => {
        await open(page, server.address, 'game=duel');
        await page.waitForFunction(() => navigator.serviceWorker.controller);
        await server.join('Dee');
        await server.kill();
        await lose(page, server.address, 6);
        await enterName(page, 'Dee');
        await expect(status(page)).toContainText('Your score is waiting');
        await openRanking(page);
        await expect(page.getByRole('table', { name: /is away.*this device/ })).toContainText(
          'Dee',
        );
        await expect(page.getByText('1 score is waiting')).toBeVisible();

        await page.goto('about:blank');
        await restart();
        await openMenu(page, server.address);
        await expect(page.getByRole('alert')).toContainText('Choose another name in the ranking');
        await button(page, 'Ranking').click();
        await enterName(page, 'Dee II');
        await expect(page.getByRole('table', { name: /server's/ })).toContainText('Dee II');
        forgive(errors);
      },
    );
  });

  test('a run that used undo says why it is unranked, and is not kept', async ({ page }) => {
    await open(page, server.address, 'game=duel&seed=7');
    await page.keyboard.press('s');
    await undoRanked(page);
    await fight(page, 's');
    await expect(page.locator('.score-entry')).toHaveText('Unranked: this run used undo.');
    await openRanking(page);
    await button(page, 'This device').click();
    await expect(page.locator('.ranking')).toContainText(/on this device.*No scores yet/);
  });

  for (const game of ['maze', 'snake']) {
    test(`the server takes a run of ${game} from the page`, async ({ page }) => {
      await open(page, server.address, `game=${game}&seed=3`);
      while ((await state(page)).status === 'playing') await page.keyboard.press('ArrowUp');
      await enterName(page, 'Eve');
      await expect(status(page)).toContainText('Submitted');
      const { score } = await state(page);
      expect((await server.call(`leaderboard?game=${game}`)).body.entries).toMatchObject([
        { score },
      ]);
    });
  }
});

test('a static host is asked nothing, and the device keeps a ranking with names', async ({
  page,
}) => {
  const host = await staticHost();
  await lose(page, host.address, 2);
  await expect(status(page)).toHaveText('Number 1 on this device.');
  await scoreOne(page, host.address);
  await expect(status(page)).toContainText('A new best!');
  await enterName(page, NAME);
  await expect(rows(page)).toHaveText([`1${NAME}1`, '2Player0']);

  await openMenu(page, host.address);
  await button(page, 'Ranking').click();
  await expect(page.getByRole('table', { name: /ranking on this device/ })).toBeVisible();
  await expect(rows(page)).toContainText([NAME, 'Player']);
  await page.getByRole('dialog').getByRole('button', { name: 'Snake' }).click();
  await expect(page.getByText('No scores yet')).toBeVisible();
  await page.getByRole('dialog').getByRole('button', { name: 'RPS Hero' }).click();
  await button(page, 'Watch Player').click();
  await expect(page.locator('[data-badge=recording]')).toBeVisible();
  expect(host.missed).toEqual([]);
  host.stop();
});
