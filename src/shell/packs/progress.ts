// How far a player is in a list of levels: what is solved, what is open, and what to play next.
import type { LevelFile } from '../../kernel/game.ts';
import { puzzleIn, type Puzzle } from '../puzzles/puzzle.ts';
import { levelKey } from './level-key.ts';

/** This many unsolved puzzles are open at a time, so that one hard puzzle stops nobody. */
const OPEN_AT_ONCE = 5;

export interface Win {
  turns: number;
  hinted: boolean;
}

export interface LevelProgress {
  /** From 1. */
  number: number;
  file: LevelFile;
  puzzle?: Puzzle;
  best?: Win;
  open: boolean;
  /** Whether it has a saved run to go on with. Only the picker looks. */
  begun?: boolean;
}

export interface Chapter {
  /** Empty for the levels that name none. */
  name: string;
  levels: LevelProgress[];
}

/** Fewer turns are better, and of two equal wins the one without a hint. */
export function isBetter(win: Win, than?: Win): boolean {
  if (!than || win.turns !== than.turns) return win.turns < (than?.turns ?? Infinity);
  return than.hinted && !win.hinted;
}

/** Whether a puzzle's best win takes no more turns than its par. */
export function isAtPar({ puzzle, best }: Pick<LevelProgress, 'puzzle' | 'best'>): boolean {
  return best !== undefined && puzzle?.par !== undefined && best.turns <= puzzle.par;
}

/** Only a puzzle is ever closed, and never one that follows a solved level. `bests` is by `levelKey`. */
export function progressIn(
  game: string,
  levels: readonly LevelFile[],
  bests: ReadonlyMap<string, Win>,
): LevelProgress[] {
  const wins = levels.map((file) => bests.get(levelKey(game, file)));
  let unsolved = 0;
  return levels.map((file, index) => {
    const puzzle = puzzleIn(file);
    const best = wins[index];
    const early = !puzzle || best !== undefined || ++unsolved <= OPEN_AT_ONCE;
    return { number: index + 1, file, puzzle, best, open: early || wins[index - 1] !== undefined };
  });
}

/** How many of the levels have been won. */
export function solvedCount(levels: readonly LevelProgress[]): number {
  return levels.filter(({ best }) => best).length;
}

/** The first open level that is unsolved, looking from the number `from` on and then from the start. */
export function nextToPlay(levels: readonly LevelProgress[], from = 1): number {
  const waiting = levels.filter(({ best, open }) => open && !best).map(({ number }) => number);
  return waiting.find((number) => number >= from) ?? waiting[0] ?? Math.min(from, levels.length);
}

/** The levels by their `chapter`, in the order in which each first appears. */
export function chaptersOf(levels: readonly LevelProgress[]): Chapter[] {
  const chapters = new Map<string, Chapter>();
  for (const level of levels) {
    const name = typeof level.file.chapter === 'string' ? level.file.chapter.trim() : '';
    if (!chapters.has(name)) chapters.set(name, { name, levels: [] });
    chapters.get(name)!.levels.push(level);
  }
  return [...chapters.values()];
}
