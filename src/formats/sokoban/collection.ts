// A Sokoban collection as a file gives it, in text or in XML.
import type { PackTitle } from '../pack.ts';

/** One line of a board as it is written, which in run-length form may hold several rows. */
export interface WrittenRow {
  text: string;
  line: number;
  /** The column of its first character. */
  column: number;
}

export interface WrittenBoard extends PackTitle {
  rows: WrittenRow[];
}

export interface Collection extends PackTitle {
  boards: WrittenBoard[];
}
