// Checking that a screen fits every size of window: nothing cut off, nothing covered, and a board to play on.
import type { Page } from '@playwright/test';
import { expect } from './page.ts';

/** Three phones, which have touch, and two desktops. */
const SIZES = [
  [375, 553],
  [390, 664],
  [844, 390],
  [1366, 625],
  [1920, 1080],
];

/** Set `SCREENSHOTS` to a folder to get a picture of each screen at each size. */
export const { SCREENSHOTS } = process.env;

/** Runs in the page. Returns the faults of the screen or dialog in front, and the board's size. */
async function measure() {
  await document.fonts.ready;
  const faults = new Set<string>();
  const front =
    [...document.querySelectorAll('dialog[open]')].at(-1) ??
    document.querySelector('.backdrop') ??
    document.body;
  const CONTROLS = 'button, a[href], input, select, textarea, summary';
  const nameOf = (element) =>
    `${element.localName}.${element.getAttribute('class') ?? ''} "${(element.ariaLabel ?? element.textContent).slice(0, 30)}"`;
  /** Not so for what is clipped away, for a screen reader or until it has the focus. */
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('.visually-hidden') &&
    getComputedStyle(element).clipPath !== 'inset(50%)';

  /** Whether a box is outside what clips it. Only the editor and the debug overlay may scroll sideways. */
  const isCut = (element, box) => {
    let { left, right, top, bottom } = box;
    for (let parent = element; parent; parent = parent.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(parent);
      if (overflowX !== 'visible') {
        const edge = parent.getBoundingClientRect();
        const free =
          parent.matches('.ellipsis') || (overflowX === 'auto' && parent.closest('.dense-ui'));
        const scrolls = overflowY === 'auto' && !parent.closest('.strip, .hud');
        if (!free && (left < edge.left - 2 || right > edge.right + 2)) return true;
        if (scrolls ? top < edge.top - parent.scrollTop - 2 : top < edge.top - 2) return true;
        if (!scrolls && bottom > edge.bottom + 2) return true;
        if (free) ({ left, right } = edge);
        if (scrolls) ({ top, bottom } = edge);
      }
      if (position === 'fixed') break;
    }
    return left < -2 || top < -2 || right > innerWidth + 2 || bottom > innerHeight + 2;
  };
  const over = ({ left, width, top, height }, across) =>
    document.elementFromPoint(left + width * across, top + height / 2);
  /** Whether a point of a text is scrolled or clipped out of sight, so that something else is in its place. */
  const isScrolledAway = (element, { left, width, top, height }, across) => {
    for (let parent = element; parent; parent = parent.parentElement) {
      const edge = parent.getBoundingClientRect();
      const outside =
        top + height / 2 < edge.top ||
        top + height / 2 > edge.bottom ||
        left + width * across > edge.right;
      if (outside && getComputedStyle(parent).overflowY !== 'visible') return true;
    }
    return false;
  };

  const texts = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode());) {
    const element = node.parentElement;
    if (!node.data.trim() || !isShown(element) || element.closest('.editor-gutter')) continue;
    const range = new Range();
    range.selectNode(node);
    const box = range.getBoundingClientRect();
    if (box.width > 0 && isCut(element, box)) faults.add(`${nameOf(element)} is cut off`);
    const own = element.closest('button')?.getBoundingClientRect();
    if (
      own &&
      !element.closest('.ellipsis') &&
      (box.right > own.right + 2 || box.bottom > own.bottom + 2)
    )
      faults.add(`${nameOf(element)} spills out of its button`);
    for (const line of range.getClientRects())
      for (const across of [0.1, 0.5, 0.9]) {
        const hit = over(line, across)?.closest('button');
        if (hit && !hit.contains(element) && !isScrolledAway(element, line, across))
          faults.add(`${nameOf(hit)} covers ${nameOf(element)}`);
      }
  }

  const scrolled = [...front.querySelectorAll('*')].map((box) => [box, box.scrollTop] as const);
  for (const control of [...front.querySelectorAll(CONTROLS)].filter(isShown)) {
    if (isCut(control.parentElement, control.getBoundingClientRect())) {
      faults.add(`${nameOf(control)} is out of reach`);
      continue;
    }
    const cover = () =>
      [0.15, 0.5, 0.85]
        .map((across) => over(control.getBoundingClientRect(), across))
        .find((hit) => !control.contains(hit) && !hit?.closest('label')?.contains(control));
    if (cover() !== undefined) control.scrollIntoView({ block: 'center', inline: 'center' });
    const hit = cover();
    if (hit !== undefined) faults.add(`${nameOf(control)} is covered by ${hit && nameOf(hit)}`);
  }
  for (const [box, top] of scrolled) if (box.scrollTop !== top) box.scrollTop = top;

  for (const card of front.querySelectorAll('.win-card, .pause-menu'))
    if (card.parentElement.scrollHeight > card.parentElement.clientHeight)
      faults.add(`${nameOf(card)} overflows`);
  const board = document.querySelector('.play .canvas-holder')?.getBoundingClientRect();
  if (board && (board.height < 0.45 * innerHeight || board.width < 240))
    faults.add(`the board is ${board.width} × ${board.height}`);
  return { faults: [...faults], board: board && `${board.width} × ${board.height}` };
}

/**
 * Returns a check of whatever `page` shows, at every size. It resizes the page, and does not reload it.
 * With `sameBoard`, the board must be as large as it was at the check before.
 */
export async function layoutCheck(page: Page) {
  const browser = await page.context().newCDPSession(page);
  const boards = new Map<string, string>();
  return async (screen: string, { sameBoard = false } = {}) => {
    for (const [width, height] of SIZES) {
      const size = `${width}x${height}`;
      await browser.send('Emulation.setTouchEmulationEnabled', { enabled: width < 1000 });
      await page.setViewportSize({ width, height });
      // The on-screen buttons come or go with the next frame.
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
      );
      const { faults, board } = await page.evaluate(measure);
      if (sameBoard && board !== boards.get(size))
        faults.push(`the board went from ${boards.get(size)} to ${board}`);
      boards.set(size, board);
      expect.soft(faults, `${screen} at ${size}`).toEqual([]);
      if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/${screen}-${size}.png` });
    }
    await page.setViewportSize({ width: 960, height: 720 });
  };
}
