// The panel of the run's statistics, the board's guides, and "Save as test".
import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { hashWorld } from '../../kernel/hash.ts';
import { isLarge } from '../../kernel/history.ts';
import { saveAsTest } from './commands.ts';
import { watchedRun, type PanelProps } from './debugger.ts';

/** How often the figures of drawing are read, in milliseconds. */
const READ_EVERY = 500;

/** One term of the list, with its value. */
function Stat({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <dt class="text-dim">{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** That of a large world is worked out only when asked for. */
function Hash({ debug }: PanelProps): JSX.Element {
  const run = watchedRun(debug);
  const [askedAt, ask] = useState(-1);
  const { revision } = debug.session;
  if (!isLarge(run) || askedAt === revision.peek()) return <>{hashWorld(run.world)}</>;
  return (
    <button type="button" onClick={() => ask(revision.peek())}>
      Work it out
    </button>
  );
}

/** The latest frame's time and draw calls. */
function Drawing({ debug: { session } }: PanelProps): JSX.Element {
  const [, read] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => read((count) => count + 1), READ_EVERY);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      <Stat name="Frame">{session.frameMs.peek().toFixed(1)} ms</Stat>
      <Stat name="Draw calls">{session.stage.drawCalls}</Stat>
    </>
  );
}

/** Switches something that is drawn over the board. */
function GuideToggle({ label, shown }: { label: string; shown: Signal<boolean> }): JSX.Element {
  return (
    <button type="button" aria-pressed={shown.value} onClick={() => (shown.value = !shown.value)}>
      {label}
    </button>
  );
}

/** The seed, the hash, the cost of drawing, and the tools. */
export function Stats({ debug }: PanelProps): JSX.Element {
  const { plan, world } = watchedRun(debug);
  return (
    <div class="debug-stats">
      <dl>
        <Stat name="Seed">{plan.seed}</Stat>
        <Stat name="Hash">
          <Hash debug={debug} />
        </Stat>
        <Drawing debug={debug} />
      </dl>
      <div class="debug-tools">
        {'Position' in world.specs && (
          <>
            <GuideToggle label="Squares" shown={debug.squares} />
            <GuideToggle label="Coordinates" shown={debug.coordinates} />
          </>
        )}
        <button type="button" class="debug-save" onClick={() => saveAsTest(debug)}>
          Save as test
        </button>
      </div>
    </div>
  );
}
