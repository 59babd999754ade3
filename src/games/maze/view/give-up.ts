// The pause menu's way out for a player who is shut in.
import type { Play } from '../../../ui/game-view.ts';
import type { MenuEntry } from '../../../ui/menu.tsx';
import { ask } from '../../../ui/question.tsx';
import { livesOf } from '../rules/progress.ts';
import { GIVE_UP } from '../rules/systems/input.ts';
import type { MazeWorld } from '../rules/world.ts';

/** What the player stands to lose, in words. */
function costOf(world: MazeWorld): string {
  if (world.level.puzzle) return 'You lose the puzzle, and can then undo or restart.';
  if (livesOf(world) <= 1) return 'This is your last life, so the run ends.';
  return 'You lose a life and reappear, as after a hit. A ranked run stays ranked.';
}

/** It asks first, and is offered only while the level is being played. */
export function giveUpEntries(play: Play<MazeWorld>): MenuEntry[] {
  const { world } = play.run;
  /** It is a move like any other, so it is logged. */
  const onYes = (): void => {
    play.resume();
    play.move(GIVE_UP);
  };
  const question = {
    title: 'Give up a life?',
    text: costOf(world),
    no: 'Keep it',
    yes: 'Give it up',
  };
  const entry = { label: 'Give up a life', action: () => ask({ ...question, onYes }) };
  return world.status === 'playing' ? [entry] : [];
}
