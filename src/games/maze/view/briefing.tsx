// The messages that open a level: its intro, its goal, and a line for each piece that is new.
import type { JSX } from 'preact';
import type { Messages } from '../../../ui/messages.ts';
import type { Kind, Legend } from '../rules/pieces/kinds.ts';
import type { Piece } from '../rules/pieces/piece.ts';
import type { MazeLevel } from '../rules/schema.ts';
import { goalOf } from './goal.ts';
import { markIntroduced } from './introductions.ts';
import { PiecePicture } from './piece-picture.tsx';
import { summaryOf, titleOf } from './pieces/descriptions.ts';

/** Each is up for five turns in its turn. The presenter announces them all together. */
const BRIEFING = { waits: true, turns: 5, silent: true };

interface PieceProps {
  piece: Piece;
  legend?: Legend;
}

/** A piece's name, and what it does. */
function PieceText({ piece, legend }: PieceProps): JSX.Element {
  return (
    <span>
      <b>{titleOf(piece)}:</b> {summaryOf(piece, legend)}
    </span>
  );
}

/** A piece's picture and its text, as an item of a list. */
export function PieceLine(props: PieceProps): JSX.Element {
  return (
    <li class="maze-piece-line">
      <PiecePicture {...props} />
      <PieceText {...props} />
    </li>
  );
}

/** Posts the level's intro, if it has one, and a goal that no opening will show. */
export function postIntro(messages: Messages, level: MazeLevel): void {
  const { intro, rules } = level;
  if (intro) messages.post({ ...BRIEFING, id: 'intro', text: intro });
  if (rules.goal === 'cover' || rules.goal === 'custom')
    messages.post({ ...BRIEFING, turns: 1, id: 'goal', text: `${goalOf(level)}.`, tone: 'advice' });
}

/** A kind counts as introduced once its message is dismissed. A reload before that shows it again. */
export function postNewKind(messages: Messages, kind: Kind, legend: Legend): void {
  messages.post({
    ...BRIEFING,
    id: `new-${kind.letter}`,
    icon: <PiecePicture piece={kind} legend={legend} />,
    text: <PieceText piece={kind} legend={legend} />,
    onDismiss: () => markIntroduced(kind, legend),
  });
}
