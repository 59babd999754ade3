import { readdirSync, readFileSync, existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fitArea } from '../../../src/platform/graphics/area.ts';
import { bake } from '../../../src/platform/graphics/bake.ts';
import { pathsOf, sizeOf, stripsOf } from '../../../src/platform/graphics/sheet.ts';

const palette = { a: '#ff0000', b: '#0000ff' };
const texel = (baked, image, x, y) =>
  Array.from(baked[image].slice((y * baked.width + x) * 4).slice(0, 4));

test('frames lie side by side in the order of their numbers', () => {
  const sprites = Object.fromEntries(
    [10, 2, 0, 1, 3, 4, 5, 6, 7, 8, 9].map((n) => [`run.${n}`, ['ab']]),
  );
  const { cells } = bake({ palette, sprites }, 2);
  expect(cells.get('run')).toEqual({ x: 0, y: 0, width: 2, height: 1, frames: 11 });
  expect([cells.get('run.2').x, cells.get('run.10').x]).toEqual([16, 80]);
});

test('the glow has the colour of its pixel, and stays inside the margin', () => {
  const baked = bake({ palette, untinted: 'b', sprites: { a: ['a'], b: ['b'] } }, 2);
  expect(texel(baked, 'art', 3, 3)).toEqual([255, 0, 0, 255]);
  expect(texel(baked, 'glow', 4, 3)).toEqual([expect.toSatisfy((red) => red > 10), 0, 0, 0]);
  expect(texel(baked, 'glow', 6, 3)).toEqual([0, 0, 0, 0]);
  expect([texel(baked, 'glow', 3, 3)[3], texel(baked, 'glow', 10, 3)[3]]).toEqual([0, 255]);
});

test('a letter with no colour is named, with its place', () => {
  expect(() => bake({ palette, sprites: { cat: ['a', 'z'] } }, 1)).toThrow('"cat", row 2: "z"');
});

test('a sprite becomes one SVG path a colour', () => {
  expect(pathsOf({ palette, sprites: { s: ['aa.b'] } }, 's')).toEqual([
    { fill: '#ff0000', d: 'M0 0h2v1h-2z' },
    { fill: '#0000ff', d: 'M3 0h1v1h-1z' },
  ]);
});

test('an area is fitted in the middle of a wider screen', () => {
  const fitted = fitArea({ x: 0, y: 0, width: 20, height: 10 }, { width: 400, height: 100 });
  expect(fitted).toEqual({ x: -10, y: 0, width: 40, height: 10, scale: 10 });
});

const files = readdirSync('assets').map((game) => `assets/${game}/sprites.json`);
test.each(files.filter(existsSync))(
  '%s bakes, and the frames of each animation have one size',
  (file) => {
    const sheet = JSON.parse(readFileSync(file, 'utf8'));
    expect(bake(sheet, 1).height).toBeLessThanOrEqual(2048);
    for (const [name, frames] of stripsOf(sheet)) {
      for (const frame of frames) expect(sizeOf(sheet, frame), frame).toEqual(sizeOf(sheet, name));
    }
  },
);
