// Treasure Finder's rules in a few lines.
import type { JSX } from 'preact';
import { RuleList } from '../../../ui/rule-list.tsx';
import { palette } from './scene/art.ts';

const RULES = [
  ['chest', 'Take turns to step, by key, swipe or click. The first to find the treasure wins.'],
  ['mine', 'A mine kills. There is always a way round the mines of a random board.'],
  ['coil', 'A paralyzer costs you your next turn, each time that you step on it.'],
  ['digit2', 'With Clues, a square counts the mines among its eight neighbours.'],
  ['nearer', 'An orange arrow went nearer the treasure. A blue, barred one went farther.'],
  ['gilt0', 'Gold stones are where the treasure can still be. They may hide a trap too.'],
];

/** The rules, each beside its picture. */
export function Help(): JSX.Element {
  return <RuleList sheet={palette().sheet} rules={RULES} />;
}
