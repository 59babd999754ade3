// Draws the app's icons in public/icons from assets/app/sprites.json: `npx tsx scripts/draw-icons.ts`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import sheet from '../assets/app/sprites.json' with { type: 'json' };
import { pixelsOf, sizeOf } from '../src/platform/graphics/sheet.ts';

const GROUND = '#04030c';
const PNG_SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const EIGHT_BIT_RGB = Buffer.from([8, 2, 0, 0, 0]);

/** Each icon's side, and that of one pixel of the art. A launcher may cut a maskable one to a circle. */
const ICONS = {
  'apple-180': [180, 7],
  'any-192': [192, 8],
  'any-512': [512, 21],
  'maskable-512': [512, 14],
};

/** The four bytes of `value`, the highest first. */
function word(value: number): Buffer {
  return Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
}

/** A PNG chunk of `type` that holds `data`. */
function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

/** The PNG file of the square picture `rows`, whose pixels are colours as #rrggbb. */
function png(rows: string[][]): Buffer {
  const lines = rows.map((row) => Buffer.from(`00${row.join('').replaceAll('#', '')}`, 'hex'));
  return Buffer.concat([
    PNG_SIGNATURE,
    chunk('IHDR', Buffer.concat([word(rows.length), word(rows.length), EIGHT_BIT_RGB])),
    chunk('IDAT', deflateSync(Buffer.concat(lines), { level: 9 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** The art, magnified by `scale`, in the middle of a square of `side`. */
function picture(side: number, scale: number): string[][] {
  const rows = Array.from({ length: side }, () => Array<string>(side).fill(GROUND));
  const margin = (side - sizeOf(sheet, 'icon').width * scale) / 2;
  for (const { x, y, colour } of pixelsOf(sheet, 'icon')) {
    const left = margin + x * scale;
    const top = margin + y * scale;
    for (const row of rows.slice(top, top + scale)) row.fill(colour, left, left + scale);
  }
  return rows;
}

mkdirSync('public/icons', { recursive: true });
for (const [name, [side, scale]] of Object.entries(ICONS)) {
  writeFileSync(`public/icons/${name}.png`, png(picture(side, scale)));
}
