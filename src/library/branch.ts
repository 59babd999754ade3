// One line of play in a level. Forks share a world and take turns in it, since building one is slow.
import { copyWorld, restoreCopy, type WorldCopy } from '../kernel/copy.ts';
import { mix } from '../kernel/random.ts';
import { systemsOf, type Run } from '../kernel/run.ts';
import { playTick, type TickRules } from '../kernel/tick.ts';
import type { World } from '../kernel/world.ts';

interface SharedWorld {
  /** Its log stays empty: each game keeps its own. */
  readonly run: Run;
  readonly rules: TickRules<World>;
  /** Whether this is a player's simulation, which must tell nothing of the real game's secrets. */
  readonly fair: boolean;
  /** The branch whose state is in the world. No other is referred to, so dropped ones are freed. */
  current?: Branch;
}

export interface Branch {
  readonly shared: SharedWorld;
  /** Never changed, so forks share it. Only the current branch may be without one. */
  copy?: WorldCopy;
  /** The fields of the world that decide its future, and that no copy holds: the seed, and what is hidden. */
  luck: object;
}

const SIMULATION_SALT = 0x6c8e9cf5;

/** Reads a branch's `luck` from the world. */
function luckOf({ game, world }: Run): object {
  const fields = ['seed', ...(game.hidden?.fields ?? [])];
  return Object.fromEntries(fields.map((field) => [field, world[field as keyof World]]));
}

/** Takes over a run's world. The systems that are off stay off. */
export function openBranch(run: Run, { fair = false } = {}): Branch {
  const systems = systemsOf(run).filter(({ name }) => !run.off.includes(name));
  run.world.off = run.off;
  const shared: SharedWorld = { run, rules: { ...run.game, systems }, fair };
  return (shared.current = { shared, luck: luckOf(run) });
}

/** Copies the world only if the branch has played since its last copy. */
function copyOf(branch: Branch): WorldCopy {
  return (branch.copy ??= copyWorld(branch.shared.run.world));
}

/** Costs one copy of the entities that can change, at most. */
export function forkBranch(branch: Branch): Branch {
  return { shared: branch.shared, copy: copyOf(branch), luck: branch.luck };
}

/** Puts the branch's state into the shared run, where it lasts until another branch is used. */
export function activate(branch: Branch): Run {
  const { shared } = branch;
  if (shared.current !== branch) {
    copyOf(shared.current!);
    if (branch.luck !== shared.current!.luck) Object.assign(shared.run.world, branch.luck);
    restoreCopy(shared.run.game, shared.run.world, copyOf(branch));
    shared.current = branch;
  }
  return shared.run;
}

/** A fork with the same position and another future. */
export function reseedBranch(branch: Branch, seed: number): Branch {
  const { fair } = branch.shared;
  const fork = forkBranch(branch);
  const run = activate(fork);
  // Or a player who tried the seeds 1, 2, 3… would hit on the true future of a comparison's game.
  Object.assign(run.world, { seed: fair ? mix(seed ^ SIMULATION_SALT) >>> 0 : seed });
  if (run.game.hidden) {
    run.game.hidden.redraw(run.world, fair);
    fork.copy = undefined;
  }
  fork.luck = luckOf(run);
  return fork;
}

/** Plays a tick, and returns the run as `activate` does. The level must be in play. */
export function stepBranch(branch: Branch, move: string): Run {
  const run = activate(branch);
  branch.copy = undefined;
  playTick(branch.shared.rules, run.world, move);
  return run;
}
