// The status of each level of a draft: its check, then the solver's answer. One worker runs at a time.
import { signal } from '@preact/signals';
import { formatCount } from '../../kernel/limits.ts';
import { messageOf, type Problem } from '../../kernel/problems.ts';
import type { Position, Solution } from '../../kernel/solver/solve.ts';
import { levelKey } from '../packs/level-key.ts';
import { askSolver } from '../solver.ts';
import type { LevelCheck } from './check-draft.ts';
import type { EditorDocument } from './document.ts';

/** The best that is known of a puzzle. It is `searching` until there is a win or a last word. */
export type Search = Solution | { result: 'searching' } | { result: 'failed'; reason: string };

/** The limits of one search. */
type Pass = Pick<Position, 'any' | 'maxStates'>;

export interface LevelStatus {
  check?: LevelCheck;
  /** Only a playable puzzle has one. */
  search?: Search;
  /** While the solver has more to try: how many states its present search has found. */
  progress?: number;
  /** It stays the same through edits that cannot change the search. */
  key?: string;
  /** What is wrong with the level's stored `solution`. */
  solutionProblems?: readonly Problem[];
}

/** A status in a few words. `tone` is for its colour and its sign. */
export interface StatusSummary {
  tone: 'good' | 'error' | 'warning' | 'dim';
  text: string;
}

/** No worker starts until the edits have paused for this many milliseconds. */
const PAUSE = 150;

/** Checks give way to the page after this many milliseconds. */
const CHECK_SLICE = 8;

/** A search of this many states takes a moment. */
const QUICK = 20_000;

/** A puzzle gets these searches in turn until one settles it, so that some win shows long before the shortest. */
const PASSES: readonly Pass[] = [
  { maxStates: QUICK },
  { maxStates: QUICK, any: true },
  { any: true },
  {},
];

/** How far the solver is with a puzzle. `pass` is the next of `PASSES` to run, or their count once it is done. */
interface Work {
  search: Search;
  pass: number;
  states: number;
}

const NOT_STARTED: Work = { search: { result: 'searching' }, pass: 0, states: 0 };

/** The work after one more search. A win that is known is kept, and only a shortest one is then looked for. */
function afterPass({ search, pass }: Work, found: Search): Work {
  const last = PASSES.length - 1;
  if (found.result === 'winnable') return { search: found, pass: last, states: 0 };
  const isOpen = found.result === 'unknown';
  if (isOpen && pass < last) return { search, pass: pass + 1, states: 0 };
  const keepsWin = search.result === 'winnable' && found.result !== 'solved';
  return { search: keepsWin ? search : found, pass: PASSES.length, states: 0 };
}

/** Resolves after a while, or rejects if the wait has been called off. */
async function wait(milliseconds: number, abort: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  abort.throwIfAborted();
}

/** The solver's answer, in the words that the editor shows. */
export function summariseSearch(search: Search): StatusSummary {
  if (search.result === 'solved')
    return { tone: 'good', text: `Solvable in ${formatCount(search.turns, 'turn')}` };
  if (search.result === 'winnable')
    return { tone: 'good', text: `Winnable in ${formatCount(search.turns, 'turn')}` };
  if (search.result === 'unsolvable') return { tone: 'error', text: 'Cannot be won' };
  if (search.result === 'searching') return { tone: 'dim', text: 'Still searching' };
  const text = search.result === 'unknown' ? 'Too large to solve' : 'The solver failed';
  return { tone: 'warning', text };
}

/** The one thing that an author most needs to know of a level. */
export function summarise({ check, search, solutionProblems }: LevelStatus): StatusSummary {
  if (!check) return { tone: 'dim', text: 'Checking' };
  if (!check.playable)
    return { tone: 'error', text: formatCount(check.problems.length, 'problem') };
  if (solutionProblems?.length && search?.result !== 'unsolvable')
    return { tone: 'warning', text: 'Broken solution' };
  return search ? summariseSearch(search) : { tone: 'good', text: 'Ready to play' };
}

/** The statuses of one draft's levels. They are remembered by content, so an edit repeats only the work that it spoils. */
export class LevelStatuses {
  readonly #doc: EditorDocument;
  readonly #work = new Map<string, Work>();
  readonly #solutionProblems = new WeakMap<LevelCheck, readonly Problem[]>();
  readonly #revision = signal(0);

  /** Knows nothing until `update`. */
  constructor(doc: EditorDocument) {
    this.#doc = doc;
  }

  /** What is known so far of a level. A component that calls this is drawn again as more becomes known. */
  at(index: number): LevelStatus {
    this.#revision.valueOf();
    const { checks, state } = this.#doc;
    const check = checks.peek(state.levels[index], index + 1);
    const key = check && this.#searchKeyOf(check);
    const work = key ? (this.#work.get(key) ?? NOT_STARTED) : undefined;
    const progress = work && work.pass < PASSES.length ? work.states : undefined;
    const solutionProblems = check && this.#solutionProblems.get(check);
    return { check, key, search: work?.search, progress, solutionProblems };
  }

  /** Fills in what is not known, the open level first. `abort` stops it, and the worker that it has running. */
  async update(abort: AbortSignal): Promise<void> {
    try {
      await wait(PAUSE, abort);
      const { levels, index } = this.#doc.state;
      const checks = await this.#checkAll(levels, abort);
      this.#forgetOtherSearches(checks);
      await this.#solveAll([checks[index]], abort);
      await this.#solveAll(checks, abort);
    } catch (error) {
      if (!abort.aborted) throw error;
    }
  }

  /** Nothing for a level that is not to be solved. Editing its words, `par` or `solution` keeps the key. */
  #searchKeyOf({ file, playable }: LevelCheck): string | undefined {
    const { game } = this.#doc;
    return game.solving && playable && file?.puzzle ? levelKey(game.id, file) : undefined;
  }

  /** Checks every level, in slices. */
  async #checkAll(levels: readonly string[], abort: AbortSignal): Promise<LevelCheck[]> {
    const checks: LevelCheck[] = [];
    let sliceEnd = performance.now() + CHECK_SLICE;
    for (const [index, text] of levels.entries()) {
      checks.push(await this.#doc.checks.check(text, index + 1));
      if (performance.now() < sliceEnd) continue;
      await wait(0, abort);
      sliceEnd = performance.now() + CHECK_SLICE;
    }
    this.#revision.value++;
    return checks;
  }

  /** Keeps only the work on these levels. A search that failed is tried again. */
  #forgetOtherSearches(checks: readonly LevelCheck[]): void {
    const kept = new Set(checks.map((check) => this.#searchKeyOf(check)));
    for (const [key, { search }] of this.#work) {
      if (!kept.has(key) || search.result === 'failed') this.#work.delete(key);
    }
  }

  /** Every level has its quick searches before any has a long one, so that a hard level holds up no other. */
  async #solveAll(checks: readonly LevelCheck[], abort: AbortSignal): Promise<void> {
    for (const pass of PASSES.keys()) {
      for (const check of checks) {
        await this.#checkSolution(check, abort);
        await this.#search(check, pass, abort);
      }
    }
  }

  /** Replays a stored solution. It may be long, or its board large, so that is a worker's job too. */
  async #checkSolution(check: LevelCheck, abort: AbortSignal): Promise<void> {
    const { file, place, playable } = check;
    if (!playable || file?.solution === undefined || this.#solutionProblems.has(check)) return;
    const request = { game: this.#doc.game.id, file, place };
    const problems = await askSolver('solution-problems', request, abort).catch(
      (error: unknown) => [{ message: `the "solution" could not be checked: ${messageOf(error)}` }],
    );
    abort.throwIfAborted();
    this.#solutionProblems.set(check, problems);
    this.#revision.value++;
  }

  /** Runs one of `PASSES`, if that is the next for a puzzle with this content. */
  async #search(check: LevelCheck, pass: number, abort: AbortSignal): Promise<void> {
    const key = this.#searchKeyOf(check);
    if (!key) return;
    const work = this.#work.get(key) ?? NOT_STARTED;
    if (work.pass !== pass) return;
    const { file, place } = check;
    const request = { game: this.#doc.game.id, file: file!, place, ...PASSES[pass] };
    const found = await askSolver('solution', request, abort, (states) =>
      this.#note(key, { ...work, states }),
    ).catch((error: unknown): Search => ({ result: 'failed', reason: messageOf(error) }));
    abort.throwIfAborted();
    this.#note(key, afterPass(work, found));
  }

  /** Shows how the work on a puzzle stands. */
  #note(key: string, work: Work): void {
    this.#work.set(key, work);
    this.#revision.value++;
  }
}
