// Which of a level's pieces the player has yet to be told about.
import * as z from 'zod/mini';
import { storedValue } from '../../../platform/storage/stored-value.ts';
import {
  definedKinds,
  kindsInPlay,
  legendOf,
  type Kind,
  type Legend,
} from '../rules/pieces/kinds.ts';
import type { MazeLevel } from '../rules/schema.ts';
import { summaryOf, titleOf } from './pieces/descriptions.ts';

/** The oldest lines are forgotten past this many, since levels can invent pieces without end. */
const MOST_REMEMBERED = 500;

const known = storedValue('maze-pieces-introduced', z.array(z.string()), []);

/** A piece's introduction as text. Two pieces with the same one are introduced once. */
export function introductionOf(kind: Kind, legend: Legend): string {
  return `${titleOf(kind)}: ${summaryOf(kind, legend)}`;
}

/** The kinds on a level's map in its file's order, and then those that only reactions make. */
export function kindsToExplain(level: MazeLevel): Kind[] {
  const inPlay = kindsInPlay(level);
  const defined = definedKinds(level).filter((kind) => inPlay.includes(kind));
  return [...defined, ...inPlay.filter(({ isMade }) => isMade)];
}

/** The kinds in play whose lines have not been read. The plain robot needs none. */
export function unreadKinds(level: MazeLevel, read: readonly string[]): Kind[] {
  if (!level.pieces) return [];
  const legend = legendOf(level);
  const lines = new Set([introductionOf(legend.kinds[0], legend), ...read]);
  return kindsToExplain(level).filter((kind) => {
    const line = introductionOf(kind, legend);
    return !lines.has(line) && lines.add(line);
  });
}

/** The kinds in play that are new to this player. */
export async function newKinds(level: MazeLevel): Promise<Kind[]> {
  await known.ready;
  return unreadKinds(level, known.value);
}

/** Remembers that the player has read a kind's introduction. */
export function markIntroduced(kind: Kind, legend: Legend): void {
  const line = introductionOf(kind, legend);
  if (!known.value.includes(line)) void known.set([...known.value, line].slice(-MOST_REMEMBERED));
}
