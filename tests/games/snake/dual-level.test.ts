import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { boards, snake } from '../../../src/games/snake/rules/game.ts';
import { dualLevel } from '../../../src/games/snake/view/dual-level.ts';
import { perform } from '../../../src/kernel/actions.ts';
import { checkLevels } from '../../../src/kernel/level.ts';
import { startRun } from '../../../src/kernel/run.ts';

it.each(boards.slice(1))(
  'on $label both snakes have the same view, and 24 clear ticks',
  (board) => {
    const file = JSON.parse(
      readFileSync(new URL(`../../../levels/${board.path}`, import.meta.url)),
    );
    const levels = [dualLevel(file)];
    checkLevels(snake, levels);
    const turned = file.map.map((row) => row.split('').reverse().join('')).reverse();
    expect(turned).toEqual(file.map);

    const run = startRun(snake, { mode: 'custom', levels, seed: 1, start: 1 });
    const [first, second] = snake.state(run.world).snakes;
    expect(second.body).toEqual(first.body.map(([x, y]) => [29 - x, 29 - y]));
    while (perform(run, 'wait'));
    expect(snake.state(run.world).winner).toBe(0);
    expect(run.ticks).toBe(25);
  },
);
