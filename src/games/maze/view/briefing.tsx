// The messages that open a level: its intro, and a line for each piece that is new.
import type { JSX } from 'preact';
import type { Messages } from '../../../ui/messages.ts';
import type { Kind } from '../rules/pieces/kinds.ts';
import type { Piece } from '../rules/pieces/piece.ts';
import type { MazeLevel } from '../rules/schema.ts';
import { markIntroduced } from './introductions.ts';
import { PiecePicture } from './piece-picture.tsx';
import { summaryOf, titleOf } from './pieces/descriptions.ts';

/** Each is up for five turns in its turn. The presenter announces them all together. */
const BRIEFING = { waits: true, turns: 5, silent: true };

/** A piece's name, and what it does. */
function PieceText({ piece }: { piece: Piece }): JSX.Element {
  return (
    <span>
      <b>{titleOf(piece)}:</b> {summaryOf(piece)}
    </span>
  );
}

/** A piece's picture and its text, as an item of a list. */
export function PieceLine({ piece }: { piece: Piece }): JSX.Element {
  return (
    <li class="maze-piece-line">
      <PiecePicture piece={piece} />
      <PieceText piece={piece} />
    </li>
  );
}

/** Posts the level's intro, if it has one. */
export function postIntro(messages: Messages, { intro }: MazeLevel): void {
  if (intro) messages.post({ ...BRIEFING, id: 'intro', text: intro });
}

/** A kind counts as introduced once its message is dismissed. A reload before that shows it again. */
export function postNewKind(messages: Messages, kind: Kind): void {
  messages.post({
    ...BRIEFING,
    id: `new-${kind.letter}`,
    icon: <PiecePicture piece={kind} />,
    text: <PieceText piece={kind} />,
    onDismiss: () => markIntroduced(kind),
  });
}
