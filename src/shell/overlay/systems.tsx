// The panel of systems: a switch for each, its times, its queries, and what it changed in this tick.
import type { JSX } from 'preact';
import type { System } from '../../kernel/game.ts';
import { systemsOf } from '../../kernel/run.ts';
import { useInView } from '../hooks.ts';
import { wantedOff } from '../play/commands.ts';
import { changeLogIn } from './change-log.ts';
import { mayAlter, toggleSystem } from './commands.ts';
import { watchedRun, type PanelProps } from './debugger.ts';
import { Details, LatestRound } from './details.tsx';
import { Difference } from './difference.tsx';
import { systemKeyName } from './keys.ts';
import { mean, SAMPLES } from './profiler.ts';
import { QueryList } from './query-list.tsx';
import { justStepped } from './stepping.ts';

interface RowProps extends PanelProps {
  system: System;
  index: number;
}

/** A browser's clock is no finer than this many milliseconds. */
const CLOCK_RESOLUTION = 0.1;

/** A time under `least` is only said to be so, as in `<0.1`. */
function msText(ms: number, least: number): string {
  return ms < least * 0.99 ? `<${least}` : ms.toFixed(ms < 10 && least < CLOCK_RESOLUTION ? 2 : 1);
}

/** The last time, the mean, and a bar for each sample. */
function Times({ times }: { times: readonly number[] }): JSX.Element {
  const tallest = Math.max(4 * CLOCK_RESOLUTION, ...times);
  const bars = times.map(
    (ms, i) => `M${SAMPLES - times.length + i} 14v${-1 - (13 * ms) / tallest}`,
  );
  return (
    <>
      <span class="debug-ms">
        {times.length > 0 ? msText(times.at(-1)!, CLOCK_RESOLUTION) : '–'}
      </span>
      <span class="debug-ms">{times.length > 0 ? msText(mean(times), 0.01) : '–'}</span>
      <svg class="debug-chart" viewBox={`-0.5 0 ${SAMPLES} 14`} aria-hidden="true">
        <path d={bars.join('')} />
      </svg>
    </>
  );
}

/** What a row says when its system has no change to show. */
function idleText({ debug, system, index }: RowProps, ran: boolean): string {
  const { run } = debug.session;
  const isOff = run.off.includes(system.name);
  if (wantedOff(run).includes(system.name) !== isOff)
    return `goes ${isOff ? 'on' : 'off'} when ${run.cursor === undefined ? 'you go on' : 'this tick ends'}`;
  if (ran) return 'no change';
  if (isOff) return 'switched off';
  return run.cursor === index ? 'runs next' : system.summary;
}

/** One line on what a system changed in this tick. It opens the details. */
function Changes(props: RowProps): JSX.Element {
  const { debug, system, index } = props;
  const run = watchedRun(debug);
  const log = changeLogIn(debug.profiler, run.world, system.name);
  const { phrases = [], emitted = [] } = log ?? {};
  const isOpen = debug.opened.value === system.name;
  const idle = phrases.length + emitted.length === 0;
  return (
    <>
      <button
        type="button"
        class={`debug-changes ellipsis ${idle ? 'text-dim' : 'text-warning'}`}
        aria-expanded={isOpen}
        onClick={() => (debug.opened.value = isOpen ? undefined : system.name)}
      >
        {idle && idleText(props, log !== undefined)}
        {emitted.map((text) => (
          <span key={text} class="event">
            {text}
          </span>
        ))}
        {phrases.join(' · ')}
      </button>
      {isOpen && <Details debug={debug} system={system} />}
      {!isOpen && justStepped(run) === index && <LatestRound debug={debug} system={system} />}
    </>
  );
}

/** A system's key, switch, times, queries and changes. */
function Row(props: RowProps): JSX.Element {
  const { debug, system, index } = props;
  const run = watchedRun(debug);
  const isOn = !wantedOff(run).includes(system.name);
  return (
    <li
      ref={useInView<HTMLLIElement>(run.cursor === index && `${run.round}`)}
      class={isOn ? '' : 'off'}
      aria-current={run.cursor === index ? 'step' : undefined}
    >
      <kbd>{systemKeyName(index)}</kbd>
      <label title={system.summary}>
        <input
          type="checkbox"
          checked={isOn}
          disabled={!mayAlter(debug)}
          onChange={() => toggleSystem(debug, index)}
        />
        {system.name}
      </label>
      <button type="button" class="debug-link" onClick={() => (debug.sourceOf.value = system.name)}>
        Source
      </button>
      <Times times={debug.profiler.times.get(system.name) ?? []} />
      <div class="debug-work">
        <QueryList debug={debug} system={system} />
        <Changes {...props} />
      </div>
      {run.off.includes(system.name) && <Difference debug={debug} system={system} />}
    </li>
  );
}

/** A row for each system of this level, in the order that they run. */
export function Systems({ debug }: PanelProps): JSX.Element {
  return (
    <div class="debug-systems">
      <div class="debug-columns">
        <h2>Systems</h2>
        <span>last</span>
        <span>mean</span>
        <span>ms</span>
      </div>
      <ol>
        {systemsOf(watchedRun(debug)).map((system, index) => (
          <Row key={system.name} debug={debug} system={system} index={index} />
        ))}
      </ol>
    </div>
  );
}
