// A page whose frame clock the test sets, however slowly the machine draws.
import type { Page } from '@playwright/test';

declare global {
  interface Window {
    /** The frames so far, and the milliseconds that each new one claims to take. */
    frameClock: { frames: number; step: number };
  }
}

/** Makes each frame of `page`, from its next load, seem to come `1 / rate` of a second after the last. */
export async function setFrameRate(page: Page, rate: number) {
  await page.addInitScript((step) => {
    const request = requestAnimationFrame.bind(window);
    const clock = (window.frameClock = { frames: 0, step });
    let [real, told] = [0, 0];
    window.requestAnimationFrame = (callback) =>
      request((now) => {
        if (now !== real) [real, told, clock.frames] = [now, told + clock.step, clock.frames + 1];
        callback(told);
      });
  }, 1000 / rate);
}

/** Waits for `count` frames of `page`. */
export async function passFrames(page: Page, count: number) {
  await page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

/** Stops the frames and the clock of `page`, from its next load on. Timers still run. */
export async function holdFrames(page: Page) {
  await page.addInitScript(() => {
    let [now, waiting] = [0, []];
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.cancelAnimationFrame = () => {};
    window.drawFrame = (milliseconds) => {
      const due = waiting;
      [now, waiting] = [now + milliseconds, []];
      for (const callback of due) callback(now);
    };
  });
}

/** Lets `page` draw `count` frames, each `milliseconds` after the one before. */
export async function drawFrames(page: Page, count: number, milliseconds: number) {
  await page.evaluate(
    ([frames, gap]) => Array.from({ length: frames }, () => window.drawFrame(gap)),
    [count, milliseconds],
  );
}
