// What `import` takes from its command line, and from the files beside a map.
import { expect, test } from 'vitest';
import { objectLayer, tileLayer, tmj } from '../formats/support.ts';
import { workspace } from './support.ts';

const size = { width: 4, height: 1 };
const objects = [
  { name: 'Way In', x: 24, y: 8 },
  { gid: 5, x: 32, y: 16 },
];
const mapWith = (source) =>
  tmj([tileLayer([1, 0, 0, 0], { name: 'Walls', ...size }), objectLayer(objects)], {
    ...size,
    tilesets: [{ firstgid: 5, source }],
  });
const TILESET = '<tileset><tile id="0" class="Box"/></tileset>';

test.each([
  ['at its path', '../art/things.tsx', 'art/things.tsx'],
  ['beside the map', 'C:\\Games\\things.tsx', 'maps/things.tsx'],
])('a tileset is read %s, and a legend names objects and pieces', (_name, source, file) => {
  const { voltmaze } = workspace({ 'maps/a.tmj': mapWith(source), [file]: TILESET });
  const result = voltmaze(['import', 'maps/a.tmj', '--legend', 'way in=Player, Box=TANK']);
  expect(result).toMatchObject({ status: 0, stderr: '' });
  expect(JSON.parse(result.stdout)).toMatchObject({ map: ['#PT.'], pieces: { T: 'tank' } });
});

test('an unknown piece in a legend is a bad command line', () => {
  expect(workspace({ 'a.txt': 'P.C' }).voltmaze('check a.txt --legend C=crat')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--legend C=crat: .*did you mean "crate"/),
  });
});
