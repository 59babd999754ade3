// The panel for time: where the run stands, the step buttons, the timeline and the breakpoint.
import type { JSX } from 'preact';
import { keyName } from '../../platform/input/layout.ts';
import { formatNumber } from '../../kernel/limits.ts';
import { systemsOf, type Run } from '../../kernel/run.ts';
import { Icon } from '../../ui/editor/icon.tsx';
import { travel } from './commands.ts';
import { watchedRun, type Debugger, type PanelProps } from './debugger.ts';
import { TRANSPORT } from './keys.ts';
import { Timeline } from './timeline.tsx';
import { rewindToSystem } from './travel.ts';

type Command = keyof typeof TRANSPORT;

const ICONS: Record<Command | 'resume', string> = {
  tickBack: 'M1 2h2v8H1zM11 2v8L7 6zM7 2v8L3 6z',
  systemBack: 'M2 2h2v8H2zM10 2v8L4 6z',
  pause: 'M2 2h3v8H2zM7 2h3v8H7z',
  resume: 'M3 1v10l8-5z',
  system: 'M8 2h2v8H8zM2 2v8l6-4z',
  tick: 'M9 2h2v8H9zM1 2v8l4-4zM5 2v8l4-4z',
};

/** Where the run stands, in words. */
function standing(debug: Debugger, run: Run): string {
  const { cursor, world } = run;
  if (cursor !== undefined) return `Move ${world.input} · next: ${systemsOf(run)[cursor].name}`;
  if (world.status !== 'playing') return `The level is ${world.status}`;
  const waits = run.game.pace(world) === 0;
  if (debug.session.frozen.value) return waits ? 'Paused: make a move, then step' : 'Paused';
  return waits ? 'Waiting for a move' : 'Running';
}

/** It shows the key that does the same. */
function StepButton({ debug, command }: PanelProps & { command: Command }): JSX.Element {
  const { label, code, act } = TRANSPORT[command];
  const resumes = command === 'pause' && debug.session.frozen.value;
  return (
    <button type="button" class={resumes ? 'lit' : ''} onClick={() => act(debug)}>
      <span class="debug-glyph" aria-hidden="true">
        <Icon path={ICONS[resumes ? 'resume' : command]} />
        <kbd>{keyName(code)}</kbd>
      </span>
      {resumes ? 'Resume' : label}
    </button>
  );
}

/** The choice of an event type to stop on. */
function Breakpoint({ debug: { breakOn, session } }: PanelProps): JSX.Element {
  return (
    <div class="debug-break">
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
  const rewind = (): void => travel(debug, () => rewindToSystem(run, stop.system));
  return (
    <p class="debug-stop" role="status">
      Stopped on {stop.type}, from {systemsOf(run)[stop.system].name}.
      <button type="button" onClick={rewind}>
        Just before it
      </button>
    </p>
  );
}

/** The steps, the timeline and the breakpoint. */
export function Transport({ debug }: PanelProps): JSX.Element {
  const run = watchedRun(debug);
  return (
    <div class="debug-time">
      <div class="debug-head">
        <h2>Tick {formatNumber(run.world.tick)}</h2>
        <span class={debug.session.frozen.value ? 'held' : ''}>{standing(debug, run)}</span>
      </div>
      <div class="debug-steps">
        {(Object.keys(TRANSPORT) as Command[]).map((command) => (
          <StepButton key={command} debug={debug} command={command} />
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
