// Packs in the page: opening them in every way, their picker, and what stays on the device.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { stat } from './support/maze.ts';
import {
  button,
  downloaded,
  dropFile,
  expect,
  pickFiles,
  serve,
  state,
  test,
  untilPlaying,
} from './support/page.ts';
import { card, corridor, press } from './support/puzzles.ts';

test.use({ viewport: { width: 640, height: 720 } });

const LEVELS = [2, 3, 4, 5, 6, 7, 8].map((turns) =>
  corridor(turns, { chapter: turns < 4 ? 'Short' : '<i>Long</i>' }),
);
const PACK = { format: 1, name: '<b>Walks</b>', author: 'A & B', levels: LEVELS };

test('a pack stays with its progress, through a reordering, a link and an export', async ({
  page,
  friend,
}) => {
  await page.goto('/');
  await dropFile(page, JSON.stringify(PACK));
  await untilPlaying(page);
  await press(page, 'ArrowRight', 2);
  await button(page, 'All puzzles').click();
  await expect(page.getByRole('heading')).toHaveText([PACK.name, 'Short1/2', '<i>Long</i>0/5']);
  await expect(card(page, 6)).toBeEnabled();
  await expect(card(page, 7)).toBeDisabled();
  await button(page, 'Share').click();
  await expect(page.getByLabel('Link')).toHaveValue(/#level=/);
  const link = await page.getByLabel('Link').inputValue();

  await page.reload();
  const renamed = LEVELS.toReversed().map((level) => ({ ...level, name: 'New name' }));
  await dropFile(page, JSON.stringify({ levels: renamed }), 'backwards.json');
  await expect(card(page, 7)).toContainText('Best 2');
  await button(page, 'Back').click();
  await expect(button(page, 'Continue')).toHaveCount(0);
  await button(page, 'Settings').click();
  const file = await downloaded(page, () => button(page, 'Export data').click());

  await friend.goto(link);
  await expect(friend.getByRole('heading', { name: 'Walk 2' })).toBeVisible();
  await friend.reload();
  await dropFile(friend, readFileSync(await file.path(), 'utf8'));
  await expect(friend.getByText(/^Imported 1 pack and/)).toBeVisible();
  await button(friend, 'Packs').click();
  await expect(friend.getByText('Voltmaze, 1 of 7 solved')).toHaveCount(2);
  await button(friend, 'Delete').last().click();
  await button(friend, 'Sure?').click();
  await expect(button(friend, 'backwards')).toHaveCount(0);
  await button(friend, PACK.name).click();
  await expect(card(friend, 1)).toContainText('Best 2');
});

test('several files make a pack in name order, and a bad pack says where', async ({ page }) => {
  await page.goto('/');
  const bad = { levels: [LEVELS[0], { ...LEVELS[1], parr: 3 }] };
  await dropFile(page, JSON.stringify(bad), 'bad.json');
  await expect(page.getByText(/^bad\.json:1:\d+: level 2 "Walk 3": unknown key/)).toBeVisible();
  await page.locator('.notice').getByRole('button').click();

  const files = { '10.json': '{"game":"snake"}', 'README.md': 'Hi', '9.json': '{"game":"snake"}' };
  await pickFiles(button(page, 'Open a file'), files);
  await untilPlaying(page);
  expect(await state(page)).toMatchObject({ game: 'snake', level: 1 });
  await page.reload();
  await button(page, 'Packs').click();
  await expect(button(page, '9 and 1 more')).toBeFocused();
  await press(page, 'Enter');
  await button(page, 'Level 2: 10').click();
  await untilPlaying(page);
  expect(await state(page)).toMatchObject({ game: 'snake', level: 2 });
});

test('voltmaze play reloads the level of a pack that was saved', async ({ page }) => {
  const folder = mkdtempSync(path.join(tmpdir(), 'voltmaze-'));
  const save = (levels) =>
    writeFileSync(path.join(folder, 'pack.json'), JSON.stringify({ ...PACK, levels }));
  save(LEVELS);
  const { address, stop } = await serve(path.join(folder, 'pack.json'));
  try {
    await page.goto(address);
    await expect(stat(page, 'par')).toHaveText('2');
    save(LEVELS.with(2, corridor(9)));
    await expect(stat(page, 'par')).toHaveText('9');
    expect((await state(page)).level).toBe(3);
    await press(page, 'Escape');
    await button(page, 'All puzzles').click();
    await expect(page.getByRole('heading', { name: PACK.name })).toBeVisible();
    await page.close();
  } finally {
    await stop();
    rmSync(folder, { recursive: true });
  }
});
