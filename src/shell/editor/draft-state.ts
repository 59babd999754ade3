// What a draft holds: the text of one level, or of each level of a pack. Each edit returns a new state.
import type { PackTitle } from '../../formats/pack.ts';

export interface DraftPack extends PackTitle {
  /** The pack's text with its list of levels emptied. It is kept only for the comments in it. */
  frame?: string;
}

export interface DraftState {
  /** A pack's levels are kept apart, so that a mistake in one cannot harm another. */
  readonly levels: readonly string[];
  /** The level that is open. */
  readonly index: number;
  /** A single level has none. */
  readonly pack?: DraftPack;
}

/** A draft that is no pack. */
export function singleLevel(text: string): DraftState {
  return { levels: [text], index: 0 };
}

/** The text of the level that is open. */
export function openText({ levels, index }: DraftState): string {
  return levels[index];
}

/** Whether two states hold the same, whichever level each has open. */
export function isSameContent(one: DraftState, other: DraftState): boolean {
  return (
    !one.pack === !other.pack &&
    one.pack?.name === other.pack?.name &&
    one.pack?.author === other.pack?.author &&
    one.levels.length === other.levels.length &&
    one.levels.every((text, index) => text === other.levels[index])
  );
}

/** Replaces the open level's text. */
export function withText(state: DraftState, text: string): DraftState {
  return { ...state, levels: state.levels.with(state.index, text) };
}

/** Puts levels after the open one, and opens the first of them. A single level becomes a pack. */
export function withLevelsAdded(state: DraftState, texts: readonly string[]): DraftState {
  const index = state.index + 1;
  return { levels: state.levels.toSpliced(index, 0, ...texts), index, pack: state.pack ?? {} };
}

/** Puts a whole pack's levels in the place of the open one. A single level takes the pack's title too. */
export function withPackPasted(state: DraftState, pasted: DraftState): DraftState {
  const levels = state.levels.toSpliced(state.index, 1, ...pasted.levels);
  return { levels, index: state.index, pack: state.pack ?? pasted.pack };
}

/** Moves the open level, which stays open. There is no moving past either end. */
export function withLevelMoved(state: DraftState, to: number): DraftState {
  if (to < 0 || to >= state.levels.length) return state;
  const levels = state.levels.toSpliced(state.index, 1).toSpliced(to, 0, openText(state));
  return { ...state, levels, index: to };
}

/** Deletes the open level, unless it is the only one, and opens its neighbour. */
export function withLevelDeleted(state: DraftState): DraftState {
  if (state.levels.length === 1) return state;
  const levels = state.levels.toSpliced(state.index, 1);
  return { ...state, levels, index: Math.min(state.index, levels.length - 1) };
}
