// Which of a level's pieces the player has yet to be told about.
import * as z from 'zod/mini';
import { storedValue } from '../../../platform/storage/stored-value.ts';
import { kindsOnMap, definedKinds, kindsOf, type Kind } from '../rules/pieces/kinds.ts';
import type { MazeLevel } from '../rules/schema.ts';
import { summaryOf, titleOf } from './pieces/descriptions.ts';

/** The oldest lines are forgotten past this many, since levels can invent pieces without end. */
const MOST_REMEMBERED = 500;

const known = storedValue('maze-pieces-introduced', z.array(z.string()), []);

/** A piece's introduction as text. Two pieces with the same one are introduced once. */
export function introductionOf(kind: Kind): string {
  return `${titleOf(kind)}: ${summaryOf(kind)}`;
}

/** The kinds on a level's map whose lines have not been read. The plain robot needs none. */
export function unreadKinds(level: MazeLevel, read: readonly string[]): Kind[] {
  const [robot] = kindsOf(level);
  const onMap = kindsOnMap(level, definedKinds(level));
  const lines = new Set([introductionOf(robot), ...read]);
  return onMap.filter((kind) => {
    const line = introductionOf(kind);
    return !lines.has(line) && lines.add(line);
  });
}

/** The kinds on a level's map that are new to this player. */
export async function newKinds(level: MazeLevel): Promise<Kind[]> {
  await known.ready;
  return unreadKinds(level, known.value);
}

/** Remembers that the player has read a kind's introduction. */
export function markIntroduced(kind: Kind): void {
  const line = introductionOf(kind);
  if (!known.value.includes(line)) void known.set([...known.value, line].slice(-MOST_REMEMBERED));
}
