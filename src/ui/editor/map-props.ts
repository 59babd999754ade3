// What a game tells the map editor, and the tools that the author has chosen.
import { signal, type Signal } from '@preact/signals';
import type { Point } from '../../grid/square.ts';
import type { Area } from '../../platform/graphics/area.ts';
import type { Rows, Symmetry } from './rows.ts';
import type { MapLetters, Tool } from './stroke.ts';

/** Something that can be put on a square. */
export interface Brush {
  letter: string;
  label: string;
  /** What it does, for a tooltip. */
  summary?: string;
}

/** A game's letters and art. */
export interface Tileset extends MapLetters {
  /** The brushes on the number keys. */
  brushes: readonly Brush[];
  /** The further brushes, which have a group of their own. */
  pieces: readonly Brush[];
  /** The words for what a square holds. */
  nounOf(letter: string): string;
  /** The context is scaled so that a square is one unit. */
  paint(context: CanvasRenderingContext2D, rows: Rows, area: Area): void;
}

/** The author's choices. They outlive the editor's screen, so that a test play keeps them. */
export interface ToolState {
  letter: Signal<string>;
  tool: Signal<Tool>;
  symmetry: Signal<Symmetry>;
  /** Multiplies the size at which the board fits. */
  zoom: Signal<number>;
  /** Whether a drag scrolls the board rather than draws on it. */
  panning: Signal<boolean>;
}

export interface MapProps {
  rows: Rows;
  tileset: Tileset;
  tools: ToolState;
  /** A line above the board. */
  caption?: string;
  /** What a screen reader calls the board, if not "Board". */
  label?: string;
  problems: readonly { message: string; square?: Point }[];
  /** Takes the map after one whole edit. */
  onChange(rows: Rows): void;
}

/** Turns the brush a quarter clockwise, if it has a facing. */
export function turnBrush({ tileset, tools }: MapProps): void {
  tools.letter.value = tileset.turned?.(tools.letter.value) ?? tools.letter.value;
}

/** Starts with freehand painting, and no mirror. */
export function createToolState(letter: string): ToolState {
  const symmetry = signal({ leftRight: false, topBottom: false });
  const view = { zoom: signal(1), panning: signal(false) };
  return { letter: signal(letter), tool: signal<Tool>('paint'), symmetry, ...view };
}
