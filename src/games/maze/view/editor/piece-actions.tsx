// The end of the palette: what the chosen piece does, and the ways into the piece form.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LevelFile } from '../../../../kernel/game.ts';
import { Icon } from '../../../../ui/editor/icon.tsx';
import type { ToolState } from '../../../../ui/editor/map-props.ts';
import type { EditorProps } from '../../../../ui/game-view.ts';
import { kindsOf } from '../../rules/pieces/kinds.ts';
import { asCustomPiece } from '../../rules/pieces/piece.ts';
import { summaryOf } from './brushes.ts';
import { definitionsOf, freeLetter, type PaletteEntry, type PiecePalette } from './palette.ts';
import { PieceDialog } from './piece-dialog.tsx';
import type { PieceDraft } from './piece-edits.ts';

interface PieceActionsProps extends Pick<EditorProps, 'file' | 'onChange'> {
  palette: PiecePalette;
  tools: ToolState;
}

/** A new piece starts as a copy of the chosen one, so that a second gate or a tougher tank is one change away. */
function newDraft(file: LevelFile, tools: ToolState, chosen?: PaletteEntry): PieceDraft {
  const like = tools.letter.value === 'R' ? 'robot' : 'block';
  const { name: _name, ...piece } = asCustomPiece(chosen?.definition ?? like);
  return { letter: freeLetter(definitionsOf(file)), piece };
}

/** A saved piece becomes the brush. */
export function PieceActions({ file, palette, tools, onChange }: PieceActionsProps): JSX.Element {
  const [draft, setDraft] = useState<PieceDraft>();
  const chosen = palette.listed.find(({ unit }) => unit === tools.letter.value);
  /** Takes the level from the form. */
  const save = (changed: LevelFile, letter?: string): void => {
    const kind = kindsOf({ pieces: definitionsOf(changed) }).find((one) => one.letter === letter);
    setDraft(undefined);
    onChange(changed);
    tools.letter.value = kind?.unit ?? '#';
  };
  /** Opens the form on one of the level's pieces. */
  const edit = ({ key, definition }: PaletteEntry): void =>
    setDraft({ letter: key, replaces: key, piece: asCustomPiece(definition) });
  return (
    <>
      <button
        type="button"
        class="piece-new"
        aria-label="New piece"
        onClick={() => setDraft(newDraft(file, tools, chosen))}
      >
        <Icon path="M1 5h4V1h2v4h4v2H7v4H5V7H1z" />
        <span>New</span>
      </button>
      <div class="piece-summary">
        <p aria-live="polite">
          {chosen ? (
            <>
              <b>{chosen.letter}</b> {summaryOf(chosen)}
            </>
          ) : (
            'Pick a piece to draw with, or make a new one from traits.'
          )}
        </p>
        {chosen?.isDefined && (
          <button type="button" aria-label="Edit piece" onClick={() => edit(chosen)}>
            Edit
          </button>
        )}
      </div>
      {draft && (
        <PieceDialog file={file} start={draft} onSave={save} onClose={() => setDraft(undefined)} />
      )}
    </>
  );
}
