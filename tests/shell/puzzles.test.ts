import { describe, expect, test } from 'vitest';
import { maze } from '../../src/games/maze/rules/game.ts';
import { advance, perform, switchOff } from '../../src/kernel/actions.ts';
import { startRun } from '../../src/kernel/run.ts';
import { stateOf } from '../../src/kernel/state.ts';
import { levelKey } from '../../src/shell/packs/level-key.ts';
import { chaptersOf, isBetter, nextToPlay, progressIn } from '../../src/shell/packs/progress.ts';
import { hasMoveToUndo, uneditedMoves } from '../../src/shell/puzzles/puzzle.ts';
import { winLines } from '../../src/shell/puzzles/win-lines.ts';
import { challengeInLink, challengeLink, levelTextInLink } from '../../src/shell/share/link.ts';

const corridor = (turns, more = {}) => ({
  puzzle: true,
  map: ['#'.repeat(turns + 1), `#P${'.'.repeat(turns - 1)}`, '#'.repeat(turns + 1)],
  ...more,
});
const room = (lives) => corridor(2, { puzzle: false, robots: 0, rules: { lives } });
const runOf = (...levels) => startRun(maze, { mode: 'custom', levels, seed: 1, start: 1 });

function winAndGoOn(run) {
  while (run.world.status === 'playing') perform(run, 'right');
  expect(advance(run)).toBe(true);
  return stateOf(run);
}

describe("a level's key", () => {
  const key = (file) => levelKey('maze', file);

  test('is the one that stored bests have', () => {
    expect(key(corridor(2))).toBe('maze-460eb6340e56683b');
  });

  test('ignores the words, par, the solution and the order of keys', () => {
    const words = { name: 'N', author: 'A', chapter: 'C', intro: 'I', hint: 'H' };
    const more = { ...words, par: 2, solution: 'right*2', format: 1, game: 'maze' };
    expect(key({ ...more, map: corridor(2).map, puzzle: true })).toBe(key(corridor(2)));
  });

  test('follows the board, the rules and the game', () => {
    const keys = [corridor(2), corridor(3), corridor(2, { rules: { ammo: 1 } })].map(key);
    expect(new Set([...keys, levelKey('snake', corridor(2))]).size).toBe(4);
  });
});

describe('progress', () => {
  const levels = Array.from({ length: 10 }, (_, index) => corridor(index + 2));
  const after = (...solved) => {
    const wins = solved.map((n) => [levelKey('maze', levels[n - 1]), { turns: 9, hinted: false }]);
    return progressIn('maze', levels, new Map(wins));
  };
  const open = (progress) => progress.filter((it) => it.open).map(({ number }) => number);

  test('keeps five unsolved puzzles open, and any that follows a solved one', () => {
    expect(open(after())).toEqual([1, 2, 3, 4, 5]);
    expect(open(after(2, 3))).toEqual([1, 2, 3, 4, 5, 6, 7]);
    expect(open(after(8))).toEqual([1, 2, 3, 4, 5, 8, 9]);
  });

  test('closes no level that is not a puzzle', () => {
    expect(open(progressIn('maze', [...levels, room(1)], new Map())).at(-1)).toBe(11);
  });

  test('suggests the next unsolved puzzle, coming round at the end', () => {
    expect(nextToPlay(after(2, 3), 2)).toBe(4);
    expect(nextToPlay(after(1, 10), 10)).toBe(2);
    expect(nextToPlay(after(1, 2, 3, 4, 5, 6, 7, 8, 9, 10), 7)).toBe(7);
  });

  test('groups levels by chapter, wherever they stand', () => {
    const mixed = ['A', undefined, 'B', 'A '].map((chapter) => corridor(2, { chapter }));
    const chapters = chaptersOf(progressIn('maze', mixed, new Map()));
    expect(chapters.map((it) => `${it.name}:${open(it.levels).join()}`)).toEqual([
      'A:1,4',
      ':2',
      'B:3',
    ]);
  });

  test('prefers fewer turns, and then no hint', () => {
    const ranked = [
      { turns: 5, hinted: false },
      { turns: 5, hinted: true },
      { turns: 6, hinted: false },
    ];
    for (const [i, win] of ranked.entries()) {
      expect(isBetter(win)).toBe(true);
      for (const [j, other] of ranked.entries()) expect(isBetter(win, other)).toBe(i < j);
    }
  });
});

describe('in a run of several levels', () => {
  test('a puzzle has one life, and leaves the lives of the other levels alone', () => {
    const run = runOf(corridor(2), room(5), corridor(3), room(2));
    const lives = [1, 2, 3].map(() => winAndGoOn(run).lives);
    expect(lives).toEqual([5, 1, 5]);
  });

  test("undo and the solver's moves begin at the puzzle's start", () => {
    const run = runOf(corridor(2), corridor(3), room(1));
    winAndGoOn(run);
    expect([hasMoveToUndo(run), uneditedMoves(run)]).toEqual([false, []]);
    perform(run, 'wait');
    expect([hasMoveToUndo(run), uneditedMoves(run)]).toEqual([true, ['wait']]);
    winAndGoOn(run);
    expect(hasMoveToUndo(run)).toBe(true);
  });

  test('a system that is off makes the moves unfair, in the next puzzle too', () => {
    const run = runOf(corridor(2), corridor(3));
    switchOff(run, ['collision']);
    winAndGoOn(run);
    expect(uneditedMoves(run)).toBeUndefined();
    switchOff(run, []);
    expect(uneditedMoves(run)).toBeUndefined();
  });
});

test.each([
  [{ turns: 8 }, { par: 8 }, 'Right on par.'],
  [{ turns: 7 }, { par: 8 }, '1 turn under par.'],
  [{ turns: 10, previous: { turns: 11 } }, { par: 8 }, 'A new best! 2 turns over par.'],
  [{ turns: 10, previous: { turns: 10 } }, { toBeat: 10 }, 'You matched your friend.'],
  [{ turns: 10 }, { toBeat: 9 }, 'Your friend is 1 turn ahead.'],
  [{ turns: 1, counts: false }, { par: 8 }, 'The debug overlay was used, so this win is not kept.'],
])('the verdict on %j against %j', (result, measures, words) => {
  expect(winLines({ counts: true, ...result }, measures).join(' ')).toBe(words);
});

test('a challenge link holds the puzzle and the turns, but not the solution', async () => {
  const puzzle = corridor(2, { par: 2 });
  const link = await challengeLink({ ...puzzle, solution: 'right*2' }, 14, 'https://example.org/');
  for (const hash of [new URL(link).hash, `${new URL(link).hash}).`]) {
    expect(JSON.parse(await levelTextInLink(hash))).toEqual(puzzle);
    expect(challengeInLink(hash)).toBe(14);
  }
  expect(challengeInLink(new URL(link).hash.replace('&beat=14', ''))).toBeUndefined();
});
