// The help for a room of Descent: its rules, and the player's upgrades.
import type { JSX } from 'preact';
import { RuleList } from '../../../../ui/rule-list.tsx';
import type { UpgradeName } from '../../rules/upgrades/list.ts';
import { DESCENT_SHEET } from './art.ts';
import { upgradeText } from './words.ts';

/** Each has a sprite of the maze's own sheet. */
export const DESCENT_RULES = [
  ['bolt', 'Your gun holds two shots, and each step reloads one.'],
  [
    'piece-robot',
    'Nothing is left to chance. The arrows show what a wait would do: hold Shift with a move, or hold its button, to see that move.',
  ],
  ['skull', 'A wall, a robot or a shot costs a life. Robots can shoot each other.'],
  [
    'exit',
    'Step out of a door to come in by the opposite one. That shakes off a robot at your heels.',
  ],
  [
    'clock',
    'Destroy every robot, then take an upgrade and an exit. Speed, danger and staying unhurt earn points.',
  ],
];

/** What each of the player's upgrades does. */
export function UpgradeHelp({ upgrades = [] }: { upgrades?: UpgradeName[] }): JSX.Element | null {
  if (upgrades.length === 0) return null;
  return (
    <>
      <h3>Your upgrades</h3>
      <RuleList
        sheet={DESCENT_SHEET}
        rules={upgrades.map((name) => [name, upgradeText(name)])}
        scale={3}
      />
    </>
  );
}
