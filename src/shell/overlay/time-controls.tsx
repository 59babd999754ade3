// The panel for time: where the run stands, the step buttons, the timeline and the breakpoint.
import type { JSX } from 'preact';
import { isLarge } from '../../kernel/history.ts';
import { keyName } from '../../platform/input/layout.ts';
import { formatNumber } from '../../kernel/limits.ts';
import { systemsOf, type Run } from '../../kernel/run.ts';
import { Icon } from '../../ui/editor/icon.tsx';
import { ICONS } from '../icon-button.tsx';
import { seekAndPause } from './commands.ts';
import { watchedRun, type Debugger, type PanelProps } from './debugger.ts';
import { TIME_SHORTCUTS, type Shortcut } from './keys.ts';
import { rewindToSystem, scrubTo, timelineOf } from './stepping.ts';

/** Where the run stands, in words. */
function describeRun(debug: Debugger, run: Run): string {
  const { cursor, world } = run;
  const round = run.round ? `, round ${run.round + 1}` : '';
  if (cursor !== undefined)
    return `Move ${world.input} · next: ${systemsOf(run)[cursor].name}${round}`;
  if (debug.session.servedBot?.status.value === 'failed') return 'The bot has failed';
  if (world.status !== 'playing') return `The level is ${world.status}`;
  const waits = debug.session.driver === 'player' && run.game.pace(world) === 0;
  if (debug.session.frozen.value) return waits ? 'Paused: make a move, then step' : 'Paused';
  return waits ? 'Waiting for a move' : 'Running';
}

/** It shows the key that does the same. */
function StepButton({ debug, label, code, icon, act }: PanelProps & Shortcut): JSX.Element {
  const resumes = icon === 'pause' && debug.session.frozen.value;
  return (
    <button type="button" class={resumes ? 'active' : ''} onClick={() => act(debug)}>
      <span class="debug-glyph hstack" aria-hidden="true">
        <Icon path={ICONS[resumes ? 'play' : icon]} />
        <kbd>{keyName(code)}</kbd>
      </span>
      {resumes ? 'Resume' : label}
    </button>
  );
}

/** A large world is slow to rewind, so there it acts only on release. */
function Timeline({ debug }: PanelProps): JSX.Element {
  const run = watchedRun(debug);
  const { ticks, marks } = timelineOf(run);
  /** A percentage of the slider's width. */
  const along = (tick: number): string => `${ticks === 0 ? 100 : (100 * tick) / ticks}%`;
  /** Goes to the tick that the slider shows. */
  const scrub = ({ currentTarget }: Event): void =>
    seekAndPause(debug, () => scrubTo(run, (currentTarget as HTMLInputElement).valueAsNumber));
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
      <span class="text-dim">
        {formatNumber(run.ticks)} of {formatNumber(ticks)}
      </span>
    </div>
  );
}

/** The choice of an event type to stop on. */
function Breakpoint({ debug: { breakOn, session } }: PanelProps): JSX.Element {
  return (
    <div class="hstack">
      <label for="debug-break">Break on</label>
      <select
        id="debug-break"
        value={breakOn}
        onChange={(e) => (breakOn.value = e.currentTarget.value)}
      >
        <option value="">no event</option>
        {session.run.game.eventTypes.map((type) => (
          <option key={type}>{type}</option>
        ))}
      </select>
    </div>
  );
}

/** The event that stopped the game, if one did, and the way to the moment before it. */
function StopNote({ debug }: PanelProps): JSX.Element | null {
  const run = watchedRun(debug);
  const stop = debug.stop.value;
  if (!stop || stop.events !== run.world.events || stop.system < 0) return null;
  /** Goes to just before the system that emitted the event. */
  const rewind = (): void => seekAndPause(debug, () => rewindToSystem(run, stop.system));
  return (
    <p class="hstack debug-stop callout" role="status">
      Stopped on {stop.type}, from {systemsOf(run)[stop.system].name}.
      <button type="button" onClick={rewind}>
        Just before it
      </button>
    </p>
  );
}

/** The steps, the timeline and the breakpoint. */
export function TimeControls({ debug }: PanelProps): JSX.Element {
  const run = watchedRun(debug);
  return (
    <div class="debug-time">
      <div class="debug-head hstack">
        <h2>Tick {formatNumber(run.world.tick)}</h2>
        <span class={debug.session.frozen.value ? 'ellipsis text-warning' : ''}>
          {describeRun(debug, run)}
        </span>
      </div>
      <div class="debug-steps">
        {TIME_SHORTCUTS.map((shortcut) => (
          <StepButton key={shortcut.code} debug={debug} {...shortcut} />
        ))}
      </div>
      <div class="debug-line">
        <Timeline debug={debug} />
        <Breakpoint debug={debug} />
      </div>
      <StopNote debug={debug} />
    </div>
  );
}
