// The bar that says whether the open puzzle can be won, and offers its shortest solution.
import type { JSX } from 'preact';
import type { LevelFile } from '../../kernel/game.ts';
import { formatCount } from '../../kernel/limits.ts';
import { IconButton } from '../icon-button.tsx';
import type { DocumentProps } from './document.ts';
import {
  summariseSearch,
  type Search,
  type LevelStatus,
  type StatusSummary,
} from './level-status.ts';
import './solver.css';

interface SolverBarProps extends DocumentProps {
  status: LevelStatus;
  onWatch(): void;
}

/** How much the solver has tried. */
function describeEffort(search: Search): string {
  if (search.result === 'failed') return search.reason;
  const states = formatCount(search.states, 'state');
  if (search.result === 'unsolvable') return `Every way was tried: ${states}.`;
  if (search.result === 'unknown')
    return `It stopped at ${states}. Fewer pieces, or less floor, would help.`;
  if (search.result === 'solved') return `No win is shorter. ${states} searched.`;
  return search.states > 0 ? `${states} so far. You can go on drawing.` : 'You can go on drawing.';
}

/** What is amiss with the level's own `solution` and `par`, if anything. */
function describeStored({ check, search, solutionProblems = [] }: LevelStatus): string | undefined {
  if (solutionProblems.length > 0)
    return `Broken solution: ${solutionProblems[0].message.split('; ')[0].replace(/^the "solution"/, 'it')}.`;
  const par = check?.file?.par;
  if (search?.result !== 'solved' || typeof par !== 'number' || par === search.turns)
    return undefined;
  return par > search.turns
    ? `There is a shortcut: par is ${par}.`
    : `Nobody can make the par of ${par}.`;
}

/** The bar's two lines. */
function linesOf(status: LevelStatus, file?: LevelFile): StatusSummary & { detail: string } {
  const { search } = status;
  if (search) return { ...summariseSearch(search), detail: describeEffort(search) };
  if (file?.puzzle) return { tone: 'dim', text: 'Not solved', detail: 'Mend the problems first.' };
  const detail = 'A puzzle has no chance in it, and is solved as you draw.';
  return { tone: 'dim', text: 'Not a puzzle', detail };
}

/** The buttons of a puzzle. They keep their places while it is searched, so that the board does not shift. */
function SolutionButtons({ doc, status: { search }, onWatch }: SolverBarProps): JSX.Element {
  const file = doc.file;
  const found =
    search?.result === 'solved' ? { par: search.turns, solution: search.moves } : undefined;
  const isStored = file?.par === found?.par && file?.solution === found?.solution;
  return (
    <>
      <IconButton icon="play" label="Watch solution" disabled={!found} onClick={onWatch} />
      <IconButton
        icon={found && isStored ? 'done' : 'pencil'}
        label="Write par and solution"
        disabled={!found || isStored}
        onClick={() => doc.change({ ...doc.file, ...found })}
      />
    </>
  );
}

/** For a game that has a solver. */
export function SolverBar(props: SolverBarProps): JSX.Element {
  const { doc, status } = props;
  const file = doc.file;
  const { tone, text, detail } = linesOf(status, file);
  const warning = describeStored(status);
  return (
    <section class="editor-solver hstack" aria-label="Solver">
      <div>
        <p aria-live="polite" class={`level-status text-${tone}`}>
          {text}
        </p>
        <p class={warning ? 'level-status text-warning' : 'text-dim'} title={warning ?? detail}>
          {warning ?? detail}
        </p>
      </div>
      {file?.puzzle ? (
        <SolutionButtons {...props} />
      ) : (
        <button
          type="button"
          disabled={!file}
          onClick={() => doc.change({ ...doc.file, puzzle: true })}
        >
          Make it a puzzle
        </button>
      )}
    </section>
  );
}
