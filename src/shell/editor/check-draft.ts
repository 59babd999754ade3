// The live check of a draft's levels, by the readers that the commands use.
import { signal } from '@preact/signals';
import { looksLikeJson, parseJson } from '../../formats/json.ts';
import { normalize } from '../../formats/normalize.ts';
import { readIfPack } from '../../formats/read-campaign.ts';
import { readLevel } from '../../formats/read-level.ts';
import type { Game, LevelFile } from '../../kernel/game.ts';
import { levelProblems } from '../../kernel/level.ts';
import { InputError, messageOf, type Problem } from '../../kernel/problems.ts';
import { gameList } from '../game-list.ts';
import { withoutFlagAdvice } from '../open/preview-state.ts';

export interface LevelCheck {
  /** The level, unless its text cannot be read. */
  file?: LevelFile;
  /** Its place in its pack, from 1. Some defaults depend on that. */
  place: number;
  problems: readonly Problem[];
  /** Whether it can be played. A level with only warnings can. */
  playable: boolean;
}

const READ_OPTIONS = { name: 'draft', unplayable: 'warn' } as const;
const WHOLE_PACK = 'this is a whole pack; open it as a draft of its own';

/** The level in a text of level JSON, read at once. Nothing for a text of another kind, or one that cannot be read. */
export function levelInJson(text: string, game: Game, place: number): LevelFile | undefined {
  if (!looksLikeJson(text)) return undefined;
  try {
    const problems: Problem[] = [];
    const file = normalize(game.schema, parseJson(text, 'draft'), { path: [], problems });
    if (problems.length > 0 || !game.schema.safeParse(file).success) return undefined;
    const isMalformed = levelProblems(game, file, place).some(({ malformed }) => malformed);
    return isMalformed ? undefined : (file as LevelFile);
  } catch {
    return undefined;
  }
}

/** The editor has no command line, so a message loses its advice about one. */
function forEditor(problems: readonly Problem[]): Problem[] {
  return problems.map((problem) => ({ ...problem, message: withoutFlagAdvice(problem.message) }));
}

/** Throws an InputError. A pack only comes here if it could not be split, and its reader says why. */
async function readDraftLevel(text: string, game: Game, place: number): Promise<LevelCheck> {
  const options = { ...READ_OPTIONS, catalogue: gameList.catalogue, place };
  if (await readIfPack(text, options)) throw new InputError(WHOLE_PACK);
  const { game: named, file, warnings } = await readLevel(text, options);
  if (named.id !== game.id) {
    const mend = `set "game": "${game.id}", or open it in that game's editor`;
    throw new InputError(`this is a level of ${named.title}; ${mend}`);
  }
  const playable = warnings.length === 0 || levelProblems(game, file, place).length === 0;
  return { file, place, problems: forEditor(warnings), playable };
}

/** Whatever was thrown becomes the level's problems. */
function failedCheck(error: unknown, place: number): LevelCheck {
  const problems = error instanceof InputError ? error.problems : [{ message: messageOf(error) }];
  return { place, problems: forEditor(problems), playable: false };
}

/** The checks of one game's level texts. They are remembered, so that an edit checks only the level that it changed. */
export class LevelChecks {
  readonly #game: Game;
  /** By text, then by place. */
  readonly #known = new Map<string, Map<number, LevelCheck>>();
  readonly #revision = signal(0);

  /** Starts with none. */
  constructor(game: Game) {
    this.#game = game;
  }

  /** The check of a text, if it has been made. A component that calls this is drawn again once it has. */
  peek(text: string, place: number): LevelCheck | undefined {
    this.#revision.valueOf();
    return this.#known.get(text)?.get(place);
  }

  /** Never throws: whatever goes wrong is one of the level's problems. */
  async check(text: string, place: number): Promise<LevelCheck> {
    const check =
      this.peek(text, place) ??
      (await readDraftLevel(text, this.#game, place).catch((error) => failedCheck(error, place)));
    if (!this.#known.has(text)) this.#known.set(text, new Map());
    if (!this.peek(text, place)) this.#known.get(text)!.set(place, check);
    this.#revision.value++;
    return this.peek(text, place)!;
  }

  /** Forgets the checks of all other texts. */
  keepOnly(texts: readonly string[]): void {
    const kept = new Set(texts);
    for (const text of this.#known.keys()) if (!kept.has(text)) this.#known.delete(text);
  }
}
