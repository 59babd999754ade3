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
export type SolverHint = { text: string } | { undoTo: number } | { statesTried: number };

/** A win that the solver has found: every move from the level's start, of which the first `from` were the player's. */
interface Plan {
  moves: readonly string[];
  from: number;
  isShortest: boolean;
}

const UNFAIR = { text: 'The solver cannot help after a switch or an edit in the debug overlay.' };
const NO_ANSWER = {
  unsolvable: 'This puzzle cannot be won at all.',
  unknown: 'The solver gave up: there are too many positions to try.',
};

/** Advice in words. The count of moves to undo goes down as the player undoes them. */
export function solverHintText(solverHint: SolverHint, run: Run): string {
  if ('text' in solverHint) return solverHint.text;
  if ('statesTried' in solverHint) {
    const { statesTried } = solverHint;
    return `Looking for a win…${statesTried > 0 ? ` ${formatCount(statesTried, 'position')} tried.` : ''}`;
  }
  return `There is no win from here. Undo ${formatCount(run.position - solverHint.undoTo, 'move')}.`;
}

/** What is left of a plan after the player's moves. Nothing if they have strayed from it. */
function restOf(plan: Plan | undefined, moves: readonly string[]): Hint | undefined {
  if (!plan || moves.length < plan.from) return undefined;
  if (moves.some((move, turn) => move !== plan.moves[turn])) return undefined;
  return { plan: plan.moves.slice(moves.length), isShortest: plan.isShortest };
}

/** A count of moves to undo becomes a position in the log, which stays true as the player undoes. */
function solverHintFrom(hint: Hint, run: Run): SolverHint {
  if ('undo' in hint) return { undoTo: run.position - hint.undo };
  if ('result' in hint) return { text: NO_ANSWER[hint.result] };
  const away = `A win is ${formatCount(hint.plan.length, 'turn')} away`;
  const doubt = hint.isShortest ? '' : ', but may not be the shortest';
  return { text: `Next move: ${hint.plan[0]}. ${away}${doubt}.` };
}

export class PuzzleHints {
  /** Whether a hint has been asked for in this puzzle. From then on the author's is on show. */
  readonly asked = signal(false);
  readonly solverHint = signal<SolverHint>();
  readonly #session: Session;
  #search?: AbortController;
  #plan?: Plan;

  /** Follows a session for as long as it lasts. */
  constructor(session: Session) {
    this.#session = session;
    let file = levelFileOf(session.run);
    session.onChange(() => {
      if (file !== levelFileOf(session.run)) this.#forget();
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
    else if (!('statesTried' in (this.solverHint.peek() ?? {}))) void this.#solve(show);
  }

  /** Starts afresh, for another puzzle. */
  #forget(): void {
    this.asked.value = false;
    this.#plan = undefined;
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

  /** Shows the next move of the plan, if the player has kept to one, or else the solver's answer. */
  async #solve(show: (move: string) => void): Promise<void> {
    const { run } = this.#session;
    const moves = uneditedMoves(run);
    if (!moves) return void (this.solverHint.value = UNFAIR);
    const { signal } = (this.#search = new AbortController());
    try {
      const hint = restOf(this.#plan, moves) ?? (await this.#searchFrom(moves, signal));
      if (!('result' in hint)) this.#markHinted();
      if ('plan' in hint) show(hint.plan[0]);
      this.solverHint.value = solverHintFrom(hint, run);
    } catch (error) {
      if (!signal.aborted) this.solverHint.value = { text: `No hint: ${messageOf(error)}.` };
    }
  }

  /** Asks the solver, shows its progress, and keeps the win that it finds. */
  async #searchFrom(moves: readonly string[], signal: AbortSignal): Promise<Hint> {
    const { run } = this.#session;
    const request = { game: run.game.id, file: levelFileOf(run), place: run.world.stage.number };
    /** Puts the count on the strip. */
    const onProgress = (statesTried: number): void =>
      void (this.solverHint.value = { statesTried });
    onProgress(0);
    const { askSolver } = await import('../solver.ts');
    const hint = await askSolver('hint', { ...request, moves }, signal, onProgress);
    if (!('plan' in hint)) return hint;
    const { plan, isShortest } = hint;
    this.#plan = { moves: [...moves, ...plan], from: moves.length, isShortest };
    return hint;
  }
}
