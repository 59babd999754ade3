// Every suite, by name. The first is the default; the others run by name or with --all.
import type { Suite } from '../suite.ts';
import { bot, rooms } from './bot.ts';
import { descent } from './descent.ts';
import { fairness } from './fairness.ts';
import { history } from './history.ts';
import { library } from './library.ts';
import { pieces } from './pieces.ts';
import { ranking } from './ranking.ts';
import { snake } from './snake.ts';
import { shooter } from './shooter.ts';
import { solver } from './solver.ts';
import { treasure } from './treasure.ts';
import { turns } from './turns.ts';

export const suites: Readonly<Record<string, Suite>> = {
  turns,
  pieces,
  history,
  ranking,
  fairness,
  library,
  bot,
  descent,
  rooms,
  solver,
  snake,
  treasure,
  shooter,
};
