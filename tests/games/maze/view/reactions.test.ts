import { describe, expect, test } from 'vitest';
import { resolvePiece } from '../../../../src/games/maze/rules/pieces/piece.ts';
import { TRAIT_NAMES } from '../../../../src/games/maze/rules/pieces/traits.ts';
import { announcementOf } from '../../../../src/games/maze/view/announcements.ts';
import { eventSounds, NAMED_SOUNDS } from '../../../../src/games/maze/view/audio/event-sounds.ts';
import { goalOf, targetCount } from '../../../../src/games/maze/view/goal.ts';
import { figuresAt } from '../../../../src/games/maze/view/nearby.ts';
import { appearanceOf } from '../../../../src/games/maze/view/pieces/appearance.ts';
import { BADGE_KEY } from '../../../../src/games/maze/view/pieces/aspects.ts';
import { bodyOf } from '../../../../src/games/maze/view/pieces/body.ts';
import { decalsOf, pictureOf } from '../../../../src/games/maze/view/pieces/decals.ts';
import { labelOf, summaryOf } from '../../../../src/games/maze/view/pieces/descriptions.ts';
import { lookOf, LOOKS } from '../../../../src/games/maze/view/pieces/looks.ts';
import { sheetFor } from '../../../../src/games/maze/view/pieces/own-art.ts';
import { TRAIT_VIEWS } from '../../../../src/games/maze/view/pieces/traits.ts';
import { paletteIn, paletteOf, SHEET } from '../../../../src/games/maze/view/scene/art.ts';
import { drawPieces } from '../../../../src/games/maze/view/scene/pieces.ts';
import { Timeline } from '../../../../src/games/maze/view/timeline.ts';
import { pixelsOf, rowsOf } from '../../../../src/platform/graphics/sheet.ts';
import { played } from './support.ts';

const palette = paletteOf(1);
const on = (when, actions, more = {}) => ({ on: [{ when, do: actions, ...more }] });
const COIN = { name: 'Coin', ...on('enter', ['give coin', 'remove'], { by: 'player' }) };
const TOLL = {
  like: 'block',
  ...on('bump', ['take coin 2', 'remove'], { by: 'player', if: 'coin 2' }),
};

const at = ({ world }, x) => appearanceOf(world, figuresAt(world, { x, y: 0 })[0]);
const marks = (run, x) => decalsOf(at(run, x), palette).map(({ sprite }) => sprite);

test('every sound and badge that the tables name exists, and every trait has a row', () => {
  const names = Object.values(LOOKS).flatMap(({ sounds = {} }) => Object.values(sounds));
  expect(names.filter((name) => !(name in NAMED_SOUNDS))).toEqual([]);
  expect(BADGE_KEY.filter(([sprite]) => !(sprite in SHEET.sprites))).toEqual([]);
  expect(TRAIT_VIEWS.map(({ name }) => name).sort()).toEqual([...TRAIT_NAMES].sort());
});

describe('without colour', () => {
  test('a belt turns, and a guard has a pointer that follows its heading', () => {
    const run = played(
      ['P>N#'],
      'wait',
      { moveChance: 1 },
      { '>': { like: 'belt', facing: 'up' } },
    );
    expect(bodyOf(at(run, 1), palette).rotation).toBe(-Math.PI / 2);
    expect(decalsOf(at(run, 2), palette)).toMatchObject([{ sprite: 'heading', x: -8.5 }]);
  });

  test('twins share a letter, and so do a switch and its blocks', () => {
    const run = played(['P@1@1!H_'], '', {}, { 1: 'teleporter' });
    const letters = [1, 2, 3, 4, 5, 6, 7].map((x) => marks(run, x).at(-1).slice(-1));
    expect(letters.join('')).toBe('BABACCC');
    expect(labelOf(run.world, figuresAt(run.world, { x: 6, y: 0 })[0])).toBe('Raised C');
  });

  test('a timer counts down, a toll shows its price, and a crate shows that it is on a target', () => {
    const run = played(['PCEYT$'], 'right', {}, { T: TOLL, $: COIN });
    expect(marks(run, 2)).toEqual(['covered']);
    expect(marks(run, 3).slice(-3)).toEqual(['clock', 'label', 'glyph-3']);
    expect(marks(run, 4).slice(0, 4)).toEqual(['label', 'piece-token', 'label', 'glyph-2']);
  });
});

test.each([
  [COIN, 'token'],
  [on('enter', ['give redkey', 'remove']), 'key'],
  [{ ...COIN, look: 'key' }, 'key'],
  [on('signal go', ['rotate']), 'panel'],
  [{ solid: true, stopsShots: true, ...on('bump', ['signal go']) }, 'block'],
])('the piece %j has the look %s', (piece, look) => {
  expect(lookOf(resolvePiece(piece))).toBe(look);
});

test("a level's own sprite is centred, enlarged and untinted, on the board and in the page", () => {
  const sprite = { rows: ['a. b', 'aa'], colours: { a: '#f80', b: 'White' } };
  const run = played(['P$'], '', {}, { $: { ...COIN, sprite, colour: 'red' } });
  const name = bodyOf(at(run, 1), palette).sprite;
  const [inPage] = pictureOf(run.world.legend.byLetter.get('$'), palette);
  for (const sheet of [sheetFor(run.world.legend), inPage.sheet]) {
    const pixels = pixelsOf(sheet, name);
    expect(rowsOf(sheet, name)).toHaveLength(16);
    expect(pixels).toHaveLength(4 * 16);
    expect(pixels[0]).toMatchObject({ x: 0, y: 4, colour: '#ff8800' });
    expect(pixels[4]).toMatchObject({ x: 12, y: 4, colour: '#ffffff' });
    expect(sheet.untinted).toContain(pixels[0].letter);
  }
});

test('a plain robot looks the same in every puzzle and among pieces', () => {
  for (const level of [{ puzzle: true }, { pieces: {} }])
    for (const levelNumber of [1, 2, 3])
      expect(paletteIn({ level, levelNumber })).toMatchObject({
        robotSprite: 'piece-robot',
        robot: LOOKS.robot.colour,
      });
});

test.each([
  [COIN, 'When you step on it, it gives you a coin and vanishes.'],
  [{ ...TOLL, text: 'Opens <b>for</b> two.' }, 'Opens <b>for</b> two.'],
  [
    TOLL,
    'Stops steps. Stops shots. When you walk into it with 2 coins, it takes 2 coins and vanishes.',
  ],
  [
    { every: 3, ...on('turn', ['spawn $ around', 'become arrow']) },
    'Every 3 turns, it makes Coin on each side and turns into an arrow.',
  ],
  [
    on('leave', ['teleport'], { by: 'robot', if: 'orb' }),
    'When a robot leaves it, if you have an orb, it sends the robot to the next of its kind.',
  ],
  [{ like: 'belt', facing: 'up' }, 'Carries whatever is on it one square a turn.'],
])('the line of %j is "%s"', (piece, line) => {
  const { legend } = played(['P'], '', {}, { $: COIN, E: piece }).world;
  expect(summaryOf(legend.byLetter.get('E'), legend)).toBe(line);
});

test.each([
  ['PR', 'clear', 'Destroy every robot, then leave'],
  ['PCEW', 'cover', 'Push something onto every target. Or reach the flag'],
  ['PO$', 'custom', 'Reach the Door with 2 coins'],
  ['PI', 'custom', 'You win when a shot hits the Bell'],
])('%s under the goal %s says "%s"', (row, goal, words) => {
  const O = { name: 'Door', ...on('enter', ['win'], { by: 'player', if: 'coin 2' }) };
  const I = { name: 'Bell', stopsShots: true, ...on('shot', ['win']) };
  expect(goalOf(played([row], '', { goal }, { $: COIN, O, I }).world.level)).toBe(words);
});

test('the HUD and a screen reader count the targets', () => {
  const { world } = played(['PCE.E'], 'right', { goal: 'cover' });
  expect(targetCount(world)).toBe('1 of 2');
  expect(announcementOf(world)).toMatch(/^Pushed\. 1 of 2 targets\. Crate on a target, 1 right/);
});

describe('a turn in time', () => {
  test('has each move and event in the order of its round', () => {
    const { world } = played(['P~~@.@', '...$..'], 'right', {}, { $: COIN });
    const timeline = new Timeline(world);
    const { id } = timeline.legs[0];
    const path = [0, 1, 2, 3].map((round) => timeline.stretch(id, round));
    expect(path.map(({ from, to }) => `${from.x}-${to.x}`)).toEqual(['0-1', '1-2', '2-3', '5-5']);
    const events = timeline.events().map(({ what, round }) => `${what.type} ${round}`);
    expect(events).toEqual(['slid 1', 'slid 2', 'teleported 3']);
    const times = new Map(eventSounds(world, false));
    expect(times.get(NAMED_SOUNDS.warp)).toBeGreaterThan(times.get(NAMED_SOUNDS.skid));
    expect(announcementOf(world)).toMatch(/^You slid\. You teleported\. You went 5 right/);
  });

  test('draws a block as it was until the round in which it changes', () => {
    const { world } = played(['P~!H'], 'right');
    const turn = { timeline: new Timeline(world) };
    const blocks = [0, 1, 2, 3].map((round) => {
      const added = [];
      const layer = { add: ({ sprite }) => added.push(sprite) };
      const layers = { pools: layer, marks: layer, ranges: layer, figures: layer };
      drawPieces(layers, {
        world,
        palette,
        turn,
        round,
        area: { x: 3, y: 0, width: 1, height: 1 },
      });
      return added[0];
    });
    expect(blocks).toEqual(['piece-raised', 'piece-raised', 'piece-raised', 'piece-lowered']);
  });

  test('hurries a turn that never settles, and keeps its words short', () => {
    const E = {
      on: [...on('turn', ['signal go']).on, ...on('signal go', ['signal go', 'rotate']).on],
    };
    const { world } = played(['P'.padEnd(200, 'E')], 'wait', {}, { E });
    expect(world.events.length).toBeGreaterThan(5000);
    expect(new Timeline(world).seconds).toBeLessThan(1.31);
    expect(announcementOf(world).length).toBeLessThan(600);
  });
});
