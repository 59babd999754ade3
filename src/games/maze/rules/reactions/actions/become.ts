// The action `become X`.
import { directionNamed } from '../../../../../grid/direction.ts';
import { changeKind } from '../../entities.ts';
import { report } from '../../events.ts';
import { robotOn } from '../../queries.ts';
import { aboutActor, hasKindOn, vanish, type Action } from '../action.ts';

export const become: Action = {
  name: 'become',
  summary: 'The piece turns into a fresh one of another kind.',
  event: 'piece-changed',
  takes: 'piece',
  needs: 'piece',
  run(world, actor, { name }) {
    const kind = world.legend.byLetter.get(name)!;
    if (actor.isGone) return;
    if (hasKindOn(world, actor.square, kind, actor.eid)) return vanish(world, actor);
    if (kind.traits.robot && (robotOn(world, actor.square) ?? actor.eid) !== actor.eid) return;
    changeKind(world, actor.eid, kind);
    const letters = { letter: kind.letter, was: actor.kind.letter };
    report(world, { type: 'piece-changed', ...aboutActor(world, actor), ...letters });
    actor.kind = kind;
    actor.facing = directionNamed(kind.traits.facing ?? 'right');
    actor.hasChanged = true;
  },
};
