// The solver on a 10 × 10 puzzle: the cost of trying a state's moves, and the memory of a million states.
import { runProbe } from '../run-probe.ts';
import { rounded } from '../statistics.ts';
import type { Suite } from '../suite.ts';

export const solver: Suite = {
  summary: "the solver's time for a state, against a turn's, and its memory for a million states",
  run(_, progress) {
    progress('searching');
    const figures = runProbe('solver-probe') as Record<string, number>;
    const columns = [
      'States',
      'µs for six moves',
      'In ordinary turns',
      'MiB kept',
      'MiB, process peak',
    ];
    const rows = [Object.values(figures).map(rounded)];
    return { figures, tables: [{ title: 'The solver on a 10 × 10 board', columns, rows }] };
  },
};
