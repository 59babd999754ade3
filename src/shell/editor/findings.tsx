// What the solver can explain of the open puzzle, in words under its bar: spare pieces, a trap, the nearest miss.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatCount } from '../../kernel/limits.ts';
import { messageOf } from '../../kernel/problems.ts';
import type { Explanation, Insight } from '../../kernel/solver/explain.ts';
import { useAsync } from '../hooks.ts';
import { IconButton } from '../icon-button.tsx';
import { askSolver } from '../solver.ts';
import type { LevelStatus } from './level-status.ts';

/** The explanation, or a `note` that says why there is none. */
interface Explained {
  explanation?: Explanation;
  note?: string;
}

type FindingName = Insight['unsettled'][number];

const TITLES = { unneeded: 'Unneeded', trap: 'Trap', closest: 'Closest' };

/** What to say of each finding where there is nothing to report. */
const NONE = {
  unneeded: 'none. Every piece matters to the shortest win.',
  trap: 'none. Only a lost life can spoil the win.',
  closest: 'no move gets nearer than the start.',
};

/** Why a level cannot be explained as it stands; nothing if it can. */
function reasonToWait({ search, progress }: LevelStatus): string | undefined {
  if (progress !== undefined) return 'Waiting for the search to end.';
  if (search?.result === 'unknown') return 'Unsettled: the limit left no verdict to explain.';
  return !search || search.result === 'failed' ? 'There is no verdict to explain.' : undefined;
}

/** While `isOn`, explains a level once its search has ended, and again after each edit that could change that. */
// oxlint-disable-next-line voltmaze/max-lines-beside-markup -- one question, from asking to each way that it ends
export function useExplanation(game: string, status: LevelStatus, isOn: boolean): Explained {
  const [states, setStates] = useState(0);
  const note = reasonToWait(status);
  const key = isOn && !note ? status.key : undefined;
  /** With `any`, it does not look again for a shortest win that was out of reach. */
  const ask = async (signal: AbortSignal): Promise<Explained> => {
    if (!key) return {};
    setStates(0);
    const { file, place } = status.check!;
    const request = { game, file: file!, place, any: status.search!.result === 'winnable' };
    return askSolver('explanation', request, signal, setStates).then(
      (explanation) => ({ explanation }),
      (error: unknown) => ({ note: `The solver failed: ${messageOf(error)}.` }),
    );
  };
  const answer = useAsync(ask, [], key);
  if (!key) return { note };
  return (
    answer ?? { note: `Explaining.${states ? ` ${formatCount(states, 'state')} so far.` : ''}` }
  );
}

/** What was found, in words; empty if nothing was. */
function describeFound(name: FindingName, { unneeded, trap, closest }: Insight): string {
  if (name === 'trap') return trap ? `no win is left after “${trap}”.` : '';
  if (name === 'closest') return closest ? `nothing came nearer than “${closest}”.` : '';
  const places = unneeded.map(({ x, y, letter }) => `${letter} at (${x}, ${y})`).join(', ');
  const which = unneeded.length > 1 ? 'any one of them' : 'it';
  return places && `${places}. The shortest win is the same length without ${which}.`;
}

/** A finding in words, with whether the limit left it unsettled. */
function describeFinding(name: FindingName, insight: Insight): string {
  const found = describeFound(name, insight);
  if (!insight.unsettled.includes(name)) return found || NONE[name];
  return `unsettled at the limit.${found && ` So far, ${found}`}`;
}

/** The findings that suit the verdict, each with a button if it has moves to watch. */
export function Findings(props: Explained & { onWatch(moves: string): void }): JSX.Element {
  const { explanation, note, onWatch } = props;
  const names: FindingName[] =
    explanation?.result === 'unsolvable' ? ['closest'] : ['unneeded', 'trap'];
  return (
    <ul class="solver-findings" aria-label="Findings">
      {!explanation && <li class="text-dim">{note}</li>}
      {explanation &&
        names.map((name) => {
          const text = describeFinding(name, explanation);
          const moves = name !== 'unneeded' && explanation[name];
          return (
            <li key={name} class={`finding-${name}`}>
              <span title={text}>
                <b>{TITLES[name]}:</b> {text}
              </span>
              {moves && (
                <IconButton icon="play" label={`Watch ${name}`} onClick={() => onWatch(moves)} />
              )}
            </li>
          );
        })}
    </ul>
  );
}
