// The boss's earlier picks. The world keeps only the latest, so they are found by playing the fight again.
import { perform } from '../../../kernel/actions.ts';
import { startRun, type Action, type Run } from '../../../kernel/run.ts';
import { fighterState } from '../rules/state.ts';
import type { DuelWorld } from '../rules/world.ts';

/** Whether an action is no move, and of that type. */
function isOfType(action: Action, type: string): boolean {
  return typeof action === 'object' && action.type === type;
}

/** The boss's pick in each round of the present fight so far, by the round's number. */
export function pastPicks({ game, plan, log, position, world }: Run<DuelWorld>): (string | null)[] {
  const made = log.slice(0, position);
  const start = made.findLastIndex((action) => isOfType(action, 'advance')) + 1;
  const switches = made.slice(0, start).filter((action) => isOfType(action, 'switch'));
  const fight = startRun(game, { ...plan, start: world.stage.number });
  const picks: (string | null)[] = [null];
  for (const action of [...switches, ...made.slice(start)]) {
    perform(fight, action);
    picks[fight.world.tick] = fighterState(fight.world, 'boss').pick;
  }
  return picks;
}
