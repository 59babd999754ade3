// The words that end a level or a run of the maze.
import { formatCount } from '../../../kernel/limits.ts';
import { isOver, nextStage, type Run } from '../../../kernel/run.ts';
import type { Ending } from '../../../ui/game-view.ts';
import { livesLeft, scoreLine } from '../../../ui/wording.ts';
import { visitsOf } from '../rules/descent/run.ts';
import { livesOf } from '../rules/progress.ts';
import { robotsOf } from '../rules/queries.ts';
import type { MazeWorld } from '../rules/world.ts';
import { causeOfHit, levelNoun } from './banners.ts';
import { descentEnding } from './descent/ending.tsx';

/** The most rooms that a Daily's result draws. */
const MOST_DRAWN = 30;

/** Only for a level that is won or lost. The last win of a campaign is a victory. */
export function endingOf(run: Run<MazeWorld>): Ending {
  const { world, plan, ticks } = run;
  if (world.level.drawn)
    return { ...descentEnding(run), share: isOver(run) ? dailyResult(run) : undefined };
  if (world.status === 'lost') return defeat(run);
  const standing = [scoreLine(world.score), livesLeft(livesOf(world))];
  if (nextStage(run) || plan.levels.length === 1) {
    const verb = world.level.rules.goal === 'escape' ? 'escaped' : 'cleared';
    const cleared = `${placeOf(world)} ${verb} in ${formatCount(world.tick, 'turn')}`;
    return { title: 'You win', tone: 'win', lines: [cleared, ...standing] };
  }
  const escaped = `You win: you escaped the maze in ${formatCount(ticks, 'turn')}.`;
  return { title: 'Victory!', tone: 'victory', lines: [escaped, ...standing] };
}

/** Such as "Level 3" or "Room 12". */
function placeOf(world: MazeWorld): string {
  return `${levelNoun(world)} ${world.levelNumber}`;
}

/** The cause, the place and the score; a Daily adds a result to share. */
function defeat(run: Run<MazeWorld>): Ending {
  const { world } = run;
  const hit = causeOfHit(world);
  if (world.level.puzzle) return { title: hit ?? 'You lose', tone: 'lose', lines: [] };
  const robots = `, ${formatCount(robotsOf(world).length, 'robot')} left`;
  const where = placeOf(world) + (world.level.rules.goal === 'clear' ? robots : '');
  const lines = [...(hit ? [hit] : []), where, scoreLine(world.score)];
  return { title: 'You lose', tone: 'lose', lines, share: dailyResult(run) };
}

/** A square for each room that was won. In Descent it is yellow if the player was hit there. */
function trailOf(world: MazeWorld, rooms: number): string {
  if (!world.level.drawn) return rooms > MOST_DRAWN ? `🟩×${rooms}` : '🟩'.repeat(rooms);
  const won = visitsOf(world).slice(0, rooms);
  return won.map(({ hits }) => (hits.length > 0 ? '🟨' : '🟩')).join('');
}

/** A few lines of text, which give away nothing of its rooms. Only a Daily has them. */
function dailyResult({ world, plan, ticks, assists }: Run<MazeWorld>): string | undefined {
  if (plan.mode !== 'daily') return undefined;
  const isWon = world.status === 'won';
  const day = String(plan.seed).replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const rooms = world.levelNumber - (isWon ? 0 : 1);
  const figures = [formatCount(world.score, 'point'), formatCount(rooms, 'room')];
  figures.push(formatCount(ticks, 'turn'));
  const help = assists.size > 0 ? ' (with help)' : '';
  return [
    `Voltmaze Daily ${day}`,
    `${trailOf(world, rooms)}${isWon ? '🏆' : '💥'}`,
    figures.join(', ') + help,
  ].join('\n');
}
