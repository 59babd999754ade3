// `voltmaze play --player`: a module plays in the page, marks squares, and starts again when it is saved.
import { mkdirSync, writeFileSync } from 'node:fs';
import { layerColours, overlay } from './support/overlay.ts';
import { expect, serve, state, test, untilPlaying } from './support/page.ts';

test('a module plays until it fails, and its mended file starts the run again', async ({
  page,
}) => {
  const [level, bot] = ['a.json', 'bot.mjs'].map((name) => test.info().outputPath(name));
  mkdirSync(test.info().outputDir, { recursive: true });
  writeFileSync(level, JSON.stringify({ map: ['P.R'], rules: { moveChance: 0, shootChance: 0 } }));
  writeFileSync(
    bot,
    `export default () => ({ tick, robots }, { mark }) => {
      mark(robots[0], { color: '#0000ff', text: '<b>' });
      return tick < 2 ? 'wait' : 'jump';
    };`,
  );
  const { address, stop } = await serve(level, '--player', bot);
  try {
    await page.goto(address);
    await untilPlaying(page);
    await expect(overlay(page)).toBeVisible();
    await expect(page.getByText(/level 1, tick 2: "jump" is not a move/).first()).toBeVisible();
    await page.keyboard.press('BracketLeft');
    await expect.poll(() => layerColours(page)).toContain('#0000ff');
    await page.keyboard.press('Backslash');

    writeFileSync(bot, `export default () => ({ tick }) => ['fire', 'wait', 'left'][tick];`);
    await expect(page.getByRole('button', { name: 'Play again' })).toBeVisible({ timeout: 15_000 });
    expect(await state(page)).toMatchObject({ status: 'won', tick: 3 });
    await expect(page.getByText(/is not a move/)).toHaveCount(0);
  } finally {
    await page.goto('about:blank');
    await stop();
  }
});
