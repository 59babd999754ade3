// The page's use of the solver, with its thread replaced by a call and its limit lowered.
import { beforeEach, expect, test, vi } from 'vitest';
import { maze } from '../../src/games/maze/rules/game.ts';
import { catalogue } from '../../src/games/rules.ts';
import { perform } from '../../src/kernel/actions.ts';
import { startRun } from '../../src/kernel/run.ts';
import { serveSolver } from '../../src/kernel/solver/serve.ts';
import { LevelStatuses, summarise } from '../../src/shell/editor/level-status.ts';
import { PuzzleHints, solverHintText } from '../../src/shell/puzzles/hints.ts';

const asked = vi.hoisted(() => []);

vi.mock('../../src/shell/solver.ts', () => ({
  askSolver: (want, request) =>
    new Promise((resolve) => {
      asked.push(request);
      const task = { ...request, want, maxStates: 400 };
      void serveSolver(catalogue, task, ({ answer }) => answer && resolve(answer));
    }),
}));

beforeEach(() => void (asked.length = 0));

const puzzle = (name, map, goal = 'escape') => ({
  name,
  puzzle: true,
  map: map.split(' '),
  pieces: { C: 'crate', U: 'pit', T: 'target' },
  rules: { ammo: 0, goal },
});
const EASY = puzzle('easy', '#### #P.. ####');
const LOST = puzzle('lost', '##### #P.U. #####');
/** Within the limit some win is found, but not a shortest one. */
const WIDE = puzzle(
  'wide',
  '######## #T....T# #..C...# #..PC..# #..C...# #T.....# ########',
  'cover',
);

test('hints say that a win may not be the shortest, and keep to it with no second search', async () => {
  const run = startRun(maze, { mode: 'custom', levels: [WIDE], seed: 1, start: 1 });
  const session = { run, testing: true, onChange() {}, lifetime: new AbortController().signal };
  const hints = new PuzzleHints(session);
  const hinted = () => new Promise((resolve) => hints.ask(resolve));
  const first = await hinted();
  const [, turns] = /A win is (\d+) turns away, but may not be the shortest/.exec(
    solverHintText(hints.solverHint.value, run),
  );
  perform(run, first);
  for (let turn = 1; turn < Number(turns); turn++) perform(run, await hinted());
  expect([run.world.status, asked.length]).toEqual(['won', 1]);

  session.run = startRun(maze, run.plan);
  perform(session.run, 'wait');
  await hinted();
  expect(asked.at(-1).moves).toEqual(['wait']);
});

test('the editor settles the open level first, and then gives all a quick search before any a long one', async () => {
  const files = [WIDE, EASY, LOST];
  const checks = files.map((file, index) => ({ file, place: index + 1, playable: true }));
  const at = (_, place) => checks[place - 1];
  const state = { levels: ['', '', ''], index: 2 };
  const statuses = new LevelStatuses({ game: maze, state, checks: { peek: at, check: at } });
  await statuses.update(new AbortController().signal);
  expect(asked.map(({ file, any }) => file.name + (any ? ' any' : ''))).toEqual([
    'lost',
    'wide',
    'easy',
    'wide any',
    'wide',
  ]);
  expect(files.map((_, index) => summarise(statuses.at(index)).text)).toEqual([
    expect.stringMatching(/^Winnable in \d+ turns$/),
    'Solvable in 3 turns',
    'Cannot be won',
  ]);
});
