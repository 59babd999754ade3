// Saved games through reloads, a second tab, new games and corrected rules.
import { botMoves } from './support/maze.ts';
import { expect, openGame, state, test } from './support/page.ts';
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
    const before = await play(page, ...keys);
    await page.reload();
    expect(await goOn(page)).toEqual(before);
  }
  expect((await state(page)).tick).toBe(3);
  expect((await play(page, 'y')).tick).toBe(4);
  expect((await play(page, 'z', 'z', 'z', 'z')).hash).toBe(start.hash);
  expect(await keysOn(page, 'saves')).toHaveLength(1);
});

/** Ways to leave a page. A busy Chromium skips `pagehide`, and a phone may skip `beforeunload`. */
const DEPARTURES = {
  'as usual': { skipped: [], sent: [] },
  'with no pagehide': { skipped: ['pagehide'], sent: [] },
  'with no beforeunload': { skipped: ['beforeunload'], sent: ['pagehide'] },
};

for (const [how, { skipped, sent }] of Object.entries(DEPARTURES)) {
  test(`turns that still wait for the database are kept when the tab is left ${how}`, async ({
    page,
    context,
  }) => {
    await openGame(page, 'game=maze&seed=7');
    for (const type of skipped) {
      await page.evaluate(`addEventListener('${type}', (e) => e.stopImmediatePropagation(), true)`);
    }
    const other = await context.newPage();
    await other.goto('/');
    const release = await keepDatabaseBusy(other);
    const played = await play(page, 'Space', 'Enter');
    for (const type of sent) await page.evaluate(`dispatchEvent(new Event('${type}'))`);
    await page.goto('about:blank');
    await release();
    await page.goto('/');
    expect(await goOn(page)).toEqual(played);
    await expect.poll(() => savedHashes(page)).toEqual([played.hash]);
    expect(await page.evaluate('localStorage.length')).toBe(0);
  });
}

test('a tab that is not left after all hands no old turn to another', async ({ page, context }) => {
  await openGame(page, 'game=maze&seed=7');
  const other = await context.newPage();
  await other.goto('/');
  const release = await keepDatabaseBusy(other);
  const notes = () => page.evaluate('Object.values(localStorage).join()');
  const first = await play(page, 'Space');
  await page.evaluate(`dispatchEvent(new Event('beforeunload'))`);
  expect(await notes()).toContain(first.hash);
  const second = await play(page, 'Enter');
  expect(await notes()).toContain(second.hash);
  await release();
  await expect.poll(notes).toBe('');
  expect(await savedHashes(page)).toEqual([second.hash]);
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
