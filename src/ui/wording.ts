// Phrases that the games' views and the shell share.
import type { Point } from '../grid/square.ts';
import { formatCount, formatNumber } from '../kernel/limits.ts';

/** Only the first letter changes. */
export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** As "Score 1,200". */
export function scoreLine(score: number): string {
  return `Score ${formatNumber(score)}`;
}

/** As "1 life left". */
export function livesLeft(lives: number): string {
  return `${formatCount(lives, 'life', 'lives')} left`;
}

/** The way from one square to another, as "2 left, 1 up". */
export function bearing(from: Point, to: Point): string {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const across = dx && `${Math.abs(dx)} ${dx > 0 ? 'right' : 'left'}`;
  const along = dy && `${Math.abs(dy)} ${dy > 0 ? 'down' : 'up'}`;
  return [across, along].filter(Boolean).join(', ') || 'here';
}
