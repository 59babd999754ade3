import { describe, expect, test } from 'vitest';
import { resolvePiece } from '../../../../src/games/maze/rules/pieces/piece.ts';
import { STANDARD_NAMES } from '../../../../src/games/maze/rules/pieces/standard.ts';
import { piecesAt, robotAt } from '../../../../src/games/maze/rules/queries.ts';
import { PIECE_SOUNDS } from '../../../../src/games/maze/view/audio/piece-sounds.ts';
import { REACTION_SOUNDS } from '../../../../src/games/maze/view/audio/reaction-sounds.ts';
import { SOUNDS } from '../../../../src/games/maze/view/audio/sounds.ts';
import { eventSounds } from '../../../../src/games/maze/view/audio/event-sounds.ts';
import { endingOf } from '../../../../src/games/maze/view/endings.ts';
import { introductionOf, unreadKinds } from '../../../../src/games/maze/view/introductions.ts';
import { hazardAt, openingBanner, turnBanner } from '../../../../src/games/maze/view/banners.ts';
import {
  appearanceOf,
  startingAppearance,
} from '../../../../src/games/maze/view/pieces/appearance.ts';
import { badgesOf } from '../../../../src/games/maze/view/pieces/badges.ts';
import { bodyOf } from '../../../../src/games/maze/view/pieces/body.ts';
import { decalsOf } from '../../../../src/games/maze/view/pieces/decals.ts';
import { summaryOf, titleOf } from '../../../../src/games/maze/view/pieces/descriptions.ts';
import { paletteOf, SHEET } from '../../../../src/games/maze/view/scene/art.ts';
import { drawPieces } from '../../../../src/games/maze/view/scene/pieces.ts';
import { announcementOf } from '../../../../src/games/maze/view/announcements.ts';
import { perform } from '../../../../src/kernel/actions.ts';
import { rowsOf } from '../../../../src/platform/graphics/sheet.ts';
import { played } from './support.ts';

const palette = paletteOf(1);
const heard = (world) => eventSounds(world, false).map(([sound]) => sound);

const sprites = (appearance) =>
  [bodyOf(appearance, palette), ...decalsOf(appearance, palette)].map(({ sprite }) => sprite);
const pictureOf = (definition) => sprites(startingAppearance(resolvePiece(definition)));
const pictureAt = ({ world }, x, y = 0) =>
  sprites(appearanceOf(world, robotAt(world, { x, y }) ?? piecesAt(world, { x, y })[0]));

/** What the pieces of `run` add to each layer within `area`. */
function drawn({ world }, area = { x: 0, y: 0, width: world.width, height: world.height }) {
  const added = { pools: [], marks: [], ranges: [], figures: [] };
  const layers = Object.entries(added).map(([name, list]) => [
    name,
    { add: (look) => list.push(look) },
  ]);
  drawPieces(Object.fromEntries(layers), { world, area, palette });
  return added;
}

describe("a piece's picture", () => {
  test('is its own for each standard piece, is animated, and needs no badge', () => {
    const firstFrames = STANDARD_NAMES.map((name) => rowsOf(SHEET, pictureOf(name)[0]).join());
    expect(new Set(firstFrames).size).toBe(35);
    for (const name of STANDARD_NAMES) {
      const frames = [0, 1, 2, 3].map((i) => rowsOf(SHEET, `piece-${name}.${i}`).join());
      expect(new Set(frames).size, name).toBeGreaterThan(2);
      expect(badgesOf(startingAppearance(resolvePiece(name))), name).toEqual([]);
    }
  });

  test('shows hp, and then the damage', () => {
    expect(pictureAt(played(['PT']), 1)).toEqual(['piece-tank', 'heart', 'heart']);
    expect(pictureAt(played(['PT'], 'fire'), 1)).toEqual(['piece-tank-damaged']);
    const wall = played(['PK'], 'fire', {}, { K: { like: 'brick', hp: 13 } });
    expect(pictureAt(wall, 1)).toEqual([
      'piece-brick',
      'cracks',
      'label',
      'glyph-1',
      'glyph-2',
      'heart',
    ]);
  });

  test("shows a gate's number, and whether it is open", () => {
    const own = { G: { like: 'gate', gate: 7 }, '=': { plate: 7 } };
    expect(pictureAt(played(['P=G'], '', {}, own), 2)).toEqual(['piece-gate', 'label', 'glyph-7']);
    const run = played(['P=G'], 'right', {}, own);
    expect([pictureAt(run, 1)[0], pictureAt(run, 2)[0]]).toEqual([
      'piece-plate-held',
      'piece-gate-open',
    ]);
  });

  test('leans the way that a mirror acts, whatever its look', () => {
    expect(pictureOf({ like: 'slash', turnsShots: '\\' })).toEqual(['piece-backslash']);
    const crate = startingAppearance(resolvePiece({ look: 'crate', turnsShots: '\\' }));
    expect(decalsOf(crate, palette)[0]).toMatchObject({ sprite: 'slant', flip: true });
  });

  test('has a badge for each trait and action that its look does not tell, known or not', () => {
    expect(pictureOf({ like: 'crate', stopsShots: false, ammo: 1 })).toEqual([
      'piece-crate',
      'badge-ammo',
      'badge-shield',
      'badge-without',
    ]);
    const reactions = [{ commands: [{ action: { name: 'levitate' } }] }];
    const fence = startingAppearance(resolvePiece('fence'));
    expect(sprites({ ...fence, reactions, traits: { Solid: {}, Reacts: {} } })).toEqual([
      'piece-fence',
      'badge-other',
    ]);
  });

  test('follows an edit of its traits', () => {
    const run = played(['PK.']);
    const serial = run.world.serial[piecesAt(run.world, { x: 1, y: 0 })[0]];
    expect(drawn(run).ranges).toEqual([]);
    perform(run, { type: 'edit', serial, component: 'Explodes', field: 'present', value: 1 });
    expect(pictureAt(run, 1)).toEqual(['piece-brick', 'badge-blast']);
    expect(drawn(run).ranges.filter(({ sprite }) => sprite === 'reach')).toHaveLength(4);
  });

  test.each([
    ['Orange', '#ffa500'],
    ['#0F8', '#00ff88'],
    ['#ff8800', '#ff8800'],
    ['black', '#999999'],
  ])('takes the colour %s as %s', (colour, tint) => {
    const appearance = startingAppearance(resolvePiece({ like: 'crate', colour }));
    expect(bodyOf(appearance, palette).tint).toBe(tint);
  });
});

describe('the board', () => {
  test('has lines of fire that pass a fence and end at what stops or turns a shot', () => {
    const run = played(['P./.N.F.B.'], '', {}, { N: { like: 'block', gun: 'line' } });
    expect(
      drawn(run)
        .ranges.map(({ x }) => x - 0.5)
        .sort((a, b) => a - b),
    ).toEqual([3, 5, 6, 7]);
  });

  test('draws only the pieces in view', () => {
    const run = played(['P'.padEnd(60, '.'), ...Array(60).fill('C'.repeat(60))]);
    expect(drawn(run, { x: 20, y: 20, width: 4, height: 3 }).figures).toHaveLength(12);
  });
});

test.each([
  ['PB', 'right', 'blockKnock'],
  ['PF', 'right', 'fenceRattle'],
  ['PK', 'right', 'brickKnock'],
  ['PK', 'fire', 'brickCrumbles'],
  ['PC.', 'right', 'crateSlides'],
  ['PC#', 'right', 'crateKnock'],
  ['PO.', 'right', 'barrelRolls'],
  ['P.O', 'fire wait', 'explosion'],
  ['PCU', 'right', 'pitFilled'],
  ['PU', 'right', 'pitFall'],
  ['P/', 'fire', 'slashRings'],
  ['PL', 'fire', 'backslashRings'],
  ['PC=G', 'right', 'plateClicks'],
  ['P=.G', 'right', 'gateOpens'],
  ['P=.G', 'right right', 'gateCloses'],
  ['P+', 'right', 'batteryCharges'],
  ['PT', 'fire', 'armourDented'],
  ['PT', 'fire fire', 'tankDies'],
  ['P.X', 'fire wait', 'bomberDies'],
  ['PZ', 'fire', 'stalkerDies'],
  ['P...S', 'wait', 'sentryFires'],
  ['P~.', 'right', 'skid'],
  ['P>.', 'right', 'rollers'],
  ['PA', 'right', 'turnstile'],
  ['P@.@', 'right', 'warp'],
  ['P%.', 'right right', 'floorGivesWay'],
  ['PQ', 'right', 'keyJingles'],
  ['PD', 'right', 'lockRattles'],
  ['PQD', 'right right', 'lockOpens'],
  ['P!H', 'right', 'relay'],
  ['P!H', 'right', 'pistonsDrop'],
  ['P!_', 'right', 'pistonsRise'],
  ['PV', 'wait wait', 'ignition'],
  ['P^', 'wait', 'steam'],
  ['P^', 'right', 'sizzle'],
  ['P:', 'right', 'mineTrips'],
  ['P.Y', 'wait wait wait wait', 'assembly'],
  ['PY', 'fire fire', 'factoryFalls'],
  ['PCE', 'right', 'targetCovered'],
  ['PW', 'right', 'flagFlies'],
  ['PN', 'fire', 'guardDies'],
  ['PJ', 'fire', 'cowardDies'],
  ['PM', 'fire', 'mimicDies'],
])('%s, after %s, sounds %s', (row, moves, sound) => {
  expect(heard(played([row], moves).world)).toContain(
    PIECE_SOUNDS[sound] ?? REACTION_SOUNDS[sound],
  );
});

test('a dry gun only clicks, and a blocked step has no footfall', () => {
  const dry = played(['P.R'], 'fire', { ammo: 0 }).world;
  expect(heard(dry)).toEqual([PIECE_SOUNDS.dryFire]);
  expect(turnBanner(dry)?.text).toBe('Out of ammo');
  expect(heard(played(['PB'], 'right').world)).toEqual([PIECE_SOUNDS.blockKnock]);
});

test('an event or a cue of an unknown type is passed over', () => {
  const { world } = played(['P.R'], 'wait');
  world.events.push({ type: 'levitated', id: 1, x: 0, y: 0 });
  world.cues.push({ type: 'sparkled' });
  expect(heard(world)).toEqual([SOUNDS.wait]);
  expect(announcementOf(world, turnBanner(world))).toBe('Robot 2 right');
});

describe('words', () => {
  test.each([
    [['PU'], 'right', 'Fell into a pit'],
    [['PM'], 'right', 'Stepped on Lava'],
    [['P^'], 'right', 'Burnt by a flame'],
    [['PO'], 'fire', 'Caught in a blast'],
    [['..L', 'P./'], 'fire wait up wait wait', 'Hit by a stray shot'],
  ])('the ending of %j after %s is "%s"', (map, moves, cause) => {
    const run = played(map, moves, { lives: 1 }, { M: { deadly: true, name: 'Lava' } });
    expect(endingOf(run).lines[0]).toBe(cause);
  });

  test('the guard knows walls and deadly pieces, and nothing else', () => {
    const { world } = played(['P#UB.']);
    expect([1, 2, 3, 4, -1].map((x) => hazardAt(world, { x, y: 0 }))).toEqual([
      'a wall',
      'a pit',
      undefined,
      undefined,
      undefined,
    ]);
  });

  test('an escape asks only for the way out', () => {
    const { world } = played(['####', '.PR#', '####'], '', { goal: 'escape' });
    expect(openingBanner(world).detail).toBe('Reach a lit opening');
    expect(announcementOf(world)).toContain('Exit 2 left');
    expect(endingOf(played(['PR'], 'left', { goal: 'escape' })).lines[0]).toBe(
      'Level 1 escaped in 1 turn',
    );
  });

  test('a screen reader hears of pieces, their state and the ammo', () => {
    expect(announcementOf(played(['PC=.G.T'], 'right fire', { ammo: 2 }).world)).toMatch(
      /^1 shot left\. Tank with 2 hp 5 right\. (Crate|Plate 1) 1 right\. (Crate|Plate 1) 1 right\. Gate 1 open 3 right$/,
    );
  });

  test('an invented piece is described by its traits', () => {
    const piece = resolvePiece({ like: 'tank', explodes: true, gun: 'none' });
    expect(titleOf(piece)).toBe('Modified tank');
    expect(summaryOf(piece)).toBe(
      'A robot that chases you. Takes 2 shots. Blasts the squares round it when destroyed. Never fires.',
    );
  });

  test('only the pieces on the map that are new are introduced, each once', () => {
    const { level } = played(['PRBFCCDKU'], '', {}, { D: 'crate' }).world;
    const kinds = unreadKinds(level, []);
    expect(kinds.map(titleOf)).toEqual(['Block', 'Fence', 'Brick', 'Crate', 'Pit']);
    expect(unreadKinds(level, kinds.slice(0, 3).map(introductionOf))).toEqual(kinds.slice(3));
  });
});
