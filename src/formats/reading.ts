// What the readers of level files take and give.
import type { Catalogue, Game, LevelFile } from '../kernel/game.ts';
import type { Problem } from '../kernel/problems.ts';

/** The letter in a plain grid for each thing that a square can hold. */
export const LETTERS = { wall: '#', floor: '.', player: 'P', robot: 'R' } as const;

/** Symbols of an author's own, each with what it stands for. */
export type Legend = Readonly<Record<string, keyof typeof LETTERS>>;

/** What an author can say to settle how a file is read. */
export interface Hints {
  /** The Tiled layer that holds the walls. */
  layer?: string;
  /** The ids of the Tiled tiles that are walls, as the map stores them. */
  wallTiles?: readonly number[];
  legend?: Legend;
}

export interface ReadOptions extends Hints {
  /** The file's name, for messages. */
  name: string;
  catalogue: Catalogue;
  /** The level's place in its campaign, from 1. */
  place?: number;
  /** With `warn`, a well-formed level that cannot be played yet is returned, with warnings. */
  unplayable?: 'warn';
}

export interface Level {
  game: Game;
  file: LevelFile;
  warnings: Problem[];
}

/** A level that its game has not checked yet. */
export interface Reading extends Level {
  /** What the level file cannot show, and must be mended before play. */
  faults?: Problem[];
  /** `problems` that the game finds in the level, with their places in the source. */
  locate(problems: readonly Problem[]): Problem[];
}
