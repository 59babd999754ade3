import { expect, test } from 'vitest';
import { openingsIn } from '../../../../src/games/maze/view/scene/openings.ts';
import { claimStep } from '../../../../src/games/maze/view/scene/glide.ts';
import { fromRows } from '../../../../src/grid/bit-grid.ts';
import { DOWN, RIGHT, STILL, UP } from '../../../../src/grid/direction.ts';
import { Camera } from '../../../../src/platform/graphics/camera.ts';
import { forEachIn } from '../../../../src/platform/graphics/squares.ts';

const robots = (...rows) => fromRows(rows, 'R');

test('only the squares in the window are visited', () => {
  const seen = [];
  forEachIn(robots('RRRR', 'R.RR', 'RRRR'), { x: 0.5, y: 1, width: 2, height: 9 }, (s) =>
    seen.push(`${s.x},${s.y}`),
  );
  expect(seen).toEqual(['0,1', '2,1', '0,2', '1,2', '2,2']);
});

test('only the openings in the window are found, and a corner opens two ways', () => {
  const walls = fromRows(['.##.', '....', '#..#'], '#');
  const found = openingsIn(walls, { x: 1.5, y: -3, width: 9, height: 4 });
  expect(found).toHaveLength(2);
  expect(found).toContainEqual({ x: 3, y: 0, direction: UP });
  expect(found).toContainEqual({ x: 3, y: 0, direction: RIGHT });
  expect(openingsIn(walls, { x: 1, y: 1, width: 2, height: 1 })).toEqual([]);
});

test('each robot that moved glides from the square that it left', () => {
  const turn = {
    before: robots('.R..', '...R', 'R...'),
    after: robots('....', '.R.R', '.R..'),
    target: { x: 9, y: 9 },
  };
  const steps = [];
  forEachIn(turn.after, { x: 0, y: 0, width: 4, height: 3 }, (square) =>
    steps.push(claimStep(turn, square)),
  );
  expect(steps).toEqual([DOWN, STILL, RIGHT]);
});

test('a standard board is shown whole, even on a very small screen', () => {
  const camera = new Camera();
  const area = camera.frame({ width: 20, height: 15 }, { width: 300, height: 200 }, 16);
  expect(area).toEqual({ x: -0.4, y: -0.4, width: 20.8, height: 15.8 });
  expect(camera.window.value).toBeUndefined();
});

test('on a large board the camera follows, zooms, pans and stops at the edge', () => {
  const camera = new Camera();
  const frame = () => camera.frame({ width: 1000, height: 1000 }, { width: 720, height: 360 }, 16);
  camera.aim({ x: 500, y: 1 }, true);
  expect(frame()).toEqual({ x: 490, y: -0.4, width: 20, height: 10 });
  camera.zoom(0.5);
  camera.drag(180, 0);
  expect(frame()).toMatchObject({ x: 470, width: 40 });
  camera.aim({ x: 491, y: 1 });
  expect(frame().x).toSatisfy((x) => x > 470 && x < 471);
  expect(camera.moving).toBe(true);
});

test('drags that come between two frames add up', () => {
  const camera = new Camera();
  const frame = () => camera.frame({ width: 1000, height: 1000 }, { width: 720, height: 360 }, 16);
  camera.aim({ x: 500, y: 500 }, true);
  frame();
  camera.drag(36, 0);
  camera.drag(72, -36);
  expect(frame()).toMatchObject({ x: 487, y: 496 });
});
