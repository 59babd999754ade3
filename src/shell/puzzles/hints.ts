// A puzzle's hints: first its author's, and then the solver's, from where the player stands.
import { signal } from '@preact/signals';
import type { Hint } from '../../kernel/solver/solve.ts';
import { formatCount } from '../../kernel/limits.ts';
import { messageOf } from '../../kernel/problems.ts';
import type { Run } from '../../kernel/run.ts';
import type { Session } from '../play/session.ts';
import { setHadHint } from './notes.ts';
import { uneditedMoves, currentLevelKey, levelFileOf, puzzleOf } from './puzzle.ts';

/** The solver's answer. `undoTo` is the latest position in the run's log from which there is a win. */
export type SolverHint = { text: string } | { undoTo: number };

const THINKING = { text: 'Looking for a win…' };
const UNFAIR = { text: 'The solver cannot help after a switch or an edit in the debug overlay.' };
const NO_ANSWER = {
  unsolvable: 'This puzzle cannot be won at all.',
  unknown: 'The solver gave up: there are too many positions to try.',
};

/** Advice in words. The count of moves to undo goes down as the player undoes them. */
export function solverHintText(solverHint: SolverHint, run: Run): string {
  if ('text' in solverHint) return solverHint.text;
  return `There is no win from here. Undo ${formatCount(run.position - solverHint.undoTo, 'move')}.`;
}

/** A count of moves to undo becomes a position in the log, which stays true as the player undoes. */
function solverHintFrom(hint: Hint, run: Run): SolverHint {
  if ('undo' in hint) return { undoTo: run.position - hint.undo };
  if ('result' in hint) return { text: NO_ANSWER[hint.result] };
  return { text: `Next move: ${hint.move}. A win is ${formatCount(hint.turns, 'turn')} away.` };
}

export class PuzzleHints {
  /** Whether a hint has been asked for in this puzzle. From then on the author's is on show. */
  readonly asked = signal(false);
  readonly solverHint = signal<SolverHint>();
  readonly #session: Session;
  #search?: AbortController;

  /** Follows a session for as long as it lasts. */
  constructor(session: Session) {
    this.#session = session;
    let file = levelFileOf(session.run);
    session.onChange(() => {
      if (file !== levelFileOf(session.run)) this.asked.value = false;
      file = levelFileOf(session.run);
      this.#dropStale();
    });
    session.lifetime.addEventListener('abort', () => this.#search?.abort());
  }

  /** Gives the next hint. `show` marks a move on the board. */
  ask(show: (move: string) => void): void {
    const authorsTurn = !this.asked.peek() && puzzleOf(this.#session.run)?.hint;
    this.asked.value = true;
    if (authorsTurn) this.#markHinted();
    else if (this.solverHint.peek() !== THINKING) void this.#solve(show);
  }

  /** A test of a draft leaves nothing stored. */
  #markHinted(): void {
    const { run, testing } = this.#session;
    run.assists.add('hint');
    if (!testing) void setHadHint(currentLevelKey(run), true);
  }

  /** Stops any search after a change. A lost position stays lost until enough has been undone. */
  #dropStale(): void {
    const solverHint = this.solverHint.peek();
    this.#search?.abort();
    const lost =
      solverHint && 'undoTo' in solverHint && this.#session.run.position > solverHint.undoTo;
    if (!lost) this.solverHint.value = undefined;
  }

  /** Asks the solver, and shows its answer unless the position has changed by then. */
  // oxlint-disable-next-line max-lines-per-function -- one question, from asking to each way that it ends
  async #solve(show: (move: string) => void): Promise<void> {
    const { run } = this.#session;
    const moves = uneditedMoves(run);
    this.solverHint.value = moves ? THINKING : UNFAIR;
    if (!moves) return;
    const request = { game: run.game.id, file: levelFileOf(run), place: run.world.stage.number };
    const { signal } = (this.#search = new AbortController());
    try {
      const { askSolver } = await import('../solver.ts');
      const hint = await askSolver('hint', { ...request, moves }, signal);
      if (!('result' in hint)) this.#markHinted();
      if ('move' in hint) show(hint.move);
      this.solverHint.value = solverHintFrom(hint, run);
    } catch (error) {
      if (!signal.aborted) this.solverHint.value = { text: `No hint: ${messageOf(error)}.` };
    }
  }
}
