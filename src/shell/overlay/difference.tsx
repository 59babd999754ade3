// "Show the difference": what a tick would come to with a system that is off switched on.
import type { JSX } from 'preact';
import type { System } from '../../kernel/game.ts';
import { formatCount } from '../../kernel/limits.ts';
import { useInView } from '../hooks.ts';
import { changeText, firstLines } from './change-log.ts';
import { watchedRun, type PanelProps } from './debugger.ts';
import { canRehearse } from './rehearsal.ts';

/** The differences in words. The board marks them too. */
function DifferenceList({ debug, system }: PanelProps & { system: System }): JSX.Element | null {
  const difference = debug.difference.value;
  const ref = useInView<HTMLDivElement>(system);
  if (!difference) return null;
  const { isAhead, move, entities, values } = difference;
  const count = entities.length + values.length;
  return (
    <div class="debug-details debug-difference" role="status" ref={ref}>
      <p>
        {isAhead ? `After the next tick (${move})` : 'After this tick'}, with {system.name} on:{' '}
        {count > 0 ? formatCount(count, 'difference') : 'no difference'}
      </p>
      {[...firstLines(entities, changeText), ...values].map((line) => (
        <div key={line}>{line}</div>
      ))}
    </div>
  );
}

/** For the row of a system that is off: the button, and while it is down the list. */
export function Difference({ debug, system }: PanelProps & { system: System }): JSX.Element {
  const isShown = debug.compared.value === system.name;
  const isPossible = canRehearse(watchedRun(debug));
  return (
    <>
      <button
        type="button"
        class="debug-compare"
        aria-pressed={isShown}
        disabled={!isPossible}
        title={isPossible ? undefined : 'This world is too large to play a tick twice.'}
        onClick={() => (debug.compared.value = isShown ? undefined : system.name)}
      >
        Show the difference
      </button>
      {isShown && <DifferenceList debug={debug} system={system} />}
    </>
  );
}
