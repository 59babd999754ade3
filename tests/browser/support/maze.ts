// Playing the maze by its keys, and watching what it asks of WebGL.
import type { Page } from '@playwright/test';
import { perform } from '../../../src/kernel/actions.ts';
import { botFor } from '../../../src/kernel/autoplay.ts';
import { starter } from '../../server/support.ts';
import { cli, expect, state } from './page.ts';

const KEYS = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  fire: 'Space',
  wait: 'Enter',
};

/** Rules under which robots neither step nor fire. */
export const FROZEN = { moveChance: 0, shootChance: 0 };

/** Presses the key of each of `moves` in `page`, and gives the state after them. */
export async function move(page: Page, ...moves: string[]) {
  for (const name of moves) await page.keyboard.press(KEYS[name]);
  return state(page);
}

/** The state in which `voltmaze run maze` with `options` ends after `moves`. */
export function commandState(options: string, moves: string[]) {
  return JSON.parse(
    cli('run', 'maze', ...options.split(' '), '--moves', moves.join(' '), '--json'),
  );
}

/** The moves with which the bot plays one level of the maze. */
export async function botMoves(plan: { seed: number; mode?: string; start?: number }) {
  const run = (await starter('maze'))(plan);
  const choose = botFor(run);
  while (run.ticks < 300 && perform(run, choose()));
  return run.log as string[];
}

/** Steps up in `page` until the game is lost. Gives the moves that it took. */
export async function walkToDefeat(page: Page) {
  const moves = [];
  for (let status; status !== 'lost'; moves.push('up')) {
    // On a rare seed, the robots run into walls and the walk wins.
    if (status === 'won') await page.getByRole('button', { name: /^Next/ }).click();
    ({ status } = await move(page, 'up'));
  }
  await expect(page.getByRole('heading', { name: 'You lose' })).toBeVisible();
  return moves;
}

/** The figure called `name` in the HUD of `page`. */
export const stat = (page: Page, name: string) => page.locator(`[data-stat="${name}"] .stat-value`);

/** Has `page` note, for each frame that it draws, the draw calls, their instances and the buffers written. */
export async function watchFrames(page: Page) {
  await page.addInitScript(() => {
    const frames = (window.drawn = []);
    const gl = WebGL2RenderingContext.prototype;
    const spy = (name, note) => {
      const real = gl[name];
      gl[name] = function (...args) {
        note(frames.at(-1) ?? {}, args);
        return real.apply(this, args);
      };
    };
    spy('clear', () => frames.push({ calls: 0, instances: 0, writes: 0 }));
    for (const name of ['bufferData', 'bufferSubData']) spy(name, (frame) => frame.writes++);
    for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced'])
      spy(name, (frame) => frame.calls++);
    spy('drawElementsInstanced', (frame, args) => {
      frame.calls++;
      frame.instances += args[4];
    });
  });
}

/** The frames that `page` has drawn since this was last called, once there are `count` of them. */
export async function takeFrames(
  page: Page,
  count = 2,
): Promise<{ calls: number; instances: number; writes: number }[]> {
  await page.waitForFunction((least) => window.drawn.length >= least, count);
  return page.evaluate('drawn.splice(0)');
}

/** Waits until `page` draws frames without writing a buffer, as it does when a turn's effects are over. */
export async function untilStill(page: Page) {
  await expect
    .poll(async () => (await takeFrames(page, 4)).every(({ writes }) => writes === 0))
    .toBe(true);
}

/** The shares of the board in `page` that are bright, and that are a saturated blue. */
export async function boardColours(page: Page) {
  const png = (await page.locator('.canvas-holder').screenshot()).toString('base64');
  return page.evaluate(async (text) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))]),
    );
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const shares = { bright: 0, blue: 0 };
    for (let i = 0; i < data.length; i += 4) {
      if (data[i + 2] > 150) shares.bright += 4 / data.length;
      if (data[i + 2] > data[i] + 50) shares.blue += 4 / data.length;
    }
    return shares;
  }, png);
}
