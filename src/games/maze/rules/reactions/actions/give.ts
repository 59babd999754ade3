// The actions `give ITEM [n]` and `take ITEM [n]`.
import { report } from '../../events.ts';
import type { MazeWorld } from '../../world.ts';
import { aboutActor, type Action } from '../action.ts';
import { changeCount, countOf } from '../items.ts';
import type { Actor } from '../triggers.ts';

/** Changes the player's count of an item, and reports that if it made a difference. */
function change(world: MazeWorld, actor: Actor, item: string, count: number): void {
  if (!changeCount(world, item, count)) return;
  const type = count > 0 ? 'item-given' : 'item-taken';
  report(world, { type, ...aboutActor(world, actor), item, held: countOf(world, item) });
}

export const give: Action = {
  name: 'give',
  summary: 'The player gets an item, or several.',
  event: 'item-given',
  takes: 'item',
  run: (world, actor, { name, count }) => change(world, actor, name, count),
};

export const take: Action = {
  name: 'take',
  summary: 'The player loses an item, or several.',
  event: 'item-taken',
  takes: 'item',
  run: (world, actor, { name, count }) => change(world, actor, name, -count),
};
