// Auto play's speed control.
import type { JSX } from 'preact';
import { clamp } from '../../../grid/square.ts';
import type { Play } from '../../../ui/game-view.ts';

const SPEEDS = [1, 2, 4, 16, 64, Infinity];

/** What `speed` is called. */
function nameOf(speed: number): string {
  return speed === Infinity ? 'Max' : `${speed}×`;
}

/** Sets the speed of `play` so many `steps` higher, as far as it goes. */
export function changeSpeed(play: Play, steps: number): void {
  const now = SPEEDS.findIndex((speed) => speed >= play.speed.peek());
  play.speed.value = SPEEDS[clamp(now + steps, 0, SPEEDS.length - 1)];
  play.announce(`Speed ${nameOf(play.speed.peek())}`);
}

/** A button for each speed of `play`. */
// oxlint-disable-next-line max-lines-per-function -- one widget's markup
export function SpeedControl({ play }: { play: Play }): JSX.Element {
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
