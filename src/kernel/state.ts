// What a run shows to the outside: its state, and whether it may be ranked.
import { hashWorld } from './hash.ts';
import type { Run } from './run.ts';
import type { GameEvent, Status } from './world.ts';

export interface UnhashedState {
  game: string;
  level: number;
  tick: number;
  status: Status;
  score: number;
  events: GameEvent[];
  [own: string]: unknown;
}

export interface State extends UnhashedState {
  hash: string;
}

/** Plain JSON that shares nothing with the world. A hash would cost more than a small turn. */
export function stateWithoutHash({ game, world }: Run): UnhashedState {
  const { levelNumber: level, tick, status, score } = world;
  const events = world.events.map((event) => ({ ...event }));
  const common = { game: game.id, level, tick, status, score };
  return Object.assign(common, game.state(world), { events }); // much quicker than a spread
}

/** What `--json` and `--trace` print. */
export function stateOf(run: Run): State {
  return Object.assign(stateWithoutHash(run), { hash: hashWorld(run.world) });
}

const ASSIST_REASONS = {
  undo: 'used undo',
  hint: 'used a hint',
  bot: 'used the bot',
  imported: 'was loaded from a file',
};

/** Why the mode or the first level keeps a run from being ranked, if either does. */
function planReason({ game, plan }: Run): string | undefined {
  const mode = game.modes.find(({ id }) => id === plan.mode);
  if (!mode) return 'is not on the shipped levels';
  if (!game.standing || mode.ranked === 'never') return 'is in a mode with no ranking';
  return plan.start > 1 && !mode.ranked ? 'did not start on the first level' : undefined;
}

/** Each is worded to follow "This run". None if it may be ranked. */
export function unrankedReasons(run: Run): string[] {
  const types = new Set<string>();
  for (const action of run.log) if (typeof action !== 'string') types.add(action.type);
  return [
    planReason(run),
    ...[...run.assists].map((assist) => ASSIST_REASONS[assist]),
    types.has('switch') ? 'switched systems off' : undefined,
    types.has('edit') ? 'edited values' : undefined,
  ].filter((reason) => reason !== undefined);
}

/** For sorting, best first. The first figure that differs decides, and more is better. */
export function compareStandings(a: readonly number[], b: readonly number[]): number {
  const deciding = a.findIndex((value, i) => value !== b[i]);
  return deciding < 0 ? 0 : b[deciding] - a[deciding];
}
