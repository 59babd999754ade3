// What a finger and an eye need of a small screen.
import type { Page } from '@playwright/test';

/** Runs in the page. Lists text under 11 px, targets under 44 px, key hints, and what is cut off sideways. */
function findFaults() {
  const faults = new Set<string>();
  const front = document.querySelector('dialog[open]') ?? document.body;
  for (const element of front.querySelectorAll('*')) {
    if (
      !element.checkVisibility({ visibilityProperty: true }) ||
      element.closest('.visually-hidden')
    )
      continue;
    const { width, height, left, right } = element.getBoundingClientRect();
    const style = getComputedStyle(element);
    const name = `${element.localName}.${element.getAttribute('class') ?? ''} "${(element.ariaLabel ?? element.textContent).slice(0, 20)}"`;
    const hasText = [...element.childNodes].some(
      (node) => node.nodeType === Node.TEXT_NODE && node.textContent.trim(),
    );
    const isTarget = element.matches(
      'button, select, summary, input:not([type=checkbox]), label:has([type=checkbox])',
    );
    if (hasText && parseFloat(style.fontSize) < 11)
      faults.add(`${name} has text of ${style.fontSize}`);
    if (isTarget && Math.min(width, height) < 43.9) faults.add(`${name} is ${width} × ${height}`);
    if (element.matches('button :is(kbd, .key-hint)')) faults.add(`${name} hints at a key`);
    if ((hasText || isTarget) && (left < -1 || right > innerWidth + 1))
      faults.add(`${name} is off the screen`);
    const spills = style.overflowX === 'visible' && element.scrollWidth > element.clientWidth + 4;
    if (element.matches('button') && spills) faults.add(`${name} spills its text`);
  }
  return [...faults];
}

/** The faults of the screen or dialog in front, once its font has loaded. */
export async function phoneFaults(page: Page) {
  await page.evaluate(() => document.fonts.ready);
  return page.evaluate(findFaults);
}
