// The words under the board that open a level: its intro, and a line for each piece that is new.
import type { JSX } from 'preact';
import { liveRun } from '../../../ui/live-run.ts';
import { PiecePicture } from './piece-picture.tsx';
import type { MazeProps } from './presenter.ts';
import { summaryOf, titleOf } from './pieces/descriptions.ts';
import type { Piece } from '../rules/pieces/kinds.ts';

/** A piece's picture, its name and what it does, as an item of a list. */
export function PieceLine({ piece }: { piece: Piece }): JSX.Element {
  return (
    <li class="maze-piece-line">
      <PiecePicture piece={piece} />
      <span>
        <b>{titleOf(piece)}:</b> {summaryOf(piece)}
      </span>
    </li>
  );
}

/** Every page takes up its room, shown or not, so that the board keeps its size throughout the level. */
export function Briefing({ play, presenter: { introductions } }: MazeProps): JSX.Element | null {
  const { world } = liveRun(play);
  const pages = introductions.pages.value;
  const shown = introductions.page.value;
  const { intro } = world.level;
  if (!intro && pages.length === 0) return null;
  return (
    <div class="maze-briefing">
      {intro && <p class="maze-intro">{intro}</p>}
      {pages.map((pieces, page) => (
        <ul key={page} aria-label="New here" class={page === shown ? '' : 'waiting'}>
          {pieces.map((piece) => (
            <PieceLine key={piece.letter} piece={piece} />
          ))}
        </ul>
      ))}
      {pages.length > 1 && (
        <button type="button" title="Next new piece" onClick={() => introductions.turnPage(world)}>
          {shown + 1}/{pages.length}
          <span class="visually-hidden">, next new piece</span>
        </button>
      )}
    </div>
  );
}
