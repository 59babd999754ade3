// The maze's rules in a few lines, and its pieces.
import type { JSX } from 'preact';
import { RuleList } from '../../../ui/rule-list.tsx';
import { resolvePiece } from '../rules/pieces/piece.ts';
import { STANDARD_NAMES } from '../rules/pieces/standard.ts';
import { PieceLine } from './briefing.tsx';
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

/** By the name of its sprite, what each badge says of an invented piece. */
const BADGES = {
  robot: 'a robot',
  solid: 'stops steps',
  shield: 'stops shots',
  skull: 'deadly',
  push: 'can be pushed',
  crack: 'can be destroyed',
  blast: 'explodes',
  mirror: 'turns shots',
  plate: 'a plate',
  gate: 'a gate',
  ammo: 'gives shots',
  gun: 'fires at random',
  line: 'fires along its lines',
  anchor: 'stands still',
  boot: 'has its own pace',
  eye: 'avoids walls',
};

/** The rules and the standard pieces, each beside its picture. */
export function Help(): JSX.Element {
  const badges = Object.entries(BADGES).map(([name, meaning]) => [`badge-${name}`, meaning]);
  return (
    <>
      <RuleList sheet={SHEET} rules={RULES} />
      <h3>Pieces</h3>
      <ul class="maze-piece-list">
        {STANDARD_NAMES.map((name) => (
          <PieceLine key={name} piece={resolvePiece(name)} />
        ))}
      </ul>
      <p>
        A level can invent pieces. Badges show what one does beyond its look, and a badge that is
        struck out shows what it does not. Hearts count the shots that it takes.
      </p>
      <RuleList class="maze-badge-key" sheet={SHEET} rules={badges} scale={3} />
    </>
  );
}
