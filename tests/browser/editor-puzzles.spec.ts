// The editor's pieces and its solver.
import { draft, drag, editLevel, enter, expectMap, playDraft, test } from './support/editor.ts';
import { button, expect, expectAccessible } from './support/page.ts';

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
