// The bar that says whether the open puzzle can be won, and offers its solution.
import type { ComponentChildren, JSX } from 'preact';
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
  /** A row under the bar. */
  children?: ComponentChildren;
  /** Plays moves in the place of the board. */
  onWatch(moves: string): void;
  isExplaining: boolean;
  onExplain(): void;
}

/** How much the solver has tried. */
function describeEffort(search: Search, progress?: number): string {
  const soFar = progress ? ` ${formatCount(progress, 'state')} so far.` : '';
  if (search.result === 'searching') return `You can go on drawing.${soFar}`;
  if (search.result === 'failed') return search.reason;
  if (search.result === 'winnable' && progress !== undefined)
    return `Looking for a shorter win.${soFar}`;
  if (search.result === 'winnable') return 'A shorter win may exist: there is too much to search.';
  const states = formatCount(search.states, 'state');
  if (search.result === 'unsolvable') return `Every way was tried: ${states}.`;
  if (search.result === 'solved') return `No win is shorter. ${states} searched.`;
  return `It stopped at ${states}. Fewer pieces, or less floor, would help.`;
}

/** What is amiss with the level's own `solution` and `par`, if anything. */
function describeStored({ check, search, solutionProblems = [] }: LevelStatus): string | undefined {
  if (solutionProblems.length > 0)
    return `Broken solution: ${solutionProblems[0].message.split('; ')[0].replace(/^the "solution"/, 'it')}.`;
  const par = check?.file?.par;
  if (!search || !('turns' in search) || typeof par !== 'number') return undefined;
  if (par > search.turns) return `There is a shortcut: par is ${par}.`;
  const isTooLow = par < search.turns && search.result === 'solved';
  return isTooLow ? `Nobody can make the par of ${par}.` : undefined;
}

/** The bar's two lines. */
function linesOf(status: LevelStatus, file?: LevelFile): StatusSummary & { detail: string } {
  const { search } = status;
  if (search)
    return { ...summariseSearch(search), detail: describeEffort(search, status.progress) };
  if (file?.puzzle) return { tone: 'dim', text: 'Not solved', detail: 'Mend the problems first.' };
  const detail = 'A puzzle has no chance in it, and is solved as you draw.';
  return { tone: 'dim', text: 'Not a puzzle', detail };
}

/**
 * What a win would write into the level; nothing if the level has as good. One that may not be the
 * shortest sets no par, and replaces no solution that works.
 */
function keysToWrite(
  { search, solutionProblems }: LevelStatus,
  file: LevelFile,
): LevelFile | undefined {
  if (!search || !('moves' in search)) return undefined;
  const { turns, moves } = search;
  if (search.result === 'solved')
    return file.par === turns && file.solution === moves
      ? undefined
      : { par: turns, solution: moves };
  const hasSolution = file.solution !== undefined && !solutionProblems?.length;
  return hasSolution || turns > Number(file.par ?? Infinity) ? undefined : { solution: moves };
}

/** The buttons of a puzzle. They keep their places while it is searched, so that the board does not shift. */
function SolutionButtons(props: SolverBarProps): JSX.Element {
  const { doc, status, isExplaining, onWatch, onExplain } = props;
  const { search } = status;
  const moves = search && 'moves' in search ? search.moves : undefined;
  const keys = keysToWrite(status, doc.file!);
  return (
    <>
      <IconButton
        icon="play"
        label="Watch solution"
        disabled={!moves}
        onClick={() => onWatch(moves!)}
      />
      <IconButton
        class="solver-write"
        icon={moves && moves === doc.file!.solution && !keys ? 'done' : 'pencil'}
        label={search?.result === 'winnable' ? 'Write solution' : 'Write par and solution'}
        disabled={!keys}
        onClick={() => doc.change({ ...doc.file, ...keys })}
      />
      <IconButton icon="search" label="Explain" aria-pressed={isExplaining} onClick={onExplain} />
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
      {props.children}
    </section>
  );
}
