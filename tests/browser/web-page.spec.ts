// A pack's own web page: made by the command and in the arcade, and played from disk and in a sandbox.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page, TestInfo } from '@playwright/test';
import {
  button,
  cli,
  dropFile,
  expect,
  expectAccessible,
  state,
  test,
  untilPlaying,
} from './support/page.ts';
import { card, corridor, ONE_SHOT, press } from './support/puzzles.ts';

const NAME = 'Café </script><b>& co';
const HINT = '</script><script>document.title = "run"</script><!--';
const PACK = { name: NAME, levels: [corridor(3), { ...ONE_SHOT, hint: HINT }] };

/** Has the command make a page of a pack. Returns its path. */
function bundle(info: TestInfo, pack: object) {
  mkdirSync(info.outputDir, { recursive: true });
  writeFileSync(info.outputPath('pack.json'), JSON.stringify(pack));
  cli('bundle', info.outputPath('pack.json'), '-o', info.outputPath('game.html'));
  return info.outputPath('game.html');
}

/** Clicks "Download as a web page", and gives the file's text. */
async function downloadPage(page: Page) {
  const download = page.waitForEvent('download');
  await button(page, 'Download as a web page').click();
  expect((await download).suggestedFilename()).toBe('café-script-b-co.html');
  return readFileSync(await (await download).path(), 'utf8');
}

test.describe('from disk', () => {
  test.use({ sound: true });

  test('with no network it has sound, undo, hints and the picker, and keeps progress', async ({
    page,
    context,
  }, info) => {
    const requests: string[] = [];
    page.on(
      'request',
      (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()),
    );
    await context.setOffline(true);
    await page.addInitScript(() => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...args) {
        window.heard ||= this.context instanceof AudioContext && this.buffer?.duration > 0.02;
        start.apply(this, args);
      };
    });
    const address = pathToFileURL(bundle(info, PACK)).href;
    await page.goto(address);
    await untilPlaying(page);
    await expect(page.getByRole('heading', { name: NAME })).toBeVisible();
    await press(page, 'ArrowRight', 2);
    expect(await page.getByRole('heading', { name: NAME }).count()).toBe(0);
    await press(page, 'z');
    expect(await state(page)).toMatchObject({ level: 1, tick: 1 });
    await press(page, 'ArrowRight', 2);
    await button(page, /^Next puzzle/).click();
    await press(page, 'h');
    await expect(page.getByText(HINT).first()).toBeVisible();
    await press(page, 'h');
    await expect(page.getByText(/A win is \d+ turns away/).first()).toBeVisible();
    await page.waitForFunction('window.heard');

    await page.reload();
    await expect(page.getByRole('heading', { name: NAME })).toBeVisible();
    await expect(page).toHaveTitle(NAME);
    await press(page, 'Escape');
    await expect(card(page, 1)).toContainText('Best 3');
    await expectAccessible(page);
    await button(page, 'Licences').click();
    await expect(page.getByRole('dialog')).toContainText('Mozilla Public License');
    expect(requests).toEqual([address, address]);
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

  test('in a sandboxed frame, which allows no storage, it plays by touch and keeps wins for the visit', async ({
    page,
  }, info) => {
    const srcdoc = readFileSync(bundle(info, PACK), 'utf8');
    await page.setContent(
      '<iframe sandbox="allow-scripts" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0">',
    );
    await page.locator('iframe').evaluate((frame, html) => (frame.srcdoc = html), srcdoc);
    const frame = page.frameLocator('iframe');
    const tap = (name) => frame.getByRole('button', { name }).first().tap();
    await expect(frame.getByText('progress lasts only until the page closes')).toBeAttached();
    await expect(frame.getByRole('alert')).toHaveCount(0);
    await tap('Hint');
    await expect(frame.getByText('A win is 3 turns away').first()).toBeVisible();
    for (let step = 0; step < 3; step++) await tap('Right');
    await expect(frame.getByRole('dialog')).toContainText('With a hint');
    // A tap that follows the last move without a pause may not leave the card.
    await page.waitForTimeout(1000);
    await tap('All puzzles');
    await expect(frame.locator('[data-level="1"]')).toContainText('Best 3');
  });
});

test("the picker and the editor make the command's page, and a drop opens its pack again", async ({
  page,
}, info) => {
  const made = readFileSync(bundle(info, PACK), 'utf8');
  await page.goto('/');
  await dropFile(page, made, 'game.html');
  await untilPlaying(page);
  await press(page, 'Escape');
  await button(page, /^All puzzles/).click();
  await expect(page.getByRole('heading', { name: NAME })).toBeVisible();
  expect(`${await downloadPage(page)}\n` === made).toBe(true);
  await button(page, 'Edit').click();
  await expect(page.getByLabel('Level text')).toBeVisible();
  expect(`${await downloadPage(page)}\n` === made).toBe(true);
});
