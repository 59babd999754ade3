// The module of `voltmaze play --player`, as the page sees it: the server runs it, and is asked for each move.
import { signal } from '@preact/signals';
import { GAME_UNKNOWN, PLAYER_ROUTE } from '../../formats/served-player.ts';
import type { GameUpdate, Mark, MoveAnswer } from '../../formats/served-player.ts';
import { record } from '../../kernel/recording.ts';
import type { Action } from '../../kernel/run.ts';
import { dismiss } from '../../platform/notices.ts';
import { newId } from '../../platform/storage/store.ts';
import { showError } from '../errors.ts';
import type { Session } from './session.ts';

/** So many of the latest answers are kept, so that stepping back shows their marks. */
const MOST_KEPT = 200;

const NO_SERVER = 'The bot cannot be reached. Is `voltmaze play` still running?';

const page = newId();

/** Nothing if the server wants the whole game first. Throws if the module has failed. */
async function post(update: GameUpdate, signal: AbortSignal): Promise<MoveAnswer | undefined> {
  const request = { method: 'POST', body: JSON.stringify({ ...update, page }), signal };
  const response = await fetch(PLAYER_ROUTE, request).catch(() => undefined);
  if (!response) throw new Error(NO_SERVER);
  if (response.status === GAME_UNKNOWN) return undefined;
  const answer = (await response.json()) as MoveAnswer | { error: string };
  if ('error' in answer) throw new Error(answer.error);
  return answer;
}

/** It thinks of its next move while the board shows the last, so its marks belong to what is on the screen. */
export class ServedBot {
  readonly name: string;
  readonly status = signal<'ready' | 'thinking' | 'failed'>('ready');
  readonly #session: Session;
  /** By position in the log. */
  readonly #answers = new Map<number, MoveAnswer>();
  /** The log as it stood at the last question. */
  #asked?: readonly Action[];
  #notice?: string;

  constructor(session: Session, name: string) {
    this.name = name;
    this.#session = session;
    session.onChange(() => this.#think());
    session.lifetime.addEventListener('abort', () => this.#clearNotice());
  }

  /** Its move for where the run stands, once it has chosen one. */
  get move(): string | undefined {
    return this.#answers.get(this.#session.run.position)?.move;
  }

  /** Those that it made in choosing the coming move, or the one that is being stepped through. */
  get marks(): readonly Mark[] {
    const { position, cursor } = this.#session.run;
    return this.#answers.get(cursor === undefined ? position : position - 1)?.marks ?? [];
  }

  /** Asks for a move if the run needs one. A switch or an edit in the past starts the module afresh. */
  #think(): void {
    const { log, position, cursor, world } = this.#session.run;
    if (this.status.peek() === 'thinking') return;
    if (this.#asked?.some((action, index) => action !== log[index])) {
      this.#asked = undefined;
      this.#answers.clear();
    }
    const needsMove = position === log.length && cursor === undefined && world.status === 'playing';
    if (needsMove && this.#asked?.length !== position) void this.#ask();
  }

  /** A failure stays on the screen until the next question. */
  async #ask(): Promise<void> {
    const { run, lifetime } = this.#session;
    const known = this.status.peek() === 'failed' ? undefined : this.#asked;
    const update = known ? { actions: run.log.slice(known.length) } : { recording: record(run) };
    this.#asked = [...run.log];
    this.#clearNotice();
    this.status.value = 'thinking';
    try {
      this.#keep(await post(update, lifetime));
    } catch (error) {
      if (!lifetime.aborted) this.#notice = showError(error);
      this.status.value = 'failed';
    }
    if (!lifetime.aborted) this.#think();
  }

  /** With no answer, the next question sends the whole game. */
  #keep(answer: MoveAnswer | undefined): void {
    if (answer) this.#answers.set(this.#asked!.length, answer);
    else this.#asked = undefined;
    if (this.#answers.size > MOST_KEPT) this.#answers.delete(this.#answers.keys().next().value!);
    this.status.value = 'ready';
  }

  #clearNotice(): void {
    if (this.#notice) dismiss(this.#notice);
    this.#notice = undefined;
  }
}
