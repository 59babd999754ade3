// The baselines play the same game as the product, or their times would mean nothing.
import { expect, test } from 'vitest';
import { BASELINES } from '../../bench/maze/baselines/list.ts';
import { playTurn, startMatch } from '../../bench/maze/baselines/match.ts';
import { startTrial } from '../../bench/maze/product.ts';
import { make } from '../games/maze/rules/support.ts';

const squares = (points) => points.map(({ x, y }) => `${x},${y}`).sort();

test.each(Object.keys(BASELINES).flatMap((name) => [100, 10_000].map((robots) => [name, robots])))(
  '%s ends with %i robots on the same squares as the product, through lost lives',
  (name, robots) => {
    for (const seed of [1, 2, 3]) {
      const run = startTrial({ robots, seed, turns: 60, off: [] });
      const match = startMatch(run.world, BASELINES[name]);
      const before = make(run, '');
      for (let turn = 0; turn < 60; turn++) playTurn(match);
      const state = make(run, 'fire*60');
      expect(squares(match.swarm.positions())).toEqual(squares(state.robots));
      expect(state.player).toMatchObject(match.player);
      expect(state.lives).toBeLessThan(before.lives);
      expect(state.robots.length).toBeLessThan(robots);
      match.swarm.dispose?.();
    }
  },
);
