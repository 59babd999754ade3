// The overlay's state, and how it follows a session.
import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { isLarge } from '../../kernel/history.ts';
import { systemsOf, type Run } from '../../kernel/run.ts';
import type { GameEvent } from '../../kernel/world.ts';
import type { Change } from '../../ui/game-view.ts';
import type { Session } from '../play/session.ts';
import type { Selection } from './inspect.ts';
import { createProfiler, eventsOf, reportOf, type Profiler } from './profiler.ts';
import { censusOf, type Census, type Terms } from './queries.ts';
import { differenceOf, rehearseQueries, type Difference } from './rehearsal.ts';

/** Where the game was stopped by an event. */
export interface Stop {
  type: string;
  /** The index of the system that emitted it. */
  system: number;
  /** The events of that tick. */
  events: GameEvent[];
}

export interface Debugger {
  readonly session: Session;
  readonly profiler: Profiler;
  /** Goes up when the panels should be drawn again, which is less often than a fast game ticks. */
  readonly redraws: Signal<number>;
  /** The type of event to stop on, or ''. */
  readonly breakOn: Signal<string>;
  readonly stop: Signal<Stop | undefined>;
  /** The system whose changes are listed, and marked on the board. */
  readonly opened: Signal<string | undefined>;
  readonly selection: Signal<Selection | undefined>;
  /** The query that the pointer or the focus is on. */
  readonly pointedAt: Signal<Terms | undefined>;
  /** The system whose source is shown. */
  readonly sourceOf: Signal<string | undefined>;
  /** The system for which "Show the difference" is on, and that difference while the system is off. */
  readonly compared: Signal<string | undefined>;
  readonly difference: ReadonlySignal<Difference | undefined>;
  /** The world's entities as of the last redraw. */
  readonly census: ReadonlySignal<Census>;
  readonly squares: Signal<boolean>;
  readonly coordinates: Signal<boolean>;
}

export interface PanelProps {
  debug: Debugger;
}

/** The least time between two redraws of the panels while the game runs, in milliseconds. */
const REDRAW_GAP = { small: 120, large: 1000 };

/** Choices that last from one opening of the overlay to the next. */
const guides = { squares: signal(false), coordinates: signal(false) };

/** It knows the systems' queries, but sees no tick until the profiler is started and `watchSession` is called. */
// oxlint-disable-next-line max-lines-per-function -- one object, a line for each member
export function createDebugger(session: Session): Debugger {
  const profiler = createProfiler(session.run.game);
  rehearseQueries(session.run, profiler.queries);
  const debug: Debugger = {
    session,
    profiler,
    ...guides,
    redraws: signal(0),
    breakOn: signal(''),
    stop: signal(),
    opened: signal(),
    selection: signal(),
    pointedAt: signal(),
    sourceOf: signal(),
    compared: signal(),
    difference: computed(() =>
      differenceOf(watchedRun(debug), debug.compared.value, profiler.nameOf),
    ),
    census: computed(() => censusOf(watchedRun(debug).world)),
  };
  return debug;
}

/** A component that calls this is drawn again as the run moves on. */
export function watchedRun({ redraws, session }: Debugger): Run {
  redraws.valueOf();
  return session.run;
}

/** Pauses if the tick has emitted the chosen type of event, and finds the system that did. */
function breakIfDue({ session, profiler, breakOn, stop }: Debugger): void {
  const type = breakOn.peek();
  const { world } = session.run;
  if (!type || !world.events.some((event) => event.type === type)) return;
  const system = systemsOf(session.run).findIndex(({ name }) => {
    const report = reportOf(profiler, world, name);
    return report && eventsOf(report, world).some((event) => event.type === type);
  });
  session.frozen.value = true;
  stop.value = { type, system, events: world.events };
}

/** A tick may hit the breakpoint, and a new level may bring new queries. */
function follow(debug: Debugger, change: Change): void {
  if (change === 'tick') breakIfDue(debug);
  if (change === 'start') rehearseQueries(debug.session.run, debug.profiler.queries);
}

/** Has the panels follow the game at a readable rate. Returns a function that ends this. */
export function watchSession(debug: Debugger): () => void {
  const { session, redraws } = debug;
  let timer = 0;
  let drawnAt = -Infinity;
  const unsubscribe = session.onChange((change: Change) => {
    follow(debug, change);
    const gap = REDRAW_GAP[isLarge(session.run) ? 'large' : 'small'];
    const wait = session.frozen.peek() ? 0 : drawnAt + gap - performance.now();
    clearTimeout(timer);
    if (wait > 0) timer = window.setTimeout(() => redraws.value++, wait);
    else redraws.value++;
  });
  const stopTiming = redraws.subscribe(() => (drawnAt = performance.now()));
  return () => [unsubscribe, stopTiming, () => clearTimeout(timer)].forEach((end) => end());
}
