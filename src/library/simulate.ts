// A fair look ahead: games that start where a run stands, and know only what its player does.
import { copyWorld } from '../kernel/copy.ts';
import type { Game } from '../kernel/game.ts';
import { complete } from '../kernel/job.ts';
import { restoringSnapshot } from '../kernel/restore.ts';
import { openStage, type Run } from '../kernel/run.ts';
import { takeSnapshot } from '../kernel/snapshot.ts';
import { openBranch, reseedBranch, type Branch } from './branch.ts';
import { GameSession } from './game-session.ts';
import { parseSeed, refuseOptions } from './options.ts';

/** A world of its own, with the run's scenery. It ends with the level, since the next cannot be seen. */
function openStandIn(run: Run): Branch {
  const { stage, olderRules } = run.world;
  const game: Game = {
    ...run.game,
    // A level that is drawn from the seed, as Descent's rooms are, must stay the one that is seen.
    createWorld: (origin) => run.game.createWorld({ ...origin, level: run.world.level }),
    next: () => undefined,
  };
  const plan = { ...run.plan, seed: 0 };
  const world = complete(openStage(game, plan, stage, olderRules));
  complete(restoringSnapshot(world, takeSnapshot(run.world)));
  game.reindex?.(world);
  return openBranch({ ...run, game, plan, world, log: [], position: 0 }, { fair: true });
}

/** Gives `simulate(seed)` for a run that only goes forward. Nothing is built before its first call. */
export function simulatorOf(run: Run): (seed: unknown, options?: unknown) => GameSession {
  let start: Branch | undefined;
  let position = 0;
  return (seed, options) => {
    refuseOptions('simulate', options);
    // A new level, a switch or an edit may change what a copy leaves out.
    const since = run.log.slice(position, run.position);
    if (!start || since.some((action) => typeof action !== 'string')) start = openStandIn(run);
    else if (since.length > 0) start = { ...start, copy: copyWorld(run.world) };
    position = run.position;
    return new GameSession(reseedBranch(start, parseSeed(seed)), { reseeded: true });
  };
}
