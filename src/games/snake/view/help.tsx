// Snake's rules in a few lines.
import type { JSX } from 'preact';
import { RuleList } from '../../../ui/rule-list.tsx';
import { palette } from './scene/art.ts';

const RULES = [
  ['head1', 'The snake never stops. Turns pressed quickly are taken in order, one a step.'],
  ['apple', 'An apple is worth 10 points and makes you one longer. Fill the board to win.'],
  ['crash', 'The edge, a wall or any snake kills. The square that a tail is leaving is safe.'],
  ['head2', 'In dual play the survivor wins. If both die at once, it is a draw.'],
  ['dot', 'Auto play shows its route as dots. Left and right change its speed.'],
];

/** The rules, each beside its picture. */
export function Help(): JSX.Element {
  return <RuleList sheet={palette().sheet} rules={RULES} />;
}
