// The maze's rules in a few lines, how robots move, and the pieces. In a puzzle it is about puzzles.
import type { JSX } from 'preact';
import type { HelpProps } from '../../../ui/game-view.ts';
import { lazy } from '../../../ui/lazy.tsx';
import { liveRun } from '../../../ui/live-run.ts';
import { RuleList } from '../../../ui/rule-list.tsx';
import { legendOf } from '../rules/pieces/kinds.ts';
import { STANDARD_NAMES } from '../rules/pieces/standard.ts';
import type { MazeLevel } from '../rules/schema.ts';
import type { MazeWorld } from '../rules/world.ts';
import { PieceLine } from './briefing.tsx';
import { DESCENT_RULES, UpgradeHelp } from './descent/help.tsx';
import { goalOf } from './goal.ts';
import { kindsToExplain } from './introductions.ts';
import { BADGE_KEY } from './pieces/aspects.ts';
import { pieceBehind } from './pieces/looks.ts';
import { SHEET } from './scene/art.ts';

const LessonList = lazy(async () => (await import('./lessons/cards.tsx')).LessonList);

const TURNS = [
  'player-side',
  'Nothing moves until you step, fire or wait. You fire the way that you last stepped.',
];

const RULES = [
  TURNS,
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

const PUZZLE_RULES = [
  TURNS,
  ['piece-robot', 'A puzzle has no chance in it: the same moves always end the same way.'],
  ['skull', 'A wall, a robot or a shot ends the try. Undo or Restart as often as you like.'],
  ['clock', 'Par is the fewest turns that win. Hint helps, and Foresight shows the next turn.'],
];

/** The pieces of the level that is being played. */
function LevelPieces({ level }: { level: MazeLevel }): JSX.Element | null {
  const kinds = level.pieces ? kindsToExplain(level) : [];
  if (kinds.length === 0) return null;
  return (
    <>
      <h3>In this {level.puzzle ? 'puzzle' : 'level'}</h3>
      <ul class="maze-piece-list">
        {kinds.map((kind) => (
          <PieceLine key={kind.index} piece={kind} legend={legendOf(level)} />
        ))}
      </ul>
    </>
  );
}

/** The standard pieces, and how to read an invented one. */
function AllPieces(): JSX.Element {
  return (
    <>
      <h3>Pieces</h3>
      <p>
        Point at a piece, tap it or press Look to learn what it does. Pieces with the same letter
        belong together. An hourglass counts the turns until one acts, and hearts the shots that it
        takes.
      </p>
      <ul class="maze-piece-list" aria-label="Standard pieces">
        {STANDARD_NAMES.map((name) => (
          <PieceLine key={name} piece={pieceBehind(name)} />
        ))}
      </ul>
      <p>
        A level can invent pieces. Badges show what one does beyond its look, and a badge that is
        struck out shows what it does not.
      </p>
      <RuleList class="maze-badge-key" sheet={SHEET} rules={BADGE_KEY} scale={3} />
    </>
  );
}

/** The rules and the pieces, each beside its picture. During a game, its level comes first. */
export function Help({ play }: HelpProps<MazeWorld>): JSX.Element {
  const level = play && liveRun(play).world.level;
  const goal = level && (level.puzzle || level.rules.goal !== 'clear') && `${goalOf(level)}.`;
  const own = level?.drawn ? [TURNS, ...DESCENT_RULES] : level?.puzzle && PUZZLE_RULES;
  const rules = own || RULES.filter(([sprite]) => !goal || sprite !== 'exit');
  return (
    <>
      <RuleList sheet={SHEET} rules={goal ? [['piece-flag', goal], ...rules] : rules} />
      <UpgradeHelp upgrades={level?.upgrades} />
      {level && <LevelPieces level={level} />}
      <h3>How robots move</h3>
      {!own && (
        <p>In the classic maze a robot steps only half the time, and a coin settles a tie.</p>
      )}
      <LessonList />
      <AllPieces />
    </>
  );
}
