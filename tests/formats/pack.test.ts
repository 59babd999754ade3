import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packJsonSchema } from '../../src/formats/json-schema.ts';
import { writePack } from '../../src/formats/pack.ts';
import { readCampaign, readInOrder } from '../../src/formats/read-campaign.ts';
import { catalogue } from '../../src/games/rules.ts';
import { shippedLevels } from '../../src/server/shipped.ts';
import { refusal, ROOM } from './support.ts';

const GOOD = { name: 'One', map: ROOM };
const read = (pack, options = {}) =>
  readCampaign(typeof pack === 'string' ? pack : JSON.stringify(pack), {
    name: 'f',
    catalogue,
    ...options,
  });

describe('a pack', () => {
  test.each(Object.keys(catalogue))('of %s reads back as it was written', async (id) => {
    const game = await catalogue[id]();
    const [levels] = Object.values(await shippedLevels(game));
    const title = { name: 'Zoë’s "best"\n<b>', author: 'A & B' };
    const pack = await read(writePack({ ...title, levels }));
    expect(pack).toEqual({ game, levels, warnings: [], pack: title });
  });

  test('is written with a row a line', () => {
    const lines = writePack({ name: 'N', levels: [GOOD, GOOD] }).split('\n');
    expect(lines.filter((line) => line.includes('#'))).toHaveLength(2 * ROOM.length);
  });

  test('may be typed loosely', async () => {
    const text = `// mine\n{ "Format": "1", "NAME": "N", "Levels": [{ "Map": ${JSON.stringify(ROOM)}, },], }`;
    expect(await read(text)).toMatchObject({ levels: [{ map: ROOM }], pack: { name: 'N' } });
  });

  test('gives its game to the levels that name none', async () => {
    const { game, levels } = await read({ game: 'Snake', levels: [{}, { game: 'snake' }] });
    expect([game.id, levels]).toEqual(['snake', [{ game: 'snake' }, { game: 'snake' }]]);
  });

  test('tells each bad level by its number, name and place', async () => {
    const levels = [GOOD, { name: 'Typo', mpa: ROOM }, { map: ['#P?#'] }, { game: 'snake' }, 7];
    const lines = ['{ "levels": [', levels.map((it) => JSON.stringify(it)).join(',\n'), ']}'];
    const { message } = await read(lines.join('\n')).catch((error) => error);
    expect(message).toMatch(/^f:3:16: level 2 "Typo": unknown key "mpa"; did you mean "map"/m);
    expect(message).toMatch(/^f:4:12: level 3: .*"\?"/m);
    expect(message).toMatch(/^f:5:9: level 4: this is a snake level in a pack of maze/m);
    expect(message).toMatch(/^f:6:1: level 5: a level is one object/m);
    expect(message).not.toContain('level 1');
  });

  test.each([
    [{ levels: [] }, /"levels" must be a list of one or more levels/],
    [{ levels: GOOD }, /"levels" must be a list/],
    [{ autor: 'me', levels: [GOOD] }, /^f:1:2: unknown key "autor"; did you mean "author"/],
    [{ name: 5, levels: [GOOD] }, /"name" is 5, but must be text/],
    [{ format: 2, levels: [GOOD] }, /needs a newer Voltmaze/],
    [{ format: 'one', levels: [GOOD] }, /"format" is "one", but must be the number 1/],
    [{ game: 'snak', levels: [{}] }, /^f:1:9: there is no game "snak"; did you mean "snake"/],
    [{ levels: [{ levels: [GOOD] }] }, /level 1: this is a pack, where one level should be/],
    [{ levels: [GOOD], inputs: [] }, /this is a recording/],
  ])('is refused as %j', async (pack, message) => {
    await expect(read(pack)).rejects.toThrow(message);
  });

  test('holds 1,000 levels and no more', async () => {
    const levels = Array(1000).fill(GOOD);
    expect((await read({ levels })).levels).toHaveLength(1000);
    await expect(read({ levels: [...levels, GOOD] })).rejects.toThrow(
      '1,001 levels are over the limit of 1,000',
    );
  });

  test('keeps an unplayable level, with a warning, when asked to', async () => {
    const levels = [GOOD, { map: ['###', '#P#', '###'] }];
    await expect(read({ levels })).rejects.toThrow('level 2: ');
    const lenient = await read({ levels }, { unplayable: 'warn' });
    expect(lenient.levels).toEqual(levels);
    expect(lenient.warnings[0].message).toMatch(/^level 2: /);
  });

  test('is named as one where a single level is wanted', async () => {
    expect(await refusal(JSON.stringify({ levels: [GOOD] }))).toContain('this is a pack');
  });

  test('has a current JSON Schema (else: npm run schemas)', async () => {
    const games = await Promise.all(Object.values(catalogue).map((load) => load()));
    expect(readFileSync('schemas/pack.schema.json', 'utf8')).toBe(packJsonSchema(games));
  });
});

test('files that are read in order number their levels straight through', async () => {
  const texts = [JSON.stringify({ levels: [GOOD, GOOD] }), ROOM.join('\n'), JSON.stringify(GOOD)];
  const places = [];
  const whole = await readInOrder(
    texts.map((text) => ({ name: 'f', text })),
    ({ text }, place) => (places.push(place), read(text, { place })),
  );
  expect([places, whole.levels.length, whole.pack]).toEqual([[1, 3, 4], 4, undefined]);
});
