import { expect, test } from 'vitest';
import { maze } from '../../../../src/games/maze/rules/game.ts';
import { MOVES } from '../../../../src/games/maze/rules/turn.ts';
import { announcementOf } from '../../../../src/games/maze/view/announcements.ts';
import { eventSounds } from '../../../../src/games/maze/view/audio/event-sounds.ts';
import { turnBanner } from '../../../../src/games/maze/view/banners.ts';
import { forecast } from '../../../../src/games/maze/view/forecast/forecast.ts';
import { goalOf } from '../../../../src/games/maze/view/goal.ts';
import { summaryOf } from '../../../../src/games/maze/view/pieces/descriptions.ts';
import { sheetFor } from '../../../../src/games/maze/view/pieces/own-art.ts';
import { drawAids } from '../../../../src/games/maze/view/scene/aids.ts';
import { paletteIn } from '../../../../src/games/maze/view/scene/art.ts';
import { playEffects } from '../../../../src/games/maze/view/scene/effects.ts';
import { drawFigures } from '../../../../src/games/maze/view/scene/figures.ts';
import { drawPieces } from '../../../../src/games/maze/view/scene/pieces.ts';
import { Timeline } from '../../../../src/games/maze/view/timeline.ts';
import { perform } from '../../../../src/kernel/actions.ts';
import { startRun } from '../../../../src/kernel/run.ts';
import { areaOf } from '../../../../src/platform/graphics/area.ts';
import { mixedLevel } from '../rules/mixes.ts';

/** Every sprite that the last turn of `world` draws: in each of its first rounds, at rest, and as an effect. */
function spritesOf(world, inspected) {
  const looks = [];
  const add = (look) => look.sprite && looks.push(look);
  const layers = { pools: { add }, marks: { add }, ranges: { add }, figures: { add } };
  const turn = {
    timeline: new Timeline(world),
    before: world.robots,
    after: world.robots,
    target: inspected,
  };
  const context = { world, area: areaOf(world), palette: paletteIn(world) };
  for (const when of [{ turn, round: 0 }, { turn, round: 1 }, { turn, round: 2 }, {}])
    for (const draw of [drawPieces, drawFigures]) draw(layers, { ...context, ...when });
  drawAids(layers, context, { inspected, forecast: forecast(world, 'wait') });
  const idle = (own) => new Proxy(own, { get: (_, name) => own[name] ?? (() => {}) });
  const ghost = ({ look, path, until }) => add({ ...look, ...path(until / 2) });
  const animations = idle({ at: (_, play) => play(), ghost });
  playEffects({
    ...context,
    turn,
    animations,
    particles: idle({}),
    walls: idle({}),
    stage: idle({}),
    scrap: [],
  });
  return looks;
}

test('random reactions are drawn from their sheet at real places, sounded, and put into whole words', () => {
  let drawn = 0;
  for (let seed = 0; seed < 25; seed++) {
    const level = mixedLevel(seed, { reactions: true });
    const run = startRun(maze, { mode: 'custom', levels: [level], seed, start: 1 });
    const { world } = run;
    const { sprites } = sheetFor(world.legend);
    const words = [
      goalOf(world.level),
      ...world.legend.kinds.map((kind) => summaryOf(kind, world.legend)),
    ];
    for (
      let turn = 0;
      turn < 5 && perform(run, MOVES[(seed + turn * turn) % MOVES.length]);
      turn++
    ) {
      const looks = spritesOf(world, { x: turn, y: 1 });
      const isKnown = (name) => name in sprites || `${name}.0` in sprites || name === 'rectangle';
      expect(
        looks.filter(({ sprite, x, y }) => !isKnown(sprite) || !Number.isFinite(x + y)),
      ).toEqual([]);
      expect(eventSounds(world, false).filter(([, time]) => !(time < 1.31))).toEqual([]);
      words.push(announcementOf(world, turnBanner(world)));
      drawn += looks.length;
    }
    expect(words.join(' '), `seed ${seed}`).not.toMatch(/undefined|NaN|false|\[object/);
  }
  expect(drawn).toBeGreaterThan(10_000);
});
