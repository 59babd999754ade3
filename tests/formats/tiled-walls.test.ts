// Finding the walls of Tiled maps that were made for other games.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  base64,
  idsOf,
  linked,
  mapOf,
  objectLayer,
  read,
  refusal,
  tileLayer,
  tmj,
  tmx,
  WALLS,
  warningsOf,
} from './support.ts';

const ids = idsOf(WALLS, 3);
const grass = tileLayer(Array(40).fill(1), { name: 'Grass' });
const flowers = tileLayer(
  ids.map((_, at) => (at === 10 ? 2 : 0)),
  { name: 'Flowers' },
);
const OPEN = Array(5).fill('........');

describe('by the name of a layer', () => {
  test.each([
    'Collisions',
    'COLLIDABLES',
    'obstacles',
    'Blocked',
    'Solid',
    'Wall Layer',
    'WallLayer',
    'collision_2',
    'meta-colliders',
    'Not walkable',
  ])('%s is walls, even if hidden', async (name) => {
    const map = tmj([grass, flowers, tileLayer(ids, { name, visible: false })]);
    expect(await read(map)).toMatchObject({ file: { map: WALLS }, warnings: [] });
  });

  test.each(['Wallpaper', 'WallPaper', 'Solidago', 'No collision', 'non-solid', 'Wall shadows'])(
    '%s is not',
    async (name) => {
      const map = tmj([{ ...flowers, name }, tileLayer(ids, { name: 'Obstacles' })]);
      expect(await mapOf(map)).toEqual(WALLS);
    },
  );

  test('an exact name outranks the others, and options outrank both', async () => {
    const map = tmj([{ ...flowers, name: 'Obstacles' }, tileLayer(ids, { name: 'Walls' })]);
    expect(await mapOf(map)).toEqual(WALLS);
    expect(await mapOf(map, { layer: 'obstacles' })).toEqual(OPEN.with(1, '..#.....'));
    const loose = tmj([flowers, tileLayer(ids, { name: 'Solid', visible: false })]);
    expect(await mapOf(loose, { wallTiles: [2] })).toEqual(OPEN.with(1, '..#.....'));
    expect(await mapOf(loose, { wallTiles: [3] })).toEqual(WALLS);
  });

  test('an empty layer or the ground is passed over, whatever it is called', async () => {
    const empty = tileLayer(Array(40).fill(0), { name: 'Collisions' });
    expect(await mapOf(tmj([{ ...grass, name: 'Solid ground' }, empty, tileLayer(ids)]))).toEqual(
      WALLS,
    );
  });
});

describe('by rectangles', () => {
  const withShapes = (objects, more = {}) =>
    tmj([grass, objectLayer(objects, { name: 'Collisions', ...more })]);

  test('a square is wall if any rectangle covers its centre', async () => {
    const at = fc.integer({ min: -40, max: 140 });
    const side = fc.integer({ min: 1, max: 90 });
    const boxes = fc.array(fc.record({ x: at, y: at, width: side, height: side }), {
      minLength: 1,
    });
    const covers = (box, x, y) =>
      box.x <= x && x < box.x + box.width && box.y <= y && y < box.y + box.height;
    const property = fc.asyncProperty(boxes, async (list) => {
      const wanted = OPEN.map((row, y) =>
        row.replaceAll('.', (_, x) =>
          list.some((box) => covers(box, x * 16 + 8, y * 16 + 8)) ? '#' : '.',
        ),
      );
      expect(await mapOf(withShapes(list))).toEqual(wanted);
    });
    await fc.assert(property, { seed: 3, numRuns: 100 });
  });

  test('they may be turned, and shifted with their layer', async () => {
    const upright = { x: 16, y: 0, width: 48, height: 16, rotation: 90 };
    const slanted = { x: 52, y: -4, width: 68, height: 11, rotation: 45 };
    expect(await mapOf(withShapes([upright, slanted], { offsetx: 16 }))).toEqual([
      '.#..#...',
      '.#...#..',
      '.#....#.',
      '........',
      '........',
    ]);
  });

  test('--layer can name their layer, a figure among them stays one, and other shapes get a warning', async () => {
    const map = tmx(`<objectgroup name="Rocks"><object x="0" y="0" width="32" height="16"/>
      <object name="player" x="16" y="16" width="16" height="16"/>
      <object x="64" y="32" width="16" height="16"><ellipse/></object></objectgroup>`);
    expect(await mapOf(map, { layer: 'rocks' })).toEqual([
      '##......',
      '.P......',
      ...OPEN.slice(2),
    ]);
    expect(await warningsOf(map, { layer: 'rocks' })).toContain('this shape gives no wall');
    expect(await refusal(map)).toContain('"Rocks" (objects)');
  });
});

describe("by tiles' properties", () => {
  const layers = [tileLayer(ids.map((id) => id || 1)), flowers];
  const inList = (name, value) => ({
    tiles: [
      { id: 2, properties: [{ name, value }] },
      { id: 1, properties: [{ name: 'collides', value: false }] },
    ],
  });
  const xml =
    '<tile id="2"><properties><property name="Collision" type="bool" value="true"/></properties></tile>';

  test.each(
    Object.entries({
      collides: inList('collides', true),
      'text for true': inList('isSolid', 'True'),
      'not walkable': inList('walkable', false),
      'as Tiled wrote them before 1.2': { tileproperties: { 2: { solid: true } } },
      'in a JSON file': { source: '../art/rock.tsj' },
      'in an XML file': { source: 'rock.tsx' },
    }),
  )('%s', async (_name, tileset) => {
    const readLinked = linked({
      '../art/rock.tsj': JSON.stringify(inList('solid', true)),
      'rock.tsx': Buffer.from(`\ufeff<tileset>${xml}</tileset>`, 'utf16le'),
    });
    const map = tmj(layers, { tilesets: [{ firstgid: 1, ...tileset }] });
    expect(await read(map, { readLinked })).toMatchObject({ file: { map: WALLS }, warnings: [] });
  });

  test('in XML, counted from the first id of their own tileset', async () => {
    const data = idsOf(WALLS, 0x8000_000c).map((id) => id || 3);
    const map = tmx(
      `<tileset firstgid="1"/><tileset firstgid="10">${xml}</tileset><layer><data encoding="csv">${data.join()}</data></layer>`,
    );
    expect(await mapOf(map)).toEqual(WALLS);
  });

  test('a missing or broken tileset is named only if it could matter', async () => {
    const tilesets = [
      { firstgid: 1, source: 'art\\rock.tsx' },
      { firstgid: 50, source: 'unused.tsx' },
    ];
    const guessed = tmj([tileLayer(ids)], { tilesets });
    expect(await warningsOf(guessed)).toContain('the tileset "rock.tsx" is missing,');
    const readLinked = linked({ 'art\\rock.tsx': '<tileset><tile></tileset>' });
    expect(await warningsOf(guessed, { readLinked })).toMatch(
      /"rock.tsx" cannot be read \(the XML/,
    );
    expect(await warningsOf(tmj([tileLayer(ids, { name: 'Solid' })], { tilesets }))).toBe('');
  });
});

describe('a floor that does not fill the map', () => {
  const HUT = ['.######.', '.#....#.', '.#......', '.#....#.', '.######.'];
  const hut = tileLayer(idsOf(HUT), { name: 'A' });
  const floor = (rows, name = 'B') => tileLayer(idsOf(rows, 2), { name });
  const PATCH = OPEN.with(2, '...####.');

  test.each(
    Object.entries({
      'its name': [hut, floor(PATCH, 'Floor tiles')],
      "the lowest layer's name": [floor(OPEN.with(0, '########'), 'Ground'), hut],
      'the walls round it': [floor(Array(5).fill('.######.')), hut],
      'who stands on it': [hut, floor(PATCH), objectLayer([{ name: 'player', x: 56, y: 40 }])],
    }),
  )('is told by %s', async (_name, layers) => {
    expect((await mapOf(tmj(layers))).map((row) => row.replace('P', '.'))).toEqual(HUT);
  });

  test('thick walls with a torch on them are no floor', async () => {
    const rock = ['########', '########', '#####...', '########', '########'];
    expect(await mapOf(tmj([floor(rock), flowers]))).toEqual(rock);
  });
});

test('a guess names the layers taken and left out, and a refusal names them all', async () => {
  const others = [grass, { ...flowers, visible: false }, objectLayer([], { name: 'Doors' })];
  const listed = '"Grass", "Flowers" (hidden), "Doors" (objects)';
  expect(await warningsOf(tmj([...others, tileLayer(ids, { name: 'Hedge' })]))).toContain(
    `Taken: "Hedge". Left out: ${listed}.`,
  );
  expect(await refusal(tmj(others))).toContain(listed);
});

test.each([
  ['zlib', 1],
  ['gzip', 6],
])('%s data with a wrong checksum, or none, is refused', async (compression, fromEnd) => {
  const bytes = Buffer.from(base64(ids, compression), 'base64');
  const altered = bytes.with(-fromEnd, bytes.at(-fromEnd) ^ 1);
  for (const data of [altered, bytes.subarray(0, -4)]) {
    const layer = tileLayer(Buffer.from(data).toString('base64'), {
      encoding: 'base64',
      compression,
    });
    expect(await refusal(tmj([layer]))).toContain('damaged');
  }
});

test('a preview gets a board in place of a refusal, and follows choices of layers and tiles', async () => {
  const map = tmj(
    [grass, flowers, tileLayer(ids, { name: 'Hedge' })].map((layer, at) => ({
      ...layer,
      visible: at === 0,
    })),
  );
  const { conversion } = await read(map, { preview: true });
  expect(conversion).toMatchObject({ guessed: true, rows: OPEN });
  expect(conversion.parts().map(({ kind, key, count }) => `${kind} ${key} ×${count}`)).toEqual([
    'layer 0 ×40',
    'layer 1 ×1',
    'layer 2 ×19',
    'tile 1 ×40',
    'tile 3 ×19',
    'tile 2 ×1',
  ]);
  const layerLegend = { 1: 'player', 2: 'wall' };
  expect(await mapOf(map, { layerLegend })).toEqual(WALLS.with(1, '#.P....#'));
  expect(await mapOf(map, { layerLegend, tileLegend: { 2: 'robot' } })).toEqual(
    WALLS.with(1, '#.R....#'),
  );
});
