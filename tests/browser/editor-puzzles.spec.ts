// The editor's pieces and its solver.
import {
  draft,
  drag,
  editLevel,
  enter,
  expectMap,
  openEditor,
  playDraft,
  shareLink,
  test,
} from './support/editor.ts';
import { button, dropFile, expect, expectAccessible } from './support/page.ts';

const solver = (page) => page.getByRole('region', { name: 'Solver' });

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
  await button(page, 'Look').click();
  await form.getByRole('button', { name: 'barrel' }).click();
  await form.getByLabel('Colour', { exact: true }).fill('#00ff88');
  await button(page, 'Traits').click();
  await enter(page, 'Hp value', '3');
  await drag(page, [5, 1]);
  await enter(page, 'Width', '6');
  await page.reload();
  await expectMap(page, ['/.....', '...P.🧨']);
  expect((await draft(page)).pieces).toEqual({
    '/': 'slash',
    '🧨': { like: 'crate', explodes: true, hp: 3, name: 'Keg', look: 'barrel', colour: '#00ff88' },
  });
  expect((await playDraft(page)).pieces).toContainEqual(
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
  await expect(page.getByText('It plays, but cannot be won')).toBeVisible();
  await expect(solver(page)).toContainText(/Broken solution.*loses on turn 3/);
  await page.keyboard.press('Control+z');
  await expect(solver(page)).toContainText('Solvable in 5 turns');
  await expect(solver(page)).not.toContainText('Broken');
});

test('Explain marks a spare piece and a trap, and after an edit the closest try', async ({
  page,
}) => {
  const map = ['#######', '#...###', '#PC.U..', '#C#####', '#######'];
  const pieces = { C: 'crate', U: 'pit' };
  await editLevel(page, { map, pieces, puzzle: true, rules: { ammo: 0 } });
  await button(page, 'Explain').click();
  const findings = page.getByRole('list', { name: 'Findings' });
  await expect(findings).toContainText(/Unneeded:.*C at \(1, 3\).*Trap: no win is left after/);
  await expect(page.locator('circle.finding-unneeded')).toHaveCount(1);
  await expectAccessible(page);

  await button(page, 'Pit').click();
  await drag(page, [5, 2]);
  await expect(findings).toContainText('Closest: nothing came nearer than “right*3”');
  await expect(page.locator('.insight-end')).toHaveAttribute('cx', '4');
  await button(page, 'Watch closest').click();
  await expect(page.getByText('Turn 3 of 3: right')).toBeVisible();
});

test('a toll is invented from menus and pixels, and reaches a friend by link', async ({
  page,
  friend,
}) => {
  const TEXT = '<img src=x> Opens for a "coin".';
  await editLevel(page, { map: ['######', '#P...#', '######'], puzzle: true });
  const form = page.getByRole('dialog');
  const choose = (label, value) => form.getByLabel(label, { exact: true }).selectOption(value);
  await page.getByLabel('Goal').selectOption('custom');
  await button(page, 'Key').click();
  await button(page, 'New piece').click();
  await form.getByLabel('Action 1 item').fill('gold coin');
  await button(page, 'Add piece').click();
  await drag(page, [2, 1]);

  await button(page, 'Block').click();
  await button(page, 'New piece').click();
  await form.getByLabel('Text for players').fill(TEXT);
  await button(page, 'Reactions').click();
  await button(page, 'Add a reaction').click();
  await choose('When', 'turn');
  await choose('Add an action', 'slide');
  await expect(form.getByLabel('Reaction 1', { exact: true })).toContainText('it has no mover');
  await expect(button(page, 'Add piece')).toBeDisabled();
  await expectAccessible(page);
  await choose('When', 'bump');
  await choose('By', 'player');
  await form.getByLabel('Item needed').fill('gold-coin');
  await choose('Action 1', 'take');
  await choose('Add an action', 'win');
  await button(page, 'Sprite').click();
  await choose('Sprite size', '8');
  await button(page, 'Mirror').click();
  await form.getByRole('application', { name: 'Sprite' }).press('Space');
  await button(page, 'Clear').last().click();
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Escape');
  await page.reload();
  await button(page, 'Resume').click();
  await button(page, 'Add piece').click();
  await drag(page, [4, 1]);
  await expect(solver(page)).toContainText('Solvable in 3 turns');
  expect((await draft(page)).pieces.$).toEqual({
    like: 'block',
    on: [{ when: 'bump', by: 'player', if: 'gold-coin', do: ['take gold-coin', 'win'] }],
    text: TEXT,
    sprite: { rows: ['o......o', ...Array(7).fill('........')], colours: { o: '#ff8800' } },
  });
  await expect(page.locator('.piece-summary')).toContainText(TEXT);

  const link = await shareLink(page);
  await openEditor(friend);
  await dropFile(friend, link);
  await expect.poll(() => draft(friend)).toEqual(await draft(page));
  for (const tab of [page, friend]) await expect(tab.locator('img[src=x]')).toHaveCount(0);
});

test('T turns the brush and the piece under the cursor, and a crate stacks on a target', async ({
  page,
}) => {
  await editLevel(page, { map: ['....', 'P...'], puzzle: true });
  await button(page, 'Belt').click();
  await drag(page, [0, 0], [1, 0]);
  await page.keyboard.press('t');
  await drag(page, [1, 1]);
  await button(page, 'Turn').click();
  await drag(page, [2, 1]);
  for (const name of ['Target', 'Crate']) {
    await button(page, name).click();
    await drag(page, [3, 0]);
  }
  await expectMap(page, ['>V.*', 'PV<.']);
  await expect(page.getByText('3, 0: crate on target')).toBeVisible();
});
