// Draws the app's icons in public/icons from assets/app/sprites.json: `npx tsx scripts/draw-icons.ts`.
import { chromium } from '@playwright/test';
import sheet from '../assets/app/sprites.json' with { type: 'json' };
import { pathsOf, sizeOf } from '../src/platform/graphics/sheet.ts';
import { launchOptions } from './browser.ts';

/** Each icon's side, and that of one pixel of the art. A launcher may cut a maskable one to a circle. */
const ICONS = {
  'apple-180': [180, 7],
  'any-192': [192, 8],
  'any-512': [512, 21],
  'maskable-512': [512, 14],
};

const paths = pathsOf(sheet, 'icon').map(({ fill, d }) => `<path fill="${fill}" d="${d}"/>`);
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
for (const [name, [side, scale]] of Object.entries(ICONS)) {
  const margin = (side - sizeOf(sheet, 'icon').width * scale) / 2;
  const art = `<g transform="translate(${margin} ${margin}) scale(${scale})">${paths.join('')}</g>`;
  await page.setContent(
    `<svg width="${side}" height="${side}" style="background: #04030c">${art}</svg>`,
  );
  await page.locator('svg').screenshot({ path: `public/icons/${name}.png` });
}
await browser.close();
