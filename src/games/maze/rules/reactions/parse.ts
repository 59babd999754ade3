// Reading the words of a reaction, such as "spawn R around". Letter case and extra spaces do not matter.
import { didYouMean, foldCase, matchName } from '../../../../formats/nearest.ts';
import type { Problem } from '../../../../kernel/problems.ts';
import { MOST_HELD } from '../components.ts';
import { upperCase } from '../pieces/letters.ts';
import type { MoverSort } from '../trail.ts';
import type { Action, Command } from './action.ts';
import { ACTIONS } from './actions/list.ts';
import { exampleOf, WHEN_NAMES, type ReactionFile, type When } from './schema.ts';

export interface Reaction {
  /** Its first word. */
  readonly cause: When;
  /** In its proper spelling: `enter`, or `signal NAME`. */
  readonly when: string;
  /** The name of the signal that it hears, if it hears one. */
  readonly signal?: string;
  readonly by?: MoverSort;
  readonly needs?: { readonly item: string; readonly count: number };
  readonly commands: readonly Command[];
}

/** What a text comes to, or else a message that says what is wrong with it. */
type Parsed<Value> = Value | string;

const NAME = /^[\p{L}\p{N}\p{M}_-]{1,40}$/u;

/** The words of a text. */
function wordsOf(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** A message, unless the word can be an item's or a signal's name. */
function nameFault(word: string | undefined, what: string, example: string): string | undefined {
  if (!word) return `name the ${what}, as in "${example}"`;
  if (NAME.test(foldCase(word))) return undefined;
  return `${JSON.stringify(word.slice(0, 40))} cannot name ${what === 'item' ? 'an' : 'a'} ${what}; use one word of up to 40 letters and digits`;
}

/** Reads `ITEM` or `ITEM n`. */
function parseItem(
  [item, count = '1', ...rest]: string[],
  example: string,
): Parsed<{ item: string; count: number }> {
  const fault = nameFault(item, 'item', example);
  if (fault) return fault;
  const number = /^\d+$/.test(count) && rest.length === 0 ? Number(count) : 0;
  if (number >= 1 && number <= MOST_HELD) return { item: foldCase(item), count: number };
  return `an item's name is one word, and only a count from 1 to ${MOST_HELD} may follow, as in "${example} 2"`;
}

/** Reads a `when`. */
export function parseWhen(text: string): Parsed<Pick<Reaction, 'cause' | 'when' | 'signal'>> {
  const [first, name, ...rest] = wordsOf(text);
  const cause = matchName(first, WHEN_NAMES) as When | undefined;
  if (!cause) return didYouMean(first, 'cause', WHEN_NAMES);
  if (cause !== 'signal' && !name) return { cause, when: cause };
  if (cause !== 'signal') return `"${cause}" takes no more words; to ask for a mover, add "by"`;
  if (rest.length > 0) return 'a signal\'s name is one word, as in "signal switch"';
  const signal = foldCase(name ?? '');
  return nameFault(name, 'signal', 'signal switch') ?? { cause, when: `signal ${signal}`, signal };
}

/** Reads an `if`. */
export function parseCondition(text: string): Parsed<{ item: string; count: number }> {
  return parseItem(wordsOf(text), 'key');
}

/** The letter of the kind that a word names: a level's letter in upper case, or a name in lower. */
export function letterNamed(word: string): string {
  if (Array.from(word).length === 1) return upperCase(word);
  return foldCase(word) === 'robot' ? 'R' : foldCase(word);
}

/** Reads what follows an action that takes a piece, a signal or nothing. */
function parseTarget(action: Action, words: string[]): Parsed<Command> {
  const [name, ...rest] = action.takes ? words : ['', ...words];
  const example = exampleOf(action);
  const isAround = Boolean(action.hasAround && rest[0] && matchName(rest[0], ['around']));
  if (rest.length > Number(isAround)) {
    return `"${action.name}" has a word too many; write it as "${example}"${action.hasAround ? ` or "${example} around"` : ''}`;
  }
  if (action.takes === 'signal')
    return (
      nameFault(name, 'signal', example) ?? { action, name: foldCase(name), count: 1, isAround }
    );
  if (name === undefined) return `name the piece, as in "${example}"`;
  return { action, name: letterNamed(name), count: 1, isAround };
}

/** Reads one entry of a `do`. Whether a piece that it names exists is for the level's check to say. */
export function parseCommand(text: string): Parsed<Command> {
  const [first, ...words] = wordsOf(text);
  const action = ACTIONS.find(({ name }) => name === foldCase(first));
  if (!action)
    return didYouMean(
      first,
      'action',
      ACTIONS.map(({ name }) => name),
    );
  if (action.takes !== 'item') return parseTarget(action, words);
  const held = parseItem(words, exampleOf(action));
  return typeof held === 'string'
    ? held
    : { action, name: held.item, count: held.count, isAround: false };
}

/** The reaction, or else each word's fault with its path inside the reaction. */
export function parseReaction(file: ReactionFile): Reaction | Problem[] {
  const when = parseWhen(file.when);
  const needs = file.if === undefined ? undefined : parseCondition(file.if);
  const commands = file.do.map(parseCommand);
  const parts = [
    [when, 'when'],
    [needs, 'if'],
    ...commands.map((command, i) => [command, 'do', i]),
  ];
  const faults = parts.flatMap(([message, ...path]) =>
    typeof message === 'string' ? { message, path: path as PropertyKey[] } : [],
  );
  if (typeof when === 'string' || typeof needs === 'string' || faults.length > 0) return faults;
  return { ...when, by: file.by, needs, commands: commands as Command[] };
}

/** Those of a piece's reactions that can be read. A level with any other is refused. */
export function readableReactions(files: readonly ReactionFile[] = []): Reaction[] {
  return files.map(parseReaction).filter((parsed): parsed is Reaction => !Array.isArray(parsed));
}
