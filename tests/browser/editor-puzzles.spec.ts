// The editor's pieces, its solver and its packs.
import { readFileSync } from 'node:fs';
import {
  board,
  button,
  draft,
  drag,
  editLevel,
  enter,
  expectMap,
  openEditor,
  textBox,
} from './support/editor.ts';
import {
  cli,
  downloaded,
  dropFile,
  expect,
  expectAccessible,
  state,
  test,
  untilPlaying,
} from './support/page.ts';

test.use({ viewport: { width: 1280, height: 720 } });

const solver = (page) => page.getByRole('region', { name: 'Solver' });
const levels = (page) =>
  page.getByRole('list', { name: 'Levels of the pack' }).getByRole('listitem');

test('pieces are drawn, mirrored and invented, and a refused mix is explained', async ({
  page,
}) => {
  await editLevel(page, { map: ['.......', '...P...'], puzzle: true });
  await button(page, 'Slash').click();
  await page.keyboard.press('x');
  await drag(page, [0, 0]);
  await expectMap(page, ['/.....L', '...P...']);
  await page.keyboard.press('x');

  await button(page, 'Crate').click();
  await button(page, 'New piece').click();
  const form = page.getByRole('dialog');
  await form.getByLabel('Explodes').check();
  await expect(form.getByText(/"explodes" needs "hp"/)).toBeVisible();
  await expect(button(page, 'Add piece')).toBeDisabled();
  await expectAccessible(page);
  await form.getByLabel('Hp', { exact: true }).check();
  await form.getByLabel('Name').fill('Keg');
  await form.getByLabel('Letter').fill('🧨');
  await form.getByRole('button', { name: 'barrel' }).click();
  await form.getByLabel('Colour', { exact: true }).fill('#00ff88');
  await enter(page, 'Hp value', '3');
  await drag(page, [5, 1]);
  await enter(page, 'Width', '6');
  await page.reload();
  await expectMap(page, ['/.....', '...P.🧨']);
  expect((await draft(page)).pieces).toEqual({
    '/': 'slash',
    '🧨': { like: 'crate', explodes: true, hp: 3, name: 'Keg', look: 'barrel', colour: '#00ff88' },
  });
  await page.keyboard.press('F2');
  await untilPlaying(page);
  expect((await state(page)).pieces).toContainEqual(
    expect.objectContaining({ x: 5, y: 1, letter: '🧨', hp: 3 }),
  );
});

test('a puzzle is solved as it is drawn, and its solution is stepped, stored and flagged', async ({
  page,
}) => {
  await editLevel(page, { map: ['######', '#P....', '######'], robots: 0 });
  await button(page, 'Make it a puzzle').click();
  await expect(solver(page)).toContainText('Solvable in 5 turns');
  await button(page, 'Write par and solution').click();
  expect(await draft(page)).toMatchObject({ par: 5, solution: 'right*5' });

  await button(page, 'Watch solution').click();
  await expect(page.getByText('Turn 5 of 5: right')).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await button(page, 'Step back').click();
  await expect(page.getByText('Turn 3 of 5')).toBeVisible();
  await button(page, 'Step forward').click();
  await expect(page.getByText('Turn 4 of 5')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await button(page, 'Pit').click();
  await drag(page, [4, 1]);
  await expect(solver(page)).toContainText('Cannot be won');
  await expect(solver(page)).toContainText(/Broken solution.*loses on turn 3/);
  await page.keyboard.press('Control+z');
  await expect(solver(page)).toContainText('Solvable in 5 turns');
  await expect(solver(page)).not.toContainText('Broken');
});

test('a pack is arranged with undo, kept, saved, played and shared', async ({ page, browser }) => {
  await editLevel(page, { name: 'One', puzzle: true, map: ['####', '#P..', '####'] });
  await button(page, 'Make a pack').click();
  await enter(page, 'Pack name', '<b>Mine</b>');
  await button(page, 'Copy').click();
  await enter(page, 'Rename level', 'Two');
  await button(page, 'Pit').click();
  await drag(page, [2, 1]);
  await button(page, 'Add').click();
  await textBox(page).fill('{ "map": [');
  await expect(levels(page)).toHaveText([
    /One.*Solvable in 3 turns/,
    /Two.*Cannot be won/,
    /problem/,
  ]);
  await expectAccessible(page);

  await page.reload();
  await expect(textBox(page)).toHaveValue('{ "map": [');
  await button(page, 'Delete').click();
  await button(page, 'Earlier').click();
  await expect(levels(page)).toHaveText([/Two/, /One/]);
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expect(levels(page)).toHaveText([/One/, /Two/, /problem/]);
  await button(page, 'Share').click();
  await expect(page.getByText(/Mend level 3 before you share/)).toBeVisible();
  await button(page, 'Delete').click();
  await levels(page).first().dragTo(levels(page).last());
  await expect(levels(page)).toHaveText([/Two/, /One/]);

  const file = await downloaded(page, () => page.keyboard.press('Control+s'));
  expect(JSON.parse(readFileSync(await file.path(), 'utf8')).name).toBe('<b>Mine</b>');
  expect(cli('solve', await file.path(), '--json')).toMatch(
    /"Two".*unsolvable.*\n.*"One".*"solved"/,
  );
  await page.keyboard.press('F2');
  await untilPlaying(page);
  expect(await state(page)).toMatchObject({ level: 2, status: 'playing' });
  await page.keyboard.press('F2');

  await button(page, 'Share').click();
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/#level=1\./);
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  const friend = await browser.newPage({ serviceWorkers: 'block' });
  await openEditor(friend);
  await dropFile(friend, link);
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText('<b>Mine</b>');
  await expect(levels(friend)).toHaveText([/Two/, /One/]);
  await expect(board(friend)).toBeVisible();
  await friend.close();
});

test('picked files become a pack in name order, and other levels are added to it', async ({
  page,
}) => {
  await openEditor(page);
  await button(page, 'Levels').click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open a file').click(),
  ]);
  const files = {
    '10-last.txt': 'P.R',
    '2-first.json': '// Mine\n{ "name": "First", "map": ["P.R"] }',
  };
  await chooser.setFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    })),
  );
  await expect(levels(page)).toHaveText([/First/, /10-last/]);
  await expect(textBox(page)).toHaveValue(files['2-first.json']);

  await button(page, 'Levels').click();
  await page.getByLabel('Add it to the open pack').check();
  await button(page, 'New level').click();
  await expect(levels(page)).toHaveText([/First/, /Untitled.*Ready to play/, /10-last/]);
  await textBox(page).fill('{ "levels": [{ "name": "A", "map": ["P"] }, { "nmae": "B" }] }');
  await expect(levels(page)).toHaveText([/First/, /A/, /problem/, /10-last/]);
});
