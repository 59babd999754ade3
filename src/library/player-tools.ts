// The second argument of a `--player` function. voltmaze.d.ts says what each member does.
import type { Mark } from '../formats/served-player.ts';
import { InputError } from '../kernel/problems.ts';
import type { Run } from '../kernel/run.ts';
import type { World } from '../kernel/world.ts';
import type { GameSession } from './game-session.ts';
import { levelInfo } from './level-info.ts';
import { markOptionsSchema, parseOptions } from './options.ts';
import { simulatorOf } from './simulate.ts';

export interface PlayerTools {
  simulate(seed: unknown): GameSession;
  readonly level: Record<string, unknown>;
  mark(square: unknown, options?: unknown): void;
}

/** A move's marks past this many are dropped. */
const MOST_MARKS = 10_000;
const LONGEST_TEXT = 12;

/** Takes any object with an `x` and a `y`, such as a robot. Throws an InputError. */
function parseMark(square: unknown, options: unknown): Mark {
  const { x, y } = Object(square) as Mark;
  if (!Number.isFinite(x) || !Number.isFinite(y)) {
    throw new InputError("mark needs a square, as in mark({ x: 3, y: 4 }, { color: 'red' })");
  }
  const { color, text = '' } = parseOptions(markOptionsSchema, options);
  return { x, y, color, text: Array.from(String(text)).slice(0, LONGEST_TEXT).join('') };
}

/** The tools for one game. Each mark is added to `marks`, which the caller empties between moves. */
export function toolsFor(run: Run, marks: Mark[]): PlayerTools {
  let known: { world: World; level: Record<string, unknown> } | undefined;
  return {
    simulate: simulatorOf(run),
    get level() {
      if (known?.world !== run.world) known = { world: run.world, level: levelInfo(run) };
      return known.level;
    },
    mark(square, options) {
      if (marks.length < MOST_MARKS) marks.push(parseMark(square, options));
    },
  };
}
