// The panel of systems: a switch for each, its times, and what it changed in this tick.
import type { JSX } from 'preact';
import type { System } from '../../kernel/game.ts';
import { formatNumber } from '../../kernel/limits.ts';
import { systemsOf } from '../../kernel/run.ts';
import { useInView } from '../hooks.ts';
import { wantedOff } from '../play/commands.ts';
import { changeLogIn, eventText, type ChangeLog } from './change-log.ts';
import type { EntityChange } from './changes.ts';
import { mayAlter, toggleSystem } from './commands.ts';
import { watchedRun, type PanelProps } from './debugger.ts';
import { systemKeyName } from './keys.ts';
import { mean, MOST_COMPARED, SAMPLES } from './profiler.ts';

interface RowProps extends PanelProps {
  system: System;
  index: number;
}

/** The most lines of changes, and of events, that an opened system lists. */
const MOST_LINES = 12;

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

/** Such as `Robot #84 Position.x 5 → 4`. */
function changeText({ kind, serial, fate, notes }: EntityChange): string {
  return `${kind} #${serial} ${notes.join(', ') || fate}`;
}

/** A long list is cut, and its last line says how many more there are. */
function firstLines<Item>(items: readonly Item[], text: (item: Item) => string): string[] {
  const rest = items.length - MOST_LINES;
  return [
    ...items.slice(0, MOST_LINES).map(text),
    ...(rest > 0 ? [`and ${formatNumber(rest)} more`] : []),
  ];
}

/** What an opened row shows: the system's job, then each change and event. */
function Details({ system, log }: { system: System; log?: ChangeLog }): JSX.Element {
  const { entities = [], events = [], compared = true } = log ?? {};
  return (
    <div class="debug-details">
      <p class="text-dim">{system.summary}</p>
      {firstLines(entities, changeText).map((line) => (
        <div key={line}>{line}</div>
      ))}
      {firstLines(events, eventText).map((line, i) => (
        <div key={i} class="event">
          {line}
        </div>
      ))}
      {!compared && (
        <p class="text-dim">
          Above {formatNumber(MOST_COMPARED)} entities, changes are not listed one by one.
        </p>
      )}
    </div>
  );
}

/** What a row says when its system has no change to show. */
function idleText({ debug, system, index }: RowProps, ran: boolean): string {
  const { run } = debug.session;
  const isOff = run.off.includes(system.name);
  if (wantedOff(run).includes(system.name) !== isOff)
    return `goes ${isOff ? 'on' : 'off'} when this tick ends`;
  if (ran) return 'no change';
  if (isOff) return 'switched off';
  return run.cursor === index ? 'runs next' : system.summary;
}

/** One line on what a system changed in this tick. It opens the details. */
function Changes(props: RowProps): JSX.Element {
  const { debug, system } = props;
  const log = changeLogIn(debug.profiler, watchedRun(debug).world, system.name);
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
      {isOpen && <Details system={system} log={log} />}
    </>
  );
}

/** A system's key, switch, times and changes. */
function Row(props: RowProps): JSX.Element {
  const { debug, system, index } = props;
  const run = watchedRun(debug);
  const isOn = !wantedOff(run).includes(system.name);
  return (
    <li
      ref={useInView<HTMLLIElement>(run.cursor === index)}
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
      <Times times={debug.profiler.times.get(system.name) ?? []} />
      <Changes {...props} />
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
