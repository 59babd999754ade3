// Saved games through reloads, a second tab, new games and corrected rules.
import { botMoves, FROZEN } from './support/maze.ts';
import {
  button,
  expect,
  openGame,
  openLevel,
  openMazeMenu,
  state,
  test,
  undoRanked,
} from './support/page.ts';
import {
  changeRecord,
  goOn,
  keepDatabaseBusy,
  keysOn,
  play,
  savedHashes,
} from './support/stored.ts';

const sorted = (...states) => states.map(({ hash }) => hash).sort((a, b) => a.localeCompare(b));

const KEYS = { up: 'w', down: 's', left: 'a', right: 'd', fire: 'Space', wait: 'Enter' };

test.use({ viewport: { width: 640, height: 480 } });

test('a reload at any turn loses nothing, and undo still reaches the start', async ({ page }) => {
  await openGame(page, 'game=maze&seed=7');
  const start = await state(page);
  for (const keys of [[], ['Space'], ['Enter', 'Space', 'Enter'], ['z']]) {
    await (keys[0] === 'z' ? undoRanked(page) : play(page, ...keys));
    const before = await state(page);
    await page.reload();
    expect(await goOn(page)).toEqual(before);
  }
  expect((await state(page)).tick).toBe(3);
  expect((await play(page, 'y')).tick).toBe(4);
  expect((await play(page, 'z', 'z', 'z', 'z')).hash).toBe(start.hash);
  expect(await keysOn(page, 'saves')).toHaveLength(1);
});

const notes = (page) =>
  page.evaluate('Object.keys(localStorage).filter((key) => key.includes("handover"))');

for (const [what, level] of Object.entries({
  'a small world': { map: ['P......', '#######', '......R'], rules: FROZEN },
  'a large world': {
    scatter: { width: 320, height: 320, wallChance: 0 },
    robots: 21_000,
    rules: FROZEN,
  },
})) {
  test(`${what} and a setting survive a tab that closes with no warning before they are written`, async ({
    page,
    context,
  }) => {
    const tab = await context.newPage();
    await page.goto('/');
    await tab.addInitScript(`for (const type of ['beforeunload', 'pagehide', 'visibilitychange'])
      addEventListener(type, (event) => event.stopImmediatePropagation(), true)`);
    await openLevel(tab, level);
    const first = await play(tab, 'Enter', 'Space');
    await expect.poll(() => savedHashes(page)).toEqual([first.hash]);
    await tab.reload();
    await goOn(tab);
    const release = await keepDatabaseBusy(page);
    for (const key of ['z', 'Enter', 'Enter', 'Space', 'z', 'm']) {
      await play(tab, key);
      await expect(tab.locator('.seeking')).toHaveCount(0);
    }
    const { hash } = await state(tab);
    await tab.close();
    await release();
    await page.reload();
    expect(await goOn(page)).toMatchObject({ hash, tick: 3 });
    await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
    const redone = await play(page, 'y');
    expect(redone.tick).toBe(4);
    await expect.poll(() => savedHashes(page)).toEqual([redone.hash]);
    await expect.poll(() => notes(page)).toEqual([]);
  });
}

test("a mode's button offers its saved run, and undo takes back a restart", async ({ page }) => {
  await openGame(page, 'game=maze&mode=endless&seed=7');
  const endless = await play(page, 'Space', 'Space');
  await openGame(page, 'game=duel&seed=7');
  await play(page, 'q');
  await openMazeMenu(page);
  await button(page, 'Endless').click();
  await expect(page.getByRole('dialog')).toContainText('Endless, room 1');
  await page.keyboard.press('Enter');
  await expect.poll(() => state(page)).toEqual(endless);
  await page.keyboard.press('Escape');
  await button(page, 'Restart').click();
  await expect.poll(async () => (await state(page))?.tick).toBe(0);
  await page.keyboard.press('z');
  await expect.poll(() => state(page)).toEqual(endless);
});

test('a reload on a won level keeps the win, and the next level follows', async ({ page }) => {
  await openGame(page, 'game=maze&seed=7');
  const moves = await botMoves({ seed: 7 });
  const won = await play(page, ...moves.map((move) => KEYS[move]));
  expect(won.status).toBe('won');
  await page.reload();
  expect(await goOn(page)).toEqual(won);
  await page.getByRole('button', { name: /Next/ }).click();
  await expect.poll(() => state(page)).toMatchObject({ level: 2, tick: 0, score: won.score });
});

test('two tabs that go on from one save each keep their own game', async ({ page, context }) => {
  await openGame(page, 'game=maze&seed=7');
  const shared = await play(page, 'Space');
  const other = await context.newPage();
  await other.goto('/');
  expect((await goOn(other)).hash).toBe(shared.hash);
  for (let turn = 0; turn < 3; turn++) {
    const states = [await play(page, 'Space'), await play(other, 'Enter')];
    await expect.poll(() => savedHashes(page)).toEqual(sorted(...states));
  }
});

test('a new game keeps the unfinished one, even from a tab that saw it unplayed', async ({
  page,
  context,
}) => {
  await openGame(page, 'game=maze&seed=7');
  const other = await context.newPage();
  await other.goto('/');
  await expect(other.getByRole('button', { name: /^Continue/ })).toBeVisible();
  const first = await play(page, 'Space', 'Space');
  await other.getByRole('button', { name: /^Play/ }).click();
  await other.waitForFunction(() => window.voltmaze.state());
  const second = await play(other, 'Space');
  await expect.poll(() => savedHashes(page)).toEqual(sorted(first, second));
});

test('games that were never played neither pile up nor take over Continue', async ({ page }) => {
  await page.addInitScript('window.asked = 0; navigator.storage.persist = async () => ++asked');
  await openGame(page, 'game=maze&seed=7');
  expect(await page.evaluate('asked')).toBe(0);
  const played = await play(page, 'Space', 'Space');
  expect(await page.evaluate('asked')).toBe(1);
  await openGame(page, 'game=maze&seed=8');
  await openGame(page, 'game=maze&seed=9');
  const latest = await state(page);
  await expect.poll(() => savedHashes(page)).toEqual(sorted(played, latest));
  await page.reload();
  expect(await goOn(page)).toEqual(played);
});

test('a save from other rules opens from its checkpoint, and plays on', async ({ page }) => {
  await openGame(page, 'game=maze&seed=7');
  const before = await play(page, 'Space', 'Enter', 'Space');
  await page.reload();
  const [key] = await keysOn(page, 'runs');
  // Under today's rules, these moves and this hash no longer lead to the checkpoint.
  const changes = `{ rulesVersion: 999, inputs: ['wait*3'], hash: 'of other rules' }`;
  await changeRecord(page, key, `(run) => (Object.assign(run.value.recording, ${changes}), run)`);
  expect(await goOn(page)).toEqual(before);
  const after = await play(page, 'Enter');
  await page.reload();
  expect(await goOn(page)).toEqual(after);
});
