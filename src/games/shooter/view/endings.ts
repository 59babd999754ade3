// The words that end a level of Star Run.
import { isOver, type Run } from '../../../kernel/run.ts';
import type { Shell, Ending, Play } from '../../../ui/game-view.ts';
import type { MenuEntry } from '../../../ui/menu.tsx';
import { livesLeft, scoreLine } from '../../../ui/wording.ts';
import { livesOf } from '../rules/state.ts';
import { hasBoss, type ShooterWorld } from '../rules/world.ts';

/** Offered only after the campaign's first level. */
function retry({ world, plan }: Run, shell: Shell): MenuEntry | undefined {
  const level = world.levelNumber;
  if (plan.mode !== 'campaign' || level === 1) return undefined;
  return { label: `Retry level ${level}`, action: () => shell.start({ level }) };
}

/** The run's last win is a victory. */
export function endingOf({ run, shell }: Play<ShooterWorld>): Ending {
  const { world } = run;
  const score = scoreLine(world.score);
  if (world.status === 'lost') {
    const lines = [`Your last ship fell on level ${world.levelNumber}.`, score];
    return { title: 'Game over', tone: 'lose', lines, again: retry(run, shell) };
  }
  const lines = [score, livesLeft(livesOf(world))];
  if (!isOver(run)) return { title: `Level ${world.levelNumber} clear`, tone: 'win', lines };
  if (hasBoss(world.level)) lines.unshift('The Dreadnought is dust, and the way home is open.');
  return { title: 'Victory', tone: 'victory', lines };
}
