// What a benchmark suite is given, and what it hands back.

/** The command line's choices. A suite heeds those that make sense for it. */
export interface Options {
  robots?: number[];
  turns?: number;
  games?: number;
  /** A level, a pack or a collection, named after the suite that takes one. */
  file?: string;
  seed: number;
  off: string[];
}

export interface Table {
  title: string;
  columns: string[];
  rows: string[][];
}

export interface Report {
  tables: Table[];
  /** The same figures unrounded, for `--json`. */
  figures: unknown;
  /** A chart, as SVG. */
  chart?: string;
}

/** Tells the user what a suite is doing now. */
export type Progress = (text: string) => void;

export interface Suite {
  /** What it measures, in a line, for `--help`. */
  readonly summary: string;
  /** Measures, with `options`, and tells `progress` what it is doing. */
  run(options: Options, progress: Progress): Report | Promise<Report>;
}
