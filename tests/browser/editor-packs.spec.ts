// Making and arranging a pack in the editor.
import {
  board,
  draft,
  drag,
  editLevel,
  enter,
  openEditor,
  openFiles,
  playDraft,
  saveDraft,
  shareLink,
  test,
  textBox,
} from './support/editor.ts';
import { button, cli, dropFile, expect, expectAccessible, pickFiles } from './support/page.ts';

const levels = (page) =>
  page.getByRole('list', { name: 'Levels of the pack' }).getByRole('listitem');

test('a pack is arranged with undo, kept, saved, played and shared', async ({ page, friend }) => {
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

  const file = await saveDraft(page);
  expect(JSON.parse(file.text).name).toBe('<b>Mine</b>');
  expect(cli('solve', file.path, '--json')).toMatch(/"Two".*unsolvable.*\n.*"One".*"solved"/);
  expect(await playDraft(page)).toMatchObject({ level: 2, status: 'playing' });
  await page.keyboard.press('F2');

  const link = await shareLink(page);
  await openEditor(friend);
  await dropFile(friend, link);
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText('<b>Mine</b>');
  await expect(levels(friend)).toHaveText([/Two/, /One/]);
  await expect(board(friend)).toBeVisible();
});

test('picked files become a pack in name order, and other levels are added to it', async ({
  page,
}) => {
  await openEditor(page);
  const files = {
    '10-last.txt': 'P.R',
    '2-first.json': '// Mine\n{ "name": "First", "map": ["P.R"] }',
  };
  await openFiles(page, files);
  await expect(levels(page)).toHaveText([/First/, /10-last/]);
  await expect(textBox(page)).toHaveValue(files['2-first.json']);

  await button(page, 'Levels').click();
  await page.getByLabel('Add it to the open pack').check();
  await button(page, 'New level').click();
  await expect(levels(page)).toHaveText([/First/, /Untitled.*Ready to play/, /10-last/]);
  await textBox(page).fill('{ "levels": [{ "name": "A", "map": ["P"] }, { "nmae": "B" }] }');
  await expect(levels(page)).toHaveText([/First/, /A/, /problem/, /10-last/]);
});

test('a new name outlasts the next tap, and the next level has the invented pieces', async ({
  page,
}) => {
  const pieces = { Z: { name: 'Anvil', solid: true } };
  await editLevel(page, { name: 'Old', puzzle: true, map: ['####', '#P..', '#Z##'], pieces });
  await button(page, 'Make a pack').click();
  const write = button(page, 'Write par and solution');
  await expect(write).toBeEnabled();
  await page.getByLabel('Rename level').fill('New');
  // A tap's blur and click come with no time between them.
  await write.evaluate((tapped) => {
    document.activeElement.blur();
    tapped.click();
  });
  expect(await draft(page)).toMatchObject({ name: 'New', par: 3 });
  await button(page, 'Add').click();
  await button(page, 'Anvil').click();
  await drag(page, [1, 1]);
  expect(await draft(page)).toMatchObject({ name: 'Level 2', pieces });
});

test('a file that is read by a guess joins a pack through the preview', async ({ page }) => {
  await editLevel(page, { name: 'One', map: ['P.R'] });
  await button(page, 'Levels').click();
  await page.getByLabel('Add it to the open level').check();
  const odd = '&&&&&\n&P.R.\n&&&&&\n';
  await pickFiles(button(page, 'Open a file'), { 'a.txt': odd, 'b.txt': odd, 'c.txt': 'P..R' });
  await expect(page.getByRole('dialog', { name: 'Preview of a.txt' })).not.toContainText('--');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Preview of b.txt' })).toBeVisible();
  await button(page, 'Add to the pack').click();
  await expect(levels(page)).toHaveText([/One/, /b.*Ready to play/, /c.*Ready to play/]);
  expect((await draft(page)).map).toEqual(['#####', '#P.R.', '#####']);
  await textBox(page).fill(odd);
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('&');
  await expect(page.locator('body')).not.toContainText('--legend');
});
