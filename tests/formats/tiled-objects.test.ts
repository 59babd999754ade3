// Finding the player and the robots among the objects of Tiled maps that were made for other games.
import { expect, test } from 'vitest';
import {
  idsOf,
  linked,
  mapOf,
  objectLayer,
  read,
  ROOM,
  tileLayer,
  tmj,
  WALLS,
  warningsOf,
} from './support.ts';

const START = { x: 24, y: 24 };
const LAIR = { x: 88, y: 56 };
const SPARE = { x: 40, y: 24 };
const mapWith = (objects, more = {}) =>
  tmj([tileLayer(idsOf(WALLS), { name: 'Walls' }), objectLayer(objects)], more);

test.each([
  [{ name: 'Spawn Point' }, { name: 'enemy' }],
  [{ name: 'START' }, { name: 'Enemy Spawn' }],
  [{ type: 'hero' }, { name: 'Slime', class: 'Monster' }],
  [{ name: 'PlayerStart' }, { name: 'spawn', type: 'enemies' }],
  [{ name: 'player_1' }, { name: 'Robot2' }],
])('%o is the player and %o a robot', async (player, robot) => {
  const map = mapWith([
    { ...player, ...START },
    { ...robot, ...LAIR },
  ]);
  expect(await read(map)).toMatchObject({ file: { map: ROOM }, warnings: [] });
});

test('exact names outrank guesses, and one warning lists what is left out', async () => {
  const others = ['start', 'enemy', 'Coin', 'Coin'].map((name) => ({ name, ...SPARE }));
  const map = mapWith([...others, { name: 'player', ...START }, { name: 'robot', ...LAIR }]);
  expect(await mapOf(map)).toEqual(ROOM);
  expect(await warningsOf(map)).toMatch(
    /^[^\n]*left out: "start" \(×1\), "enemy" \(×1\), "Coin" \(×2\)[^\n]*$/,
  );
});

test("another thing's spawn is not the player, nor an enemy's path a robot", async () => {
  expect(
    await mapOf(
      mapWith([
        { name: 'coin spawn', ...START },
        { name: 'enemy path', ...LAIR },
      ]),
    ),
  ).toEqual(WALLS);
});

test('of several that could be the player none is, until the legend says', async () => {
  const map = mapWith([
    { name: 'Start A', ...START },
    { name: 'Start B', ...SPARE },
    { name: 'Bat', ...LAIR },
  ]);
  expect(await mapOf(map)).toEqual(WALLS);
  expect(await warningsOf(map)).toContain('could be the player ("Start A", "Start B")');
  const legend = { 'start a': 'player', 'Start B': 'floor', BAT: 'robot' };
  expect(await read(map, { legend })).toMatchObject({ file: { map: ROOM }, warnings: [] });
});

test('an object with no name is what its layer is called, but a path there is not', async () => {
  const path = { x: 104, y: 24, polyline: [{ x: 0, y: 0 }] };
  const layers = (player) => [
    tileLayer(idsOf(WALLS), { name: 'Walls' }),
    objectLayer(player, { name: 'Player' }),
    objectLayer([LAIR, path], { name: 'Enemies' }),
  ];
  expect(await mapOf(tmj(layers([START])))).toEqual(ROOM);
  expect(await mapOf(tmj(layers([SPARE, { name: 'Start', ...START }])))).toEqual(ROOM);
  const crates = tmj([...layers([START]), objectLayer([SPARE], { name: 'Crates' })]);
  expect(await mapOf(crates)).toEqual(ROOM.with(1, '#PC....#'));
  expect(await mapOf(crates, { legend: { crates: 'tank' } })).toEqual(ROOM.with(1, '#PT....#'));
});

test('a guess never spoils a map: on a wall it is left out', async () => {
  const map = mapWith([{ name: 'enemy', x: 8, y: 8 }]);
  expect((await read(map)).file.map).toEqual(WALLS);
  expect(await warningsOf(map)).toContain('on a wall, and is left out');
});

test('the legend can make walls of objects', async () => {
  const map = mapWith([
    { type: 'Rock', x: 16, y: 16, width: 32, height: 16 },
    { type: 'rock', ...LAIR },
  ]);
  expect(await mapOf(map, { legend: { Rock: 'wall' } })).toEqual(
    WALLS.with(1, '###....#').with(3, '...#.#..'),
  );
});

test.each([
  ['unspecified', 16, 32],
  ['topleft', 16, 16],
  ['top', 24, 16],
  ['topright', 32, 16],
  ['left', 16, 24],
  ['center', 24, 24],
  ['right', 32, 24],
  ['bottomleft', 16, 32],
  ['bottom', 24, 32],
  ['bottomright', 32, 32],
])('a tile object aligned %s stands under its centre', async (objectalignment, x, y) => {
  const tilesets = [{ firstgid: 5, objectalignment, tiles: [{ id: 1, type: 'player' }] }];
  for (const nudge of [-7, 7]) {
    const map = mapWith([{ gid: 6, x: x + nudge, y: y + nudge, width: 16, height: 16 }], {
      tilesets,
    });
    expect(await mapOf(map)).toEqual(WALLS.with(1, ROOM[1]));
  }
});

test('classes and alignment may be in a tileset file, which is named if it is missing', async () => {
  const objects = [
    { gid: 5, x: 16, y: 16 },
    { gid: 6, x: 80, y: 48 },
  ];
  const map = mapWith(objects, { tilesets: [{ firstgid: 5, source: 'cast.tsx' }] });
  const readLinked = linked({
    'cast.tsx':
      '<tileset objectalignment="topleft"><tile id="0" class="Hero"/><tile id="1" type="robot"/></tileset>',
  });
  expect(await read(map, { readLinked })).toMatchObject({ file: { map: ROOM }, warnings: [] });
  expect(await warningsOf(map)).toContain('"cast.tsx" is missing');
});
