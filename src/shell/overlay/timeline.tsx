// The slider that scrubs to any tick, with marks for new levels, switches and edits.
import type { JSX } from 'preact';
import { isLarge } from '../../kernel/history.ts';
import { formatNumber } from '../../kernel/limits.ts';
import { travel } from './commands.ts';
import { watchedRun, type PanelProps } from './debugger.ts';
import { scrubTo, timelineOf } from './travel.ts';

/** A large world is slow to rewind, so there it acts only on release. */
export function Timeline({ debug }: PanelProps): JSX.Element {
  const run = watchedRun(debug);
  const { ticks, marks } = timelineOf(run);
  /** How far along the timeline `tick` is. */
  const along = (tick: number): string => `${ticks === 0 ? 100 : (100 * tick) / ticks}%`;
  /** Goes to the tick that the slider shows. */
  const scrub = ({ currentTarget }: Event): void =>
    travel(debug, () => scrubTo(run, (currentTarget as HTMLInputElement).valueAsNumber));
  return (
    <div class="debug-timeline" style={{ '--along': along(run.ticks) }}>
      <div class="debug-marks">
        {marks.map(({ tick, type }, index) => (
          <i key={index} class={type} style={{ left: along(tick) }} />
        ))}
      </div>
      <input
        type="range"
        aria-label="Timeline"
        min={0}
        max={ticks}
        value={run.ticks}
        disabled={ticks === 0}
        {...{ [isLarge(run) ? 'onChange' : 'onInput']: scrub }}
      />
      <span>
        {formatNumber(run.ticks)} of {formatNumber(ticks)}
      </span>
    </div>
  );
}
