// A reaction that has run, put into words for the debug overlay.
import type { GameEvent } from '../../../../kernel/world.ts';
import type { Cue } from '../events.ts';
import type { MazeWorld } from '../world.ts';
import type { Command } from './action.ts';

/** As a level file would spell it, such as `take coin 2`. */
function commandText({ action, name, count, isAround }: Command): string {
  return [action.name, name, count > 1 && count, isAround && 'around'].filter(Boolean).join(' ');
}

/** Such as `ice #12 hears enter by player #1: slide`. Nothing for a cue of another type. */
export function explainReaction({ legend }: MazeWorld, event: GameEvent): string | undefined {
  const cue = event as Cue;
  if (cue.type !== 'reacted') return undefined;
  const { name, reactions } = legend.kinds[cue.kind];
  const by = cue.by ? ` by ${cue.by} #${cue.mover}` : '';
  const actions = reactions[cue.reaction].commands.map(commandText).join(', ');
  return `${name} #${cue.id} hears ${cue.when}${by}: ${actions}`;
}
