import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { treasure } from '../../../src/games/treasure/rules/game.ts';
import { resultInWords } from '../../../src/games/treasure/rules/descriptions.ts';
import { switchOff } from '../../../src/kernel/actions.ts';
import { takeSnapshot } from '../../../src/kernel/snapshot.ts';
import { playing } from '../play.ts';

const { start, make, after, problems } = playing(treasure);
const SAMPLE = { map: ['1.M.', '.P..', '..T2'] };
/** The result of each of `moves`, with whose turn follows, as "moved>2". */
const story = (level, moves, off = []) => {
  const run = start(level);
  switchOff(run, off);
  const states = moves.split(' ').map((move) => make(run, move));
  return states.map(({ result, turn }) => `${result}>${turn}`).join(' ');
};

describe('a turn', () => {
  test('is player 1’s first, on a board hidden but for the starts', () => {
    const state = after(SAMPLE, '');
    expect(state).toMatchObject({
      turn: 1,
      result: null,
      score: 0,
      board: ['-...', '....', '...-'],
    });
    expect(state.players).toEqual([
      { name: 'Player 1', x: 0, y: 0, alive: true, paralyzed: false, won: false },
      { name: 'Player 2', x: 3, y: 2, alive: true, paralyzed: false, won: false },
    ]);
    expect(state).not.toHaveProperty('reason');
  });

  test('shows the square stepped on', () => {
    expect(after(SAMPLE, 'right up down').board).toEqual(['--..', '.P.-', '...-']);
  });

  test('is tried again after a step off the board, or with no direction', () => {
    expect(story(SAMPLE, 'up wait right down')).toBe('invalid>1 invalid>1 moved>2 invalid>2');
  });

  test('is skipped after a paralyzer, whatever the input, and the paralyzer keeps its effect', () => {
    expect(story({ map: ['1P.T', '...2'] }, 'right left quit right left left right')).toBe(
      'paralyzed>2 moved>1 skipped>2 moved>1 moved>2 moved>1 paralyzed>2',
    );
  });

  test('is skipped for each when both are paralysed on one square', () => {
    expect(story({ map: ['1P2T'] }, 'right left wait wait left')).toBe(
      'paralyzed>2 paralyzed>1 skipped>2 skipped>1 moved>2',
    );
  });

  test('never comes back to a dead player', () => {
    expect(story({ map: ['1M.P2T'] }, 'right left wait left')).toBe(
      'lose>2 paralyzed>2 skipped>2 moved>2',
    );
  });

  test('asked of a dead player or a winner is inactive', () => {
    expect(story({ map: ['1M2T'] }, 'right left', ['turn-order'])).toBe('lose>1 inactive>1');
    expect(story({ map: ['1T2'] }, 'right left', ['turn-order', 'game-over'])).toBe(
      'win>1 inactive>1',
    );
  });

  test('of the computer ignores the input, and plays itself after a pause', () => {
    const run = start({ map: ['1.T..2'], mode: 'computer' });
    expect(treasure.pace(run.world)).toBe(0);
    make(run, 'right');
    expect(treasure.pace(run.world)).toBeGreaterThan(0);
    expect(make(run, 'quit')).toMatchObject({ result: 'moved', players: [{ x: 1 }, { x: 4 }] });
  });

  test.each([
    ['right', 'Player 1 moved to an empty square. Nearer! 1 mine around.'],
    ['right up', 'Player 2 moved to an empty square. Farther! 1 mine around.'],
    ['right up right', 'Player 1 stepped on a mine and is dead.'],
    ['up', 'Player 1 made an invalid move. Try again.'],
  ])('after "%s" is told in words', (moves, words) => {
    const run = start({ ...SAMPLE, rules: { clues: true } });
    make(run, moves);
    expect(resultInWords(run.world)).toBe(words);
  });
});

test.each([
  ['Player 1 wins', 'won', '1TM2', 'versus', 'right'],
  ['Player 2 wins', 'won', '1MT2', 'versus', 'right left'],
  ['Computer wins', 'lost', '1.T2', 'computer', 'right wait'],
  ['All players dead', 'lost', 'T1M2', 'versus', 'right left'],
  ['All players dead', 'lost', 'T1.M2', 'computer', 'right wait right'],
  ['Player 1 died', 'lost', '1MT2', 'computer', 'right'],
  ['Player 1 quit', 'lost', '1PT2', 'computer', 'quit'],
  ['Player 2 quit', 'lost', '1.T2', 'versus', 'right quit'],
])('"%s" ends the game and shows the whole board', (reason, status, row, mode, moves) => {
  const board = [row.replaceAll(/[12.]/g, '-')];
  expect(after({ map: [row], mode }, moves)).toMatchObject({ reason, status, board });
});

test('clues count the mines in eight neighbours, and are absent without the rule', () => {
  const map = ['1.M', 'M.M', 'T.2'];
  expect(after({ map, rules: { clues: true } }, 'right left').clues).toEqual([
    { x: 0, y: 0, mines: 1 },
    { x: 2, y: 2, mines: 1 },
    { x: 1, y: 0, mines: 3, step: 'right', nearer: false },
    { x: 1, y: 2, mines: 2, step: 'left', nearer: true },
  ]);
  expect(after({ map }, 'right')).not.toHaveProperty('clues');
});

test('nothing that can be looked at tells two hidden boards apart', () => {
  const [first, second] = [
    ['1..TM', 'P...2'],
    ['1.MP.', '.T..2'],
  ].map((map) => {
    const run = start({ map, mode: 'computer' });
    const state = make(run, 'right wait');
    return [state, treasure.bot.see(run.world), treasure.draw(run.world), takeSnapshot(run.world)];
  });
  expect(first).toEqual(second);
});

describe('a random board', () => {
  function stepsToTreasure(rows, x, y) {
    const steps = new Map([[`${x},${y}`, 0]]);
    for (const [key, count] of steps) {
      const [px, py] = key.split(',').map(Number);
      if (rows[py][px] === 'T') return count;
      for (const [nx, ny] of [
        [px + 1, py],
        [px - 1, py],
        [px, py + 1],
        [px, py - 1],
      ]) {
        const open = (rows[ny]?.[nx] ?? 'M') !== 'M';
        if (open && !steps.has(`${nx},${ny}`)) steps.set(`${nx},${ny}`, count + 1);
      }
    }
    return NaN;
  }

  function expectFair(level, seed) {
    const { width = 8, height = 8, mines = 6, paralyzers = 4 } = level;
    const { board, players } = after(level, 'quit', seed);
    const all = board.join('');
    expect(['T', 'M', 'P'].map((letter) => all.split(letter).length - 1)).toEqual([
      1,
      mines,
      paralyzers,
    ]);
    expect([all[0], all.at(-1)]).toEqual(['-', '-']);
    expect(players).toMatchObject([
      { x: 0, y: 0 },
      { x: width - 1, y: height - 1 },
    ]);
    const [one, two] = players.map(({ x, y }) => stepsToTreasure(board, x, y));
    expect(Math.abs(one - two)).toBeLessThanOrEqual(4);
  }

  test('has the standard counts, and safe paths within four steps of each other', () => {
    for (let seed = 0; seed < 300; seed++) expectFair({}, seed);
  });

  test('is fair however crowded', () => {
    const side = fc.integer({ min: 2, max: 9 });
    const crowded = fc.property(side, side, fc.nat(6), fc.nat(), (width, height, fewer, seed) => {
      const mines = Math.max(0, (width - 1) * (height - 1) - fewer);
      expectFair({ width, height, mines, paralyzers: width * height - 3 - mines }, seed);
    });
    fc.assert(crowded, { seed: 3, numRuns: 100 });
  });
});

test.each([
  [{ mines: 50 }, /50 mines cannot fit: a board of 8 × 8 takes 49 at most/],
  [{ mines: 40, paralyzers: 22 }, /cannot fit.* takes 61 at most/],
  [{ width: 2, height: 1, mines: 0, paralyzers: 0 }, /cannot fit two starts and a treasure/],
  [{ width: 9, height: 1, mines: 1 }, /takes 0 at most/],
  [{ map: ['1.2'] }, /has no treasure/],
  [{ map: ['1T21'] }, /a second start for player 1/],
  [{ map: ['1TX2'] }, /"X" is not a map letter/],
  [{ map: ['1TM2'], mines: 2 }, /the map has 1/],
])('%j is refused', (level, message) => {
  expect(problems(level)).toEqual([expect.stringMatching(message)]);
});
