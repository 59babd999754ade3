// Tiled maps, in XML and in JSON.
import { expect, test } from 'vitest';
import {
  base64,
  idsOf,
  mapOf,
  PACKERS,
  refusal,
  ROOM,
  tileLayer,
  tmj,
  tmx,
  WALLS,
  warningsOf,
} from './support.ts';

const ids = idsOf(ROOM, 0xe000_0003);
const ground = Array(40).fill(7);
const lone = ground.map((_, at) => Number(at === 9));
const xmlLayer = (data) => `<layer name="Walls" width="8" height="5">${data}</layer>`;
const csvLayer = xmlLayer(`<data encoding="csv">\n${ids.join(',')}\n</data>`);
const withObjects = (objects, more = {}) =>
  tmj([tileLayer(ids), { type: 'objectgroup', objects, ...more }]);

test.each(Object.keys(PACKERS))('reads base64 packed by "%s"', async (compression) => {
  const data = base64(ids, compression);
  expect(await mapOf(tmj([tileLayer(data, { encoding: 'base64', compression })]))).toEqual(WALLS);
  const xml = `<data encoding="base64" compression="${compression}">\n  ${data}\n </data>`;
  expect(await mapOf(tmx(xmlLayer(xml)))).toEqual(WALLS);
});

test('reads lists, CSV and <tile> elements, with flip bits', async () => {
  const tiles = ids.map((id) => (id ? `<tile gid="${id}"/>` : '<tile/>')).join('');
  expect(await mapOf(tmj([tileLayer(ids)]))).toEqual(WALLS);
  expect(await mapOf(`\n  ${tmx(csvLayer)}`)).toEqual(WALLS);
  expect(await mapOf(tmx(xmlLayer(`<data>${tiles}</data>`)))).toEqual(WALLS);
});

test('chooses the wall layers by option, then by name, then by what is visible and not ground', async () => {
  const hidden = { type: 'group', visible: false, layers: [tileLayer(lone)] };
  expect(await mapOf(tmj([tileLayer(ground), tileLayer(ids), hidden]))).toEqual(WALLS);
  const named = tileLayer(ids, { name: 'COLLISION', visible: false });
  expect(await mapOf(tmj([tileLayer(lone), { type: 'group', layers: [named] }]))).toEqual(WALLS);
  const picked = tmj([tileLayer(lone, { name: 'walls' }), tileLayer(ids, { name: 'Rock' })]);
  expect(await mapOf(picked, { layer: 'rock' })).toEqual(WALLS);
  expect(await refusal(picked, { layer: 'lava' })).toMatch(/"lava".*"walls", "Rock"/);
});

test('a map of ground alone needs --wall-tiles', async () => {
  const map = tmj([tileLayer(ids.map((id) => id || 7)), tileLayer(Array(40).fill(0))]);
  expect(await refusal(map)).toMatch(/--wall-tiles.*7 \(×21\), 3 \(×19\)/);
  expect(await mapOf(map, { wallTiles: [3] })).toEqual(WALLS);
  expect(await warningsOf(map, { wallTiles: [3, 9] })).toContain('--wall-tiles names 9');
});

test.each([
  ['a point', { name: 'Robot', x: 85, y: 50, point: true }],
  ['a rectangle', { type: 'robot', x: 70, y: 40, width: 32, height: 32 }],
  ['a tile, from its bottom left', { class: 'ROBOT', gid: 4, x: 80, y: 64, width: 16, height: 16 }],
  ['a turned tile', { name: 'robot', gid: 4, x: 96, y: 48, width: 16, height: 16, rotation: 180 }],
  [
    'a polygon',
    {
      name: 'robot',
      x: 0,
      y: 0,
      polygon: [
        { x: 80, y: 48 },
        { x: 96, y: 64 },
      ],
    },
  ],
])('places %s under its centre', async (_name, robot) => {
  const objects = [robot, { name: 'player', x: 16, y: 16 }, { name: 'chest', x: 40, y: 20 }];
  expect(await mapOf(withObjects(objects))).toEqual(ROOM);
});

test("objects follow their layer's offset and their tile's class, but a tileset's own are not placed", async () => {
  const tileset = `<tileset firstgid="10"><tile id="2" type="robot"><objectgroup>
    <object name="robot" x="40" y="20"/></objectgroup></tile></tileset>`;
  const objects = `<group offsetx="16"><objectgroup offsety="16"><object gid="12" x="64" y="48"/>
    <object class="player" x="-8" y="0"><polygon points="8,0 24,16 8,16"/></object></objectgroup></group>`;
  expect(await mapOf(tmx(tileset + csvLayer + objects))).toEqual(ROOM);
});

test('an infinite map is cropped to its tiles', async () => {
  const chunks = [
    { x: -2, y: -2, width: 2, height: 2, data: [0, 0, 0, 1] },
    { x: 0, y: 0, width: 2, height: 2, data: [0, 1, 0, 0] },
  ];
  const objects = { type: 'objectgroup', objects: [{ name: 'player', x: -8, y: 8 }] };
  const map = tmj([tileLayer(undefined, { chunks }), objects], { infinite: true });
  expect(await mapOf(map)).toEqual(['#..', 'P.#']);
  const xml = chunks.map(
    ({ x, y, data }) => `<chunk x="${x}" y="${y}" width="2" height="2">${data.join(',')}</chunk>`,
  );
  const layers =
    xmlLayer(`<data encoding="csv">${xml.join('\n')}</data>`) + xmlLayer('<data encoding="csv"/>');
  expect(await mapOf(tmx(layers, { infinite: 1 }))).toEqual(['#..', '..#']);
});

test('warns of what it does not read', async () => {
  const shapes = { type: 'objectgroup', name: 'Walls', objects: [{ width: 16, height: 16 }] };
  expect(await warningsOf(withObjects([{ template: 'bot.tx', x: 1, y: 1 }]))).toContain('bot.tx');
  expect(await warningsOf(tmj([tileLayer(ids, { name: 'Walls' }), shapes]))).toContain('shapes');
  expect(await warningsOf(tmj([tileLayer(Array(40).fill(0))]))).toContain('no walls');
});

test.each([
  ['an isometric map', tmx(csvLayer, { orientation: 'isometric' }), /^f:2:1: .*isometric/],
  ['a hidden layer alone', tmj([tileLayer(ids, { visible: false })]), /"Tiles" \(hidden\)/],
  ['too little data', tmj([tileLayer([1, 0])]), /^f:9:3: .*2 tiles.*40/],
  ['a word among the ids', tmx(csvLayer.replace(',0,', ',x,')), /^f:3:1: .*no tile id/],
  [
    'damaged data',
    tmj([tileLayer('eJwAAAA=', { encoding: 'base64', compression: 'gzip' })]),
    /not sound/,
  ],
  [
    'an unknown compression',
    tmj([tileLayer('', { encoding: 'base64', compression: 'lz4' })]),
    /lz4/,
  ],
  ['broken XML', tmx('<layer>'), /^f:4:\d+: the XML is broken/],
  ['an entity', tmx(csvLayer.replace('Walls', '&secret;')), /the XML is broken/],
  ['a tileset', '<?xml version="1.0"?><tileset name="a"/>', /a Tiled tileset/],
  ['a tileset in JSON', '{ "type": "tileset", "tilecount": 4 }', /a Tiled tileset/],
  ['a robot outside', withObjects([{ name: 'robot', x: -1, y: 0 }]), /outside the map/],
  ['a robot in a wall', withObjects([{ name: 'robot', x: 1, y: 1 }]), /\(0, 0\) is on a wall/],
  [
    'two players',
    tmx(
      `${xmlLayer('<data encoding="csv">' + ids.join(',') + '</data>')}<objectgroup><object name="player" x="16" y="16"/>\n <object name="player" x="32" y="16"/></objectgroup>`,
    ),
    /^f:4:2: two players/,
  ],
])('refuses %s', async (_name, source, message) => {
  expect(await refusal(source)).toMatch(message);
});
