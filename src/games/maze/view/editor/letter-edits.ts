// Renaming or deleting one of a level's letters, wherever it is used: the map, stacks and actions.
import type { LevelFile } from '../../../../kernel/game.ts';
import { replaceLetters } from '../../../../ui/editor/rows.ts';
import { upperCase, upperCaseRow } from '../../rules/pieces/letters.ts';
import type { LegendEntry } from '../../rules/pieces/schema.ts';
import { definitionsOf, withDefinitions } from './definitions.ts';
import { actionNamed, joinWords, wordsOf } from './reaction-words.ts';

/** Replaces a letter on the map, in either case. */
function withSquaresChanged(file: LevelFile, from: string, to: string): LevelFile {
  if (!Array.isArray(file.map)) return file;
  return { ...file, map: replaceLetters(file.map.map(upperCaseRow), { [upperCase(from)]: to }) };
}

/** An action that names `to` where it named the piece `from`. */
function renamedInAction(action: string, from: string, to: string): string {
  const [verb, name, last] = wordsOf(action);
  const namesIt = actionNamed(verb)?.takes === 'piece' && upperCase(name) === upperCase(from);
  return namesIt ? joinWords([verb, to, last]) : action;
}

/** A stack or a piece that names `to` where it named `from`. */
function renamedIn(entry: LegendEntry, from: string, to: string): LegendEntry {
  if (Array.isArray(entry))
    return entry.map((one) => (upperCase(one) === upperCase(from) ? to : one));
  if (typeof entry === 'string' || !entry.on) return entry;
  const on = entry.on.map((reaction) => {
    return { ...reaction, do: reaction.do.map((action) => renamedInAction(action, from, to)) };
  });
  return { ...entry, on };
}

/** Gives the piece under a key another letter. It keeps its place in the list. */
export function withLetterRenamed(file: LevelFile, key: string, letter: string): LevelFile {
  if (upperCase(key) === letter) return file;
  const entries = Object.entries(definitionsOf(file)).map(([own, entry]) => [
    own === key ? letter : own,
    renamedIn(entry, key, letter),
  ]);
  return withDefinitions(withSquaresChanged(file, key, letter), Object.fromEntries(entries));
}

/** Deletes the piece under a key, and leaves floor where it stood alone. A stack keeps its other parts. */
export function withoutLetter(file: LevelFile, key: string): LevelFile {
  const { [key]: _deleted, ...pieces } = definitionsOf(file);
  let changed = withSquaresChanged(file, key, '.');
  for (const [own, entry] of Object.entries(pieces)) {
    if (!Array.isArray(entry)) continue;
    const left = entry.filter((one) => upperCase(one) !== upperCase(key));
    pieces[own] = left;
    if (left.length > 1) continue;
    delete pieces[own];
    changed = withSquaresChanged(changed, own, upperCase(left[0] ?? '.'));
  }
  return withDefinitions(changed, pieces);
}
