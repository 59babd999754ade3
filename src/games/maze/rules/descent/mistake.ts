// Finding a run's last mistake: the latest move that led to its last hit, when another would not have.
import { perform } from '../../../../kernel/actions.ts';
import { copyWorld, type WorldCopy } from '../../../../kernel/copy.ts';
import { startRun, type Run } from '../../../../kernel/run.ts';
import { Scratch } from '../bot/scratch.ts';
import { see, type Sight } from '../bot/sight.ts';
import { happened } from '../events.ts';
import { turnMoves } from '../moves.ts';
import { robotsOf } from '../queries.ts';
import type { MazeWorld } from '../world.ts';

/** How many turns before a hit the mistake is looked for. */
const LOOK_BACK = 4;

export interface Mistake {
  room: number;
  turn: number;
  move: string;
  /** A move that would have lived through the hit's turn and the next. Nothing if none was found. */
  better?: string;
}

/** A move, and what the player saw before making it. */
interface Moment {
  sight: Sight;
  move: string;
}

/** Plays the run again. Gives the moments that led up to its last hit, latest first. */
function beforeLastHit(run: Run<MazeWorld>): Moment[] {
  const again = startRun(run.game, run.plan);
  let recent: Moment[] = [];
  let found: Moment[] = [];
  for (const action of run.log.slice(0, run.position)) {
    const isMove = typeof action === 'string';
    recent = isMove
      ? [{ sight: see(again.world), move: action }, ...recent].slice(0, LOOK_BACK)
      : [];
    perform(again, action);
    if (isMove && happened(again.world, 'player-hit')) [found, recent] = [recent, []];
  }
  return found;
}

/** Whether a move can be followed by others so that nothing hits the player for so many turns. */
function survives(scratch: Scratch, start: WorldCopy, move: string, turns: number): boolean {
  scratch.restore(start);
  if (!scratch.play(move)) return false;
  if (turns === 1 || robotsOf(scratch.world).length === 0) return true;
  const after = copyWorld(scratch.world);
  return turnMoves(scratch.world.level).some((next) => survives(scratch, after, next, turns - 1));
}

/** Nothing if the player was never hit. */
export function lastMistake(run: Run<MazeWorld>): Mistake | undefined {
  const mistakes = beforeLastHit(run).map(({ sight, move }, back) => {
    const scratch = Scratch.holding(sight);
    const better = turnMoves(sight.level).find(
      (other) => other !== move && survives(scratch, sight.things, other, back + 2),
    );
    return { room: sight.levelNumber, turn: sight.things.tick + 1, move, better };
  });
  return mistakes.find(({ better }) => better) ?? mistakes[0];
}
