// Below Snake's board: auto play's speed control.
import type { JSX } from 'preact';
import { clamp } from '../../../grid/square.ts';
import type { Play } from '../../../ui/game-view.ts';
import { liveRun } from '../../../ui/live-run.ts';
import type { SnakeProps } from './presenter.ts';

const SPEEDS = [1, 2, 4, 16, 64, Infinity];

/** As "4×" or "Max". */
function nameOf(speed: number): string {
  return speed === Infinity ? 'Max' : `${speed}×`;
}

/** Goes along the list of speeds, and stops at either end. */
export function changeSpeed(play: Play, steps: number): void {
  const now = SPEEDS.findIndex((speed) => speed >= play.speed.peek());
  play.speed.value = SPEEDS[clamp(now + steps, 0, SPEEDS.length - 1)];
  play.announce(`Speed ${nameOf(play.speed.peek())}`);
}

/** Empty unless the player is watching auto play. */
export function Panel({ play }: SnakeProps): JSX.Element | null {
  const { level } = liveRun(play).world;
  if (level.mode !== 'auto' || play.driver !== 'player') return null;
  return (
    <div class="snake-speed" role="group" aria-label="Speed">
      <small aria-hidden="true">Speed</small>
      {SPEEDS.map((speed) => (
        <button
          type="button"
          key={speed}
          aria-pressed={play.speed.value === speed}
          onClick={() => (play.speed.value = speed)}
        >
          {nameOf(speed)}
        </button>
      ))}
    </div>
  );
}
