// The editor's frame: playing, sharing, drafts and files.
import { readFileSync } from 'node:fs';
import {
  board,
  draft,
  drag,
  editLevel,
  enter,
  expectMap,
  openEditor,
  openFiles,
  playDraft,
  saveDraft,
  shareLink,
  test,
  textBox,
} from './support/editor.ts';
import {
  button,
  cli,
  dropFile,
  expect,
  expectAccessible,
  state,
  untilPlaying,
} from './support/page.ts';

const NAME = '<img src=x onerror=alert(1)> & "Ünï"';

/** Wins the level that is drawn below, in `page`. */
async function win(page) {
  await untilPlaying(page);
  for (const key of ['Space', 'Enter', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft'])
    await page.keyboard.press(key);
  await expect(page.getByRole('dialog')).toContainText(/You win|Victory/i);
  expect(await state(page)).toMatchObject({ status: 'won', score: 10 });
}

test('a level is drawn, won, shared, and won again from its link in a clean profile', async ({
  page,
  friend,
}) => {
  await openEditor(page);
  await drag(page, [5, 5], [5, 9]);
  await button(page, 'Robot').click();
  await drag(page, [4, 7]);
  await enter(page, 'Name', NAME);
  await enter(page, 'Move chance', '0');
  await enter(page, 'Shoot chance', '0');
  await page.keyboard.press('F2');
  await win(page);
  await page.keyboard.press('F2');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(NAME);
  await expect(button(page, 'Undo')).toBeEnabled();

  const link = await shareLink(page);
  await expect(page.getByRole('alert')).toContainText('only works on this machine');
  await expectAccessible(page);
  await friend.goto(link);
  await untilPlaying(friend);
  expect((await state(friend)).map[5]).toBe('#....#.............#');
  await expect(friend.getByText(NAME).first()).toBeAttached();
  await win(friend);
  for (const tab of [page, friend]) await expect(tab.locator('img[src=x]')).toHaveCount(0);
});

test('a public address ends the warning, and a level too large for a link is offered as a file', async ({
  page,
}) => {
  await openEditor(page);
  await button(page, 'Share').click();
  await page.getByLabel('Public address').fill('example.org/arcade/');
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(
    /^https:\/\/example\.org\/arcade\/#level=/,
  );
  await expect(page.getByRole('alert')).toBeHidden();
  await page.keyboard.press('Escape');
  await textBox(page).fill('{ "scatter": { "width": 900, "height": 900, "wallChance": 0.3 } }');
  await expect(page.getByLabel('Width')).toHaveValue('900');
  await board(page).click({ position: { x: 30, y: 30 } });
  await board(page).press('Delete');
  await button(page, 'Share').click();
  await expect(page.getByRole('alert')).toContainText('over the limit of 64 KiB');
  const file = await saveDraft(page, () => button(page, 'Download the file').click());
  expect(JSON.parse(file.text).map).toHaveLength(900);
});

test("a draft survives a reload, mistakes and all, and two tabs keep each other's edits", async ({
  page,
  context,
}) => {
  await editLevel(page, { map: ['....', '....'] });
  const other = await context.newPage();
  await openEditor(other);
  await drag(other, [0, 0]);
  await expectMap(page, ['#...', '....']);
  await drag(page, [3, 1]);
  await textBox(page).fill('{ "map": ["#...", "...#"], "name": "" }');
  for (const key of ['End', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await page.keyboard.type('The long way round', { delay: 15 });
  for (const tab of [other, page])
    await expect(textBox(tab)).toHaveValue(/#"\], "name": "The long way round" }$/);
  await other.close();
  await page.reload();
  await expectMap(page, ['#...', '...#']);
  await textBox(page).fill('{ "map": ["#.#"],\n  "nmae": "Half done" }');
  await page.reload();
  await expect(page.getByRole('button', { name: /^2:3 .*did you mean "name"/ })).toBeVisible();
  await expect(page.getByText('The text cannot be read')).toBeVisible();
});

test('files open as drafts, and download with a row a line', async ({ page }) => {
  await openEditor(page);
  const commented = '// Mine\n{ "map": ["P.R"], }';
  await openFiles(page, { 'mine.json': commented });
  await expect(textBox(page)).toHaveValue(commented);
  await drag(page, [1, 0]);
  await expect(textBox(page)).toHaveValue(commented.replace('P.R', 'P#R'));
  await openFiles(page, { 'Two Doors.csv': 'w;w;w\r\n@;0;r\r\n1;1;1\r\n' });
  expect(await draft(page)).toMatchObject({ name: 'Two Doors', map: ['###', 'P.R', '###'] });
  const file = await saveDraft(page);
  expect(file.name).toBe('two-doors.json');
  expect(file.text).toContain('\n    "P.R",\n');
  expect(JSON.parse(cli('run', file.path, '--json')).map).toEqual(['###', '...', '###']);
  await button(page, 'Levels').click();
  await button(page, 'Delete Untitled').click();
  await button(page, 'Delete for good Untitled').click();
  await expect(page.getByRole('list', { name: 'Your drafts' }).getByRole('listitem')).toHaveText([
    /Two Doors/,
  ]);
});

test('a dropped level keeps its comments, and its mistakes', async ({ page }) => {
  await openEditor(page);
  for (const text of ['// Mine\n{ "map": ["P.R"], }', '{ "map": ["P.R" "..."] }']) {
    await dropFile(page, text);
    await expect(textBox(page)).toHaveValue(text);
  }
  await dropFile(page, 'P,.,R', 'row.csv');
  await expect(textBox(page)).toHaveValue(/"P\.R"/);
});

for (const [game, file] of [
  ['snake', '02-pillars'],
  ['treasure', '01-clues'],
  ['shooter', '01-first-flight'],
  ['duel', '02-boulder'],
]) {
  test(`a level of ${game} is checked as it is typed, and played`, async ({ page }) => {
    const text = readFileSync(
      new URL(`../../levels/${game}/${file}.json`, import.meta.url),
      'utf8',
    );
    await openEditor(page);
    await dropFile(page, text);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(JSON.parse(text).name);
    await textBox(page).fill(text.replace('"name"', '"nam"'));
    await expect(page.getByRole('list', { name: 'Problems' })).toContainText('did you mean "name"');
    if (game === 'duel') await expectAccessible(page);
    await page.keyboard.press('Control+z');
    expect((await playDraft(page)).game).toBe(game);
    await page.keyboard.press('F2');
    await expect(page.getByText('Ready to play')).toBeVisible();
  });
}

test('typing in a box is saved at once, and is undone and redone as one step', async ({ page }) => {
  await editLevel(page, { map: ['P...R'] });
  const points = page.getByLabel('Robot points');
  await enter(page, 'Lives', '7');
  await points.pressSequentially('55');
  await page.keyboard.press('Control+z');
  await expect(points).toHaveValue('');
  expect((await draft(page)).rules).toEqual({ lives: 7 });
  await page.keyboard.press('Control+y');
  await expect(points).toHaveValue('55');
  await page.getByLabel('Move chance').pressSequentially('0.05');
  await page.getByLabel('Width').press('Control+a');
  await page.keyboard.type('12');
  await page.getByLabel('Hint').click();
  await page.keyboard.type('Go  right');
  await page.reload();
  await expect(page.getByLabel('Hint')).toHaveValue('Go  right');
  expect(await draft(page)).toMatchObject({
    map: ['P...R.......'],
    rules: { lives: 7, robotPoints: 55, moveChance: 0.05 },
  });

  await page.getByLabel('Name', { exact: true }).fill('Typed');
  const file = await saveDraft(page);
  expect(JSON.parse(file.text).name).toBe('Typed');
  await page.getByLabel('Lives', { exact: true }).fill('9');
  expect((await playDraft(page)).lives).toBe(9);
});
