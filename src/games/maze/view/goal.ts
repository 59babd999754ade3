// How a level is won, and how far the player has got, in words.
import { query } from '../../../kernel/ecs.ts';
import { formatNumber } from '../../../kernel/limits.ts';
import { kindsInPlay, type Kind } from '../rules/pieces/kinds.ts';
import type { Reaction } from '../rules/reactions/parse.ts';
import type { MazeLevel } from '../rules/schema.ts';
import { isCovered } from '../rules/systems/exit-wrap.ts';
import type { MazeWorld } from '../rules/world.ts';
import { itemPhrase } from './pieces/actions.ts';
import { nameOf } from './pieces/descriptions.ts';
import { causeOf } from './pieces/sentences.ts';

/** A reaction that wins the level, and the kind that has it. */
interface Win {
  kind: Kind;
  reaction: Reaction;
}

const GOALS = {
  clear: 'Destroy every robot, then leave',
  escape: 'Reach a lit opening',
  cover: 'Push something onto every target',
  custom: undefined,
};

/** More ways to win than this go unsaid. */
const MOST_WAYS = 2;

const known = new WeakMap<MazeLevel, Win[]>();

/** The winning reactions of the pieces in play. It reads the map, so that is done once for each level. */
export function winsIn(level: MazeLevel): readonly Win[] {
  if (!level.pieces) return [];
  if (!known.has(level)) {
    const all = kindsInPlay(level).flatMap((kind) =>
      kind.reactions.map((reaction) => ({ kind, reaction })),
    );
    const wins = all.filter(({ reaction }) =>
      reaction.commands.some(({ action }) => action.event === 'goal-reached'),
    );
    known.set(level, wins);
  }
  return known.get(level)!;
}

/** As "Reach the flag with a key", or "You win when a shot hits the Bell". */
function wayToWin({ kind, reaction }: Win): string {
  const { cause, by = 'player', needs } = reaction;
  const it = `the ${nameOf(kind)}`;
  if (cause !== 'enter' || by !== 'player')
    return `You win ${causeOf(reaction, it, kind.traits.every).replace(/^every/, 'after')}`;
  return `Reach ${it}${needs ? ` with ${itemPhrase(needs.item, needs.count)}` : ''}`;
}

/** Every way to win, with no full stop. */
export function goalOf(level: MazeLevel): string {
  if (level.drawn) return 'Destroy every robot';
  const ways = new Set([GOALS[level.rules.goal] ?? [], winsIn(level).map(wayToWin)].flat());
  const [first, ...others] = [...ways].slice(0, MOST_WAYS);
  return [first, ...others.map((way) => way[0].toLowerCase() + way.slice(1))].join('. Or ');
}

/** The targets that are covered, as "3 of 4". */
export function targetCount(world: MazeWorld): string {
  const targets = query(world, [world.components.Target]);
  const covered = targets.filter((target) => isCovered(world, target));
  return `${formatNumber(covered.length)} of ${formatNumber(targets.length)}`;
}
