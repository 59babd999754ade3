// What the readers of level files take and give.
import type { Catalogue, Game, LevelFile } from '../kernel/game.ts';
import type { Problem } from '../kernel/problems.ts';
import type { Legend } from './legend.ts';

/** What an author can say to settle how a file is read. Each outranks every guess. */
export interface Hints {
  /** The Tiled layer that holds the walls. */
  layer?: string;
  /** The ids of the Tiled tiles that are walls, as the file stores them. */
  wallTiles?: readonly number[];
  /** By a grid's symbol, or by the name of a Tiled object, tile or layer. */
  legend?: Legend;
  /** By a Tiled layer's index, groups not counted. */
  layerLegend?: Legend;
  /** By a Tiled tile's id. It outranks the meaning of the tile's layer. */
  tileLegend?: Legend;
}

/** Gives a file that another refers to, such as a map's tileset; nothing if it is not there. */
export type ReadLinked = (path: string) => Promise<Uint8Array | undefined>;

export interface ReadOptions extends Hints {
  /** The file's name, for messages. */
  name: string;
  catalogue: Catalogue;
  readLinked?: ReadLinked;
  /** The level's place in its campaign, from 1. */
  place?: number;
  /** With `warn`, a well-formed level that cannot be played yet is returned, with warnings. */
  unplayable?: 'warn';
  /** Finds faults that do not keep a playable level from being played, for a reader who wants them too. */
  furtherChecks?: (game: Game, file: LevelFile, place?: number) => Problem[];
  /** Returns a file that needs a choice as a best guess, and any guess even if it is unplayable. */
  preview?: boolean;
}

/** What the readers of grids and maps go by. */
export interface BoardOptions extends Hints, Pick<ReadOptions, 'readLinked' | 'preview'> {
  /** Every word that a legend may give as a meaning. */
  meanings: readonly string[];
}

/** Something in a file that an author can give a meaning: a symbol, a layer, a tile or a kind of object. */
export interface Part {
  kind: 'symbol' | 'layer' | 'tile' | 'object';
  /** Its key in the legend for its kind. */
  key: string;
  label: string;
  count: number;
  /** What it was read as; nothing for a layer that goes by its tiles, or a tile by its layer. */
  meaning?: string;
  forEachSquare(visit: (x: number, y: number) => void): void;
}

/** How a grid or a map became a level. */
export interface Conversion {
  /** Rows of `#`, `.`, `P`, `R` and the letters of `pieces`, all of one length. */
  rows: string[];
  /** The standard piece for each further letter in the rows. */
  pieces: Record<string, string>;
  /** Whether the author should look at the result before trusting it. */
  guessed: boolean;
  /** Worked out only when asked for, since it takes another pass over the file. */
  parts(): Part[];
}

export interface Level {
  game: Game;
  file: LevelFile;
  warnings: Problem[];
  playable: boolean;
  /** Only a grid or a map has this. */
  conversion?: Conversion;
}

/** A level that its game has not checked yet. */
export interface Reading extends Omit<Level, 'playable'> {
  /** What the level file cannot show, and must be mended before play. */
  faults?: Problem[];
  /** Adds to problems that the game finds in the level their places in the source. */
  locate(problems: readonly Problem[]): Problem[];
}
