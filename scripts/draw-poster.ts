// Copies the sprites that a game's poster uses into it: `npx tsx scripts/draw-poster.ts maze`.
// A poster holds `<defs id="sprites"></defs>`, and shows a sprite with `<use href="#robot.0"/>`.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathsOf, type Sheet } from '../src/platform/graphics/sheet.ts';

const SPRITES = /<defs id="sprites">[^]*?<\/defs>/;

/** Defines afresh only the sprites that the poster uses, one unit a pixel. */
function withSprites(poster: string, sheet: Sheet): string {
  const used = Object.keys(sheet.sprites).filter((name) => poster.includes(`href="#${name}"`));
  const groups = used.map((name) => {
    const paths = pathsOf(sheet, name).map(({ fill, d }) => `<path fill="${fill}" d="${d}"/>`);
    return `<g id="${name}" shape-rendering="crispEdges">${paths.join('')}</g>\n`;
  });
  return poster.replace(SPRITES, `<defs id="sprites">\n${groups.join('')}</defs>`);
}

for (const game of process.argv.slice(2)) {
  const file = `assets/${game}/poster.svg`;
  const poster = readFileSync(file, 'utf8');
  if (!SPRITES.test(poster)) throw new Error(`${file} needs <defs id="sprites"></defs>.`);
  const sheet = JSON.parse(readFileSync(`assets/${game}/sprites.json`, 'utf8')) as Sheet;
  writeFileSync(file, withSprites(poster, sheet));
}
