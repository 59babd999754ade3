// The editor's playtest panel.
import path from 'node:path';
import { readFileSync } from 'node:fs';
import { openEditor, test, textBox } from './support/editor.ts';
import { cli, expect, expectAccessible, ROOT } from './support/page.ts';

const ROOM = path.join(ROOT, 'levels/maze/02-live-wire.json');

/** Opens the editor in `page` on `text`, and returns its playtest panel. */
async function edit(page, text: string) {
  await openEditor(page);
  await textBox(page).fill(text);
  return page.getByRole('region', { name: 'Playtest' });
}

test('reports what the command reports, with a heat map', { tag: '@soak' }, async ({ page }) => {
  const panel = await edit(page, readFileSync(ROOM, 'utf8'));
  await expect(page.getByRole('heading', { name: 'Live Wire' })).toBeVisible();
  await panel.getByLabel('Seeds').selectOption('20');
  await panel.getByRole('button', { name: 'Playtest' }).click();
  const lines = cli('check', ROOM, '--seeds', '20').split('\n');
  const [bot, careless] = [/^Bot /, /^Careless /].map((name) =>
    lines
      .find((line) => name.test(line))!
      .split(/ {2,}/)
      .slice(1),
  );
  const cells = bot.flatMap((cell, index) => [cell, careless[index]]);
  await expect(panel.locator('tbody td')).toHaveText(cells, { timeout: 120_000 });
  const deadly = lines
    .filter((line) => /^[#.\d]{20}$/.test(line))
    .join('')
    .match(/\d/g)!;
  await expect(panel.getByRole('img', { name: 'Heat map' }).locator('rect')).toHaveCount(
    deadly.length,
  );
  await expectAccessible(page);
});

test('runs on its own thread with progress, while the author edits, until it is stopped', async ({
  page,
}) => {
  const panel = await edit(page, '{ "name": "Crowd", "room": [1, 2], "robots": 40 }');
  await expect(page.getByRole('heading', { name: 'Crowd' })).toBeVisible();
  await panel.getByLabel('Seeds').selectOption('500');
  await panel.getByRole('button', { name: 'Playtest' }).click();
  await expect(panel.getByRole('progressbar')).not.toHaveAttribute('value', '0', {
    timeout: 120_000,
  });
  const testers = () => page.workers().filter((worker) => worker.url().includes('playtest'));
  expect(testers()).toHaveLength(1);
  await textBox(page).fill('{ "map": ["###", "#P#", "###"] }');
  await expect(panel).toContainText('The level has changed');
  await expect(panel.getByRole('button', { name: 'Playtest' })).toBeDisabled();
  await panel.getByRole('button', { name: 'Stop' }).click();
  await expect.poll(testers).toEqual([]);
});
