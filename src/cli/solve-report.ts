// The solver's answers in words.
import { formatCount } from '../kernel/limits.ts';
import type { Explanation } from '../kernel/solver/explain.ts';
import type { Solution } from '../kernel/solver/solve.ts';
import { oneLine } from './output.ts';

const UNSETTLED = 'unsettled at the limit';

/** The verdict, and on a line of their own any moves. */
function verdictLines(solution: Solution, maxStates: number): string[] {
  const states = formatCount(solution.states, 'state');
  if ('moves' in solution) {
    const turns = formatCount(solution.turns, 'turn');
    const win =
      solution.result === 'solved'
        ? `solvable in ${turns}`
        : `winnable in ${turns}, and perhaps in fewer`;
    return [`${win} (${states} searched)`, solution.moves];
  }
  if (solution.result === 'unsolvable') return [`cannot be won (proved with ${states})`];
  const limit =
    solution.states < maxStates ? 'at its limit of memory' : 'which --max-states can raise';
  return [`unknown: the search stopped after ${states}, ${limit}`];
}

/** What to say of each finding where there is nothing to report. */
const NONE = {
  unneeded: 'every piece is needed',
  trap: 'no move can spoil the win without losing a life',
  closest: 'no move gets any nearer than the start',
};

/** A line for each finding that suits the verdict. */
function insightLines({ result, unneeded, trap, closest, unsettled }: Explanation): string[] {
  const spare = unneeded.map(({ x, y, letter }) => `${letter} at (${x}, ${y})`).join(', ');
  const found = { unneeded: spare, trap: trap && `no win is left after ${trap}`, closest };
  const names = result === 'unsolvable' ? (['closest'] as const) : (['unneeded', 'trap'] as const);
  return names.map((name) => {
    if (!unsettled.includes(name)) return `${name}: ${found[name] || NONE[name]}`;
    return `${name}: ${UNSETTLED}${found[name] ? `; so far, ${found[name]}` : ''}`;
  });
}

/** A level's name and verdict, and indented below them whatever more there is. */
export function describeSolution(
  name: string,
  solution: Solution | Explanation,
  maxStates: number,
): string {
  const insight = 'unsettled' in solution ? insightLines(solution) : [];
  return `${oneLine(name)}: ${[...verdictLines(solution, maxStates), ...insight].join('\n  ')}`;
}
