// A reaction's texts as the words that the form's menus show. Unlike the rules' parser, it takes half-made ones.
import { foldCase } from '../../../../formats/nearest.ts';
import type { Action } from '../../rules/reactions/action.ts';
import { ACTIONS } from '../../rules/reactions/actions/list.ts';

/** As in `give coin 2` or `spawn R around`. A word that is missing is empty. */
export type Words = [first: string, second: string, rest: string];

/** Splits a `when`, an `if` or an action. */
export function wordsOf(text = ''): Words {
  const [first, second = '', ...rest] = text.trim().split(/\s+/);
  return [first, second, rest.join(' ')];
}

/** The words up to the first that is empty, so that none moves into another's place. */
export function joinWords(words: readonly string[]): string {
  return words.slice(0, [...words, ''].indexOf('')).join(' ');
}

/** Nothing for a word that is no action's name. */
export function actionNamed(word: string): Action | undefined {
  return ACTIONS.find(({ name }) => name === foldCase(word));
}
