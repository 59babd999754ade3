// Copies the sprites that a game's posters and emblems use into them: `npx tsx scripts/draw-poster.ts maze`.
// A poster holds `<defs id="sprites"></defs>`, and shows a sprite with `<use href="#robot.0"/>`.
// A `color` after the `href` tints the sprite.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathsOf, tinted, type Sheet } from '../src/platform/graphics/sheet.ts';

const SPRITES = /<defs id="sprites">[^]*?<\/defs>/;

/** Defines afresh only the sprites that the poster uses, one unit a pixel. */
function withSprites(poster: string, sheet: Sheet): string {
  const used = Object.keys(sheet.sprites).filter((name) => poster.includes(`href="#${name}"`));
  const groups = used.map((name) => {
    const tint = poster.split(`href="#${name}" color="`).at(1)?.slice(0, 7);
    const paths = pathsOf(tint ? tinted(sheet, tint) : sheet, name).map(
      ({ fill, d }) => `<path fill="${fill}" d="${d}"/>`,
    );
    return `<g id="${name}" shape-rendering="crispEdges">${paths.join('')}</g>\n`;
  });
  return poster.replace(SPRITES, `<defs id="sprites">\n${groups.join('')}</defs>`);
}

for (const game of process.argv.slice(2)) {
  const sheet = JSON.parse(readFileSync(`assets/${game}/sprites.json`, 'utf8')) as Sheet;
  for (const name of readdirSync(`assets/${game}`).filter((name) => name.endsWith('.svg'))) {
    const file = `assets/${game}/${name}`;
    const picture = readFileSync(file, 'utf8');
    if (SPRITES.test(picture)) writeFileSync(file, withSprites(picture, sheet));
    else console.log(`${file} has no <defs id="sprites"></defs>, and stays as it is.`);
  }
}
