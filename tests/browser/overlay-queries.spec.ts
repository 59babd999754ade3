// The overlay as a teacher uses it: queries, the systems that match an entity, source, and differences.
import { debugLevel, layerColours, overlay, play, systemBox } from './support/overlay.ts';
import { button, expect, expectAccessible, test } from './support/page.ts';

const LEVEL = {
  map: ['P~~.C...R'],
  pieces: { C: 'crate', '~': 'ice' },
  rules: { moveChance: 1, shootChance: 0 },
};

const rowOf = (page, name) =>
  overlay(page)
    .getByRole('listitem')
    .filter({ has: systemBox(page, name) });

test('a query marks its entities, a trait brings its system, and the source loads when asked', async ({
  page,
}) => {
  const sources = [];
  page.on('request', (request) => request.url().includes('source-dialog') && sources.push(request));
  await debugLevel(page, LEVEL);
  const row = rowOf(page, 'robot-move');
  await row.getByRole('button', { name: 'Robot 1' }).hover();
  await expect.poll(() => layerColours(page)).toContain('#4de8ff');

  await overlay(page).locator('.debug-counts').getByRole('button', { name: 'Pushable 1' }).click();
  const card = page.getByRole('group', { name: /^Crate #/ });
  await expect(card).toContainText(/Systems: (?!.*blast)/);
  for (const name of ['Health', 'Explodes']) await card.getByRole('checkbox', { name }).check();
  await expect(card).toContainText(/Systems: .*blast/);

  expect(sources).toEqual([]);
  await row.getByRole('button', { name: 'Source' }).click();
  await expect(
    page.getByRole('dialog').locator('.hljs-string', { hasText: "'robot-move'" }),
  ).toBeInViewport();
  await expectAccessible(page);
});

test('the rounds of react say who heard what, and a system that is off shows its difference', async ({
  page,
}) => {
  await debugLevel(page, LEVEL);
  await systemBox(page, 'robot-move').uncheck();
  await play(page, 'Backslash', 'ArrowRight', ...Array(6).fill('Period'));
  await expect(overlay(page)).toContainText('next: react, round 2');
  await expect(rowOf(page, 'react')).toContainText(/Round 1.*ice #\d+ hears enter by player/);
  await play(page, 'BracketRight');
  await button(page, 'Show the difference').click();
  await expect(rowOf(page, 'robot-move')).toContainText(/After this tick.*Position\.x 8 → 7/);
  await expect.poll(() => layerColours(page)).toContain('#ff7ae0');
});
