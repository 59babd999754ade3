// The maze's rules in a few lines.
import type { JSX } from 'preact';
import { RuleList } from '../../../ui/rule-list.tsx';
import { SHEET } from './scene/art.ts';

const RULES = [
  [
    'player-side',
    'Nothing moves until you step, fire or wait. You fire the way that you last stepped.',
  ],
  [
    'piece-robot',
    'Robots step toward you, and fire. Shoot them, or lure them into walls: 10 points each.',
  ],
  [
    'orb',
    'A wall, a robot or a shot costs you a life. Shots fly one square a turn, and cancel each other.',
  ],
  ['exit', 'Destroy every robot, then leave by an opening. Until then, openings wrap round.'],
  [
    'hunter',
    'In Endless, robots are wary of walls, and the Hunter comes if you linger. It cannot be killed.',
  ],
];

/** The rules, each beside its picture. */
export function Help(): JSX.Element {
  return <RuleList sheet={SHEET} rules={RULES} />;
}
