// The bar that says whether the open puzzle can be won, and offers its shortest solution.
import type { JSX } from 'preact';
import type { LevelFile } from '../../kernel/game.ts';
import { formatCount } from '../../kernel/limits.ts';
import { Icon } from '../../ui/editor/icon.tsx';
import type { DocumentProps } from './document.ts';
import { summariseSearch, type Search, type Verdict, type VerdictSummary } from './verdicts.ts';
import './solver.css';

interface SolverBarProps extends DocumentProps {
  verdict: Verdict;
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
function describeStored({ check, search, solutionProblems = [] }: Verdict): string | undefined {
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
function linesOf(verdict: Verdict, file?: LevelFile): VerdictSummary & { detail: string } {
  const { search } = verdict;
  if (search) return { ...summariseSearch(search), detail: describeEffort(search) };
  if (file?.puzzle) return { tone: 'busy', text: 'Not solved', detail: 'Mend the problems first.' };
  return {
    tone: 'busy',
    text: 'Not a puzzle',
    detail: 'A puzzle has no chance in it, and is solved as you draw.',
  };
}

/** The buttons of a puzzle. They keep their places while it is searched, so that the board does not shift. */
function SolutionButtons({ doc, verdict: { search }, onWatch }: SolverBarProps): JSX.Element {
  const file = doc.file.value;
  const found =
    search?.result === 'solved' ? { par: search.turns, solution: search.moves } : undefined;
  const isStored = file?.par === found?.par && file?.solution === found?.solution;
  return (
    <>
      <button type="button" disabled={!found} onClick={onWatch}>
        <Icon path="M2 0v12l9-6z" />
        Watch solution
      </button>
      <button
        type="button"
        disabled={!found || isStored}
        onClick={() => doc.change({ ...file, ...found })}
      >
        <Icon path={found && isStored ? 'M0 7l2-2 2 2 6-6 2 2-8 8z' : 'M9 0l3 3-8 8-4 1 1-4z'} />
        Write par and solution
      </button>
    </>
  );
}

/** For a game that has a solver. */
export function SolverBar(props: SolverBarProps): JSX.Element {
  const { doc, verdict } = props;
  const file = doc.file.value;
  const { tone, text, detail } = linesOf(verdict, file);
  const warning = describeStored(verdict);
  return (
    <section class="editor-solver" aria-label="Solver">
      <div>
        <p aria-live="polite" class={`verdict ${tone}`}>
          {text}
        </p>
        <p class={warning ? 'verdict doubt' : 'idle'} title={warning ?? detail}>
          {warning ?? detail}
        </p>
      </div>
      {file?.puzzle ? (
        <SolutionButtons {...props} />
      ) : (
        <button
          type="button"
          disabled={!verdict.check?.file}
          onClick={() => doc.change({ ...file, puzzle: true })}
        >
          Make it a puzzle
        </button>
      )}
    </section>
  );
}
