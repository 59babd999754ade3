// Long use: switching games leaks nothing, and no run of inputs raises an error.
import { catalogue } from '../../src/games/rules.ts';
import { dice } from '../contract/support.ts';
import { expect, openGame, state, test, untilPlaying } from './support/page.ts';

const GAMES = Object.keys(catalogue);
const STARTS = /^(Campaign|SINGLE PLAY|Blind vs friend|New game|Fight)/;

// A small board, since drawing is most of the time that these take.
test.use({
  drawing: true,
  sound: true,
  viewport: { width: 480, height: 400 },
  contextOptions: { reducedMotion: 'reduce' },
});

/** In the page: keeps in `gpuObjects` the number of each kind that has been created and not deleted. */
function countGpuObjects() {
  const { prototype } = WebGL2RenderingContext;
  window.gpuObjects = {};
  for (const kind of ['Buffer', 'Texture', 'Program', 'VertexArray']) {
    const alive = new Set();
    for (const verb of ['create', 'delete']) {
      const original = prototype[verb + kind];
      prototype[verb + kind] = function (doomed) {
        const made = original.call(this, doomed);
        if (made) alive.add(made);
        else alive.delete(doomed);
        window.gpuObjects[kind] = alive.size;
        return made;
      };
    }
  }
}

/** Goes from the home screen of `page` into `game`, plays a key, and comes back. */
async function visit(page, game) {
  const choose = (name) => page.getByRole('button', { name }).last().dispatchEvent('click');
  await page.locator(`[data-game=${game}]`).dispatchEvent('click');
  await page.locator('.home').waitFor({ state: 'detached' });
  await choose(STARTS);
  // From the second visit on, a turn-based game offers the run that the last one left.
  // The test would keep an element that it got back, which would look like a leak.
  await page.waitForFunction(() =>
    Boolean(window.voltmaze.state() ?? document.querySelector('dialog[open]')),
  );
  if (!(await state(page))) await choose(/^New game/);
  await untilPlaying(page);
  await page.keyboard.press('Space');
  await page.keyboard.press('Escape');
  await choose(/^(Quit|EXIT)/);
  await page.waitForFunction(() => !window.voltmaze.state());
  await choose(/^(Home|Exit|EXIT)/);
}

/** What `page` holds on to, once its sounds have ended and its garbage is gone. */
async function holdings(page) {
  const browser = await page.context().newCDPSession(page);
  await page.waitForTimeout(4000);
  await browser.send('Performance.enable');
  for (let pass = 0; pass < 3; pass++) await browser.send('HeapProfiler.collectGarbage');
  const { metrics } = await browser.send('Performance.getMetrics');
  const metric = (wanted) => metrics.find(({ name }) => name === wanted).value;
  return {
    heap: metric('JSHeapUsedSize'),
    listeners: metric('JSEventListeners'),
    elements: metric('Nodes'),
    audioNodes: metric('AudioHandlers'),
    gpu: await page.evaluate(() => window.gpuObjects),
  };
}

test('200 switches of game leave the heap, the GPU, audio and listeners level', async ({
  page,
}) => {
  test.setTimeout(900_000);
  await page.addInitScript(countGpuObjects);
  await page.goto('/');
  const switchGames = async (times) => {
    for (let i = 0; i < times; i++) await visit(page, GAMES[i % GAMES.length]);
  };
  await switchGames(25);
  const before = await holdings(page);
  await switchGames(200);
  const after = await holdings(page);
  expect(after.gpu).toEqual(before.gpu);
  // Anything that leaked on each visit to even one game would have grown by 40.
  for (const count of ['listeners', 'elements', 'audioNodes']) {
    expect(after[count] - before[count], count).toBeLessThan(20);
  }
  expect(after.heap / before.heap).toBeLessThan(1.25);
});

const KEYS = [
  ...'ArrowUp ArrowDown ArrowLeft ArrowRight Space Enter '.repeat(4).trim().split(' '),
  ...'WASDZYFHMXCRPQE'.split('').map((letter) => `Key${letter}`),
  ...'1234567'.split('').map((digit) => `Digit${digit}`),
  ...'Escape Backquote Period Comma Equal Minus BracketLeft BracketRight'.split(' '),
];

/** In the page: sends `inputs`, ten to a frame. Each is a key's code, or a place on the board to click. */
async function send(inputs) {
  for (const [index, input] of inputs.entries()) {
    const board = document.querySelector('.canvas-holder canvas');
    const init = { bubbles: true, cancelable: true };
    if (typeof input === 'string') {
      for (const type of ['keydown', 'keyup']) {
        const event = new KeyboardEvent(type, { ...init, code: input, key: input });
        document.activeElement!.dispatchEvent(event);
      }
    } else board?.dispatchEvent(new MouseEvent('click', { ...init, ...input }));
    if (index % 10 === 0) await new Promise(requestAnimationFrame);
  }
}

for (const game of GAMES) {
  test(`2,000 random inputs raise no error in ${game}`, async ({ page }) => {
    const { pick, below, oneIn } = dice(game.length);
    const input = () => (oneIn(20) ? { clientX: below(480), clientY: below(400) } : pick(KEYS));
    const hashes = new Set();
    await openGame(page, `game=${game}&seed=1`);
    for (let round = 0; round < 40; round++) {
      await page.evaluate(send, Array.from({ length: 50 }, input));
      // A real key also works whichever menu has come up.
      await page.keyboard.press('Enter');
      const now = await state(page);
      // Chance may have left the game, or paused it in the debugger for good.
      if (now && !hashes.has(now.hash)) hashes.add(now.hash);
      else await openGame(page, `game=${game}&seed=${round}`);
    }
    expect(hashes.size).toBeGreaterThan(10);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}
