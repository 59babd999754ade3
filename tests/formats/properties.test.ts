// Seeded properties of the readers: round trips, and a level or a clear refusal for any input.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeLevel } from '../../src/formats/write-level.ts';
import { catalogue } from '../../src/games/rules.ts';
import { InputError } from '../../src/kernel/problems.ts';
import { shippedLevels } from '../../src/server/shipped.ts';
import {
  base64,
  drawn,
  idsOf,
  mapOf,
  PACKERS,
  read,
  ROOM,
  tileLayer,
  tmj,
  tmx,
} from './support.ts';

const SEEDED = { seed: 5, numRuns: 200 };

const maps = fc
  .integer({ min: 2, max: 12 })
  .chain((width) => {
    const row = fc.string({
      unit: fc.constantFrom('#', '.', 'R'),
      minLength: width,
      maxLength: width,
    });
    return fc.array(row, { minLength: 1, maxLength: 12 });
  })
  .filter((rows) => rows.join('').includes('.'));

test('a written level reads back the same', async () => {
  const rules = fc.record({
    moveChance: fc.double({ min: 0, max: 1, noNaN: true }),
    lives: fc.integer({ min: 1, max: 1e6 }),
  });
  const files = fc.record(
    { name: fc.string({ unit: 'binary' }), map: maps, rules },
    { requiredKeys: ['map'] },
  );
  const property = fc.asyncProperty(files, async (file) => {
    expect((await read(Buffer.from(writeLevel(file)), { unplayable: 'warn' })).file).toEqual(file);
  });
  await fc.assert(property, SEEDED);
});

test.each(Object.keys(catalogue))('every shipped level of %s reads back the same', async (id) => {
  for (const file of Object.values(await shippedLevels(await catalogue[id]())).flat()) {
    expect((await read(writeLevel(file))).file).toEqual(file);
  }
});

test('any map reads back from any style of grid', async () => {
  const styles = fc.record({
    separator: fc.constantFrom('', ' ', '  ', ',', ', ', ';', '\t'),
    symbols: fc.record({
      '#': fc.constantFrom('#', 'W', 'w', '1', '█'),
      '.': fc.constantFrom('.', '0', '-', '_'),
    }),
    heading: fc.constantFrom('', '\n', 'My maze\n'),
    indent: fc.constantFrom('', '  '),
    end: fc.constantFrom('\n', '\r\n', '\r', ' \n'),
  });
  const property = fc.asyncProperty(
    maps,
    styles,
    async (map, { separator, symbols, heading, indent, end }) => {
      const lines = drawn(separator, symbols, map).map((row) => indent + row + end);
      expect(await mapOf(heading + lines.join(''))).toEqual(map);
    },
  );
  await fc.assert(property, { ...SEEDED, numRuns: 1000 });
});

test('any walls read back from any Tiled encoding', async () => {
  const property = fc.asyncProperty(
    maps,
    fc.constantFrom(...Object.keys(PACKERS)),
    async (map, compression) => {
      const size = { width: map[0].length, height: map.length };
      const layer = tileLayer(base64(idsOf(map), compression), {
        ...size,
        encoding: 'base64',
        compression,
      });
      expect(await mapOf(tmj([layer], size))).toEqual(map.map((row) => row.replaceAll('R', '.')));
    },
  );
  await fc.assert(property, SEEDED);
});

const objects = [{ name: 'robot', gid: 1, x: 80, y: 64, width: 16, height: 16 }];
const chunk = `<chunk x="-8" y="0" width="8" height="5">${base64(idsOf(ROOM), 'zlib')}</chunk>`;
const SEEDS = {
  'level JSON': writeLevel({ map: ROOM, robots: 1, rules: { lives: 2, wallSense: [0, 1] } }),
  grid: `Room\n8 5\n${drawn(' ').join('\n')}`,
  CSV: drawn(';', { '.': '', P: '"P"' }).join('\r\n'),
  'snake backup': '3,5\n3\n[(1, 2), (1, 1), (1, 0)]\n20\n0,0,0,0,0\n1,1,1,0,2\n0,0,0,0,0\n',
  TMJ: tmj([
    tileLayer(base64(idsOf(ROOM), 'zstd'), { encoding: 'base64', compression: 'zstd' }),
    { type: 'group', layers: [{ type: 'objectgroup', objects }] },
  ]).replaceAll(/\s/g, ''),
  TMX: tmx(
    `<layer><data encoding="base64" compression="zlib">${chunk}</data></layer><objectgroup><object name="player" x="-99" y="20"/></objectgroup>`,
    { infinite: 1 },
  ),
};
const SCRAPS = [
  ...Array.from('"\n\t ,;:[]{}<>/#.P019-\\é'),
  '',
  'null',
  '1e99',
  '[]',
  '{}',
  '/*',
  '99999',
  '\0',
];

/** Reads `source`, which must give a level or problems that each have a place. */
async function survives(source) {
  try {
    expect((await read(source)).file).toBeTypeOf('object');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const line of error.message.split('\n')) expect(line).toMatch(/^f:\d+:\d+: \S/);
  }
}

test.each(Object.entries(SEEDS))('a damaged %s gives a level or a refusal', async (_kind, seed) => {
  const edits = fc.array(fc.tuple(fc.nat(seed.length), fc.nat(3), fc.constantFrom(...SCRAPS)), {
    maxLength: 3,
  });
  const damaged = edits.map((list) =>
    list.reduce((text, [at, cut, scrap]) => text.slice(0, at) + scrap + text.slice(at + cut), seed),
  );
  await fc.assert(fc.asyncProperty(damaged, survives), { ...SEEDED, numRuns: 600 });
});

test('JSON with any value in any place gives a level or a refusal', async () => {
  const swap = (seed, index, value) => {
    let count = 0;
    return JSON.stringify(JSON.parse(seed), (_key, old) => (count++ === index ? value : old));
  };
  const seeds = fc.constantFrom(SEEDS['level JSON'], SEEDS.TMJ);
  const values = fc.jsonValue({ maxDepth: 2 });
  const property = fc.asyncProperty(seeds, fc.nat(30), values, (...edit) =>
    survives(swap(...edit)),
  );
  await fc.assert(property, { ...SEEDED, numRuns: 1000 });
});

test('any bytes give a level or a refusal', async () => {
  await fc.assert(fc.asyncProperty(fc.uint8Array(), survives), SEEDED);
});
