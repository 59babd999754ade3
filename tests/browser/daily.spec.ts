// The Daily: the day's one ranked run, practice, the streak, and the days when it was Endless.
import { readFileSync } from 'node:fs';
import { walkToDefeat } from './support/maze.ts';
import {
  button,
  dropFile,
  expect,
  expectAccessible,
  openHome,
  state,
  test,
  undoRanked,
  untilPlaying,
} from './support/page.ts';
import { goOn, keysOn, play } from './support/stored.ts';

test.use({
  contextOptions: { reducedMotion: 'reduce' },
  permissions: ['clipboard-read', 'clipboard-write'],
});

async function openHomeAt(page, time: string) {
  await page.clock.setFixedTime(time);
  await openHome(page);
}

async function startDaily(page) {
  await button(page, 'Daily').click();
  await expect(page.locator('[data-message=daily]')).toContainText(
    'first run that you finish ranks',
  );
}

async function copied(page) {
  await button(page, 'Copy result').click();
  await expect(page.getByText('Copied')).toBeVisible();
  return (await page.evaluate(() => navigator.clipboard.readText())).split(/\r?\n/);
}

test("only a day's first finished run ranks, and days in a row make a streak", async ({ page }) => {
  const daily = button(page, 'Daily');
  const ending = page.locator('.ending');
  await openHomeAt(page, '2031-02-28T12:00:00Z');
  await startDaily(page);
  await play(page, 'Space');
  await undoRanked(page);
  await walkToDefeat(page);
  await expect(ending).toContainText('Streak: 1 day. Next Daily in 12h 00m. Until then, runs are');

  await openHomeAt(page, '2031-03-01T21:30:00Z');
  await expect(daily).toContainText(/One ranked run.*Ends in 2h 30m\s1-day streak/);
  await startDaily(page);
  await walkToDefeat(page);
  await expect(ending).toContainText('Number 1 on this device');
  const { score } = await state(page);
  const result = await copied(page);
  expect([result[0], result[3]]).toEqual(['Voltmaze Daily 2031-03-01', '🔥 2 days in a row']);
  const ranked = await keysOn(page, 'scores');
  expect(ranked).toHaveLength(1);

  await openHome(page);
  await expect(daily).toContainText(new RegExp(`Scored ${score}Next in 2h 30m\\s2-day streak`));
  await daily.click();
  expect(await copied(page)).toEqual(result);
  await expectAccessible(page);
  await button(page, 'Practice').click();
  await expect(page.locator('[data-message=daily]')).toContainText('Practice');
  await expect(page.locator('.badge')).toHaveText('Practice');
  await play(page, 'Space');
  await walkToDefeat(page);
  await expect(ending).toContainText('Unranked: this run is practice');
  await expect(page.getByRole('button', { name: /^Submit/ })).toHaveCount(0);
  expect((await copied(page)).at(-1)).toBe('Practice');
  expect(await keysOn(page, 'scores')).toEqual(ranked);

  await openHomeAt(page, '2031-03-03T00:00:00Z');
  await expect(daily).toHaveText('DailyOne ranked runEnds in 24h 00m');
});

test('a Daily from when it was Endless is still listed, watched and continued', async ({
  page,
}) => {
  await openHomeAt(page, '2026-12-31T20:00:00Z');
  const file = new URL('../fixtures/endless-daily/export.json', import.meta.url);
  await dropFile(page, readFileSync(file, 'utf8'), 'export.json');
  await expect(page.getByText(/^Imported/)).toBeVisible();
  await button(page, 'Ranking').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Daily' }).click();
  await button(page, 'This device').click();
  await button(page, 'Watch Early').click();
  await untilPlaying(page);
  await expect(page.getByRole('heading', { name: 'You lose' })).toBeVisible();
  expect((await state(page)).hash).toBe('80b35cf91a64bcf6');

  await openHome(page);
  expect(await goOn(page)).toMatchObject({ hash: 'd3a0dd3b1f88d397', room: [83, 49] });
  await expect(page.locator('.badge')).toContainText('Unranked');
  await walkToDefeat(page);
  await expect(page.locator('.ending')).toContainText("Today's Daily is waiting");
});
