// One line of play in a level. Forks share a world and take turns in it, since building one is slow.
import { copyWorld, restoreCopy, type WorldCopy } from '../kernel/copy.ts';
import { systemsOf, type Run } from '../kernel/run.ts';
import { playTick, type TickRules } from '../kernel/tick.ts';
import type { World } from '../kernel/world.ts';

interface SharedWorld {
  /** Its log stays empty: each game keeps its own. */
  readonly run: Run;
  readonly rules: TickRules<World>;
  /** The branch whose state is in the world. No other is referred to, so dropped ones are freed. */
  current?: Branch;
}

export interface Branch {
  readonly shared: SharedWorld;
  /** Never changed, so forks share it. Only the current branch may be without one. */
  copy?: WorldCopy;
}

/** Takes over a run at tick 0 of a level. */
export function openBranch(run: Run): Branch {
  const rules = { ...run.game, systems: systemsOf(run) };
  const branch: Branch = { shared: { run, rules } };
  branch.shared.current = branch;
  return branch;
}

/** Copies the world only if the branch has played since its last copy. */
function copyOf(branch: Branch): WorldCopy {
  return (branch.copy ??= copyWorld(branch.shared.run.world));
}

/** Costs one copy of the entities that can change, at most. */
export function forkBranch(branch: Branch): Branch {
  return { shared: branch.shared, copy: copyOf(branch) };
}

/** Puts the branch's state into the shared run, where it lasts until another branch is used. */
export function activate(branch: Branch): Run {
  const { shared } = branch;
  if (shared.current !== branch) {
    copyOf(shared.current!);
    restoreCopy(shared.run.game, shared.run.world, copyOf(branch));
    shared.current = branch;
  }
  return shared.run;
}

/** Plays a tick, and returns the run as `activate` does. The level must be in play. */
export function stepBranch(branch: Branch, move: string): Run {
  const run = activate(branch);
  branch.copy = undefined;
  playTick(branch.shared.rules, run.world, move);
  return run;
}
