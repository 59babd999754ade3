// The end of the palette: what the chosen piece does, and the ways to turn it and into the piece form.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LevelFile } from '../../../../kernel/game.ts';
import { Icon } from '../../../../ui/editor/icon.tsx';
import { turnBrush, type MapProps } from '../../../../ui/editor/map-props.ts';
import type { EditorProps } from '../../../../ui/game-view.ts';
import { capitalise } from '../../../../ui/wording.ts';
import { kindsOf } from '../../rules/pieces/kinds.ts';
import { asCustomPiece, resolvePiece } from '../../rules/pieces/piece.ts';
import type { PieceDefinition } from '../../rules/pieces/schema.ts';
import { summaryOf } from '../pieces/descriptions.ts';
import { nounOf } from './brushes.ts';
import { definitionsOf, freeLetter } from './definitions.ts';
import type { PieceEntry, PiecePalette } from './palette.ts';
import { PieceDialog } from './piece-dialog.tsx';
import type { PieceDraft } from './piece-edits.ts';
import { keepUnsaved, unsavedPiece } from './unsaved-piece.ts';
import { facingOf } from './variants.ts';

interface PieceActionsProps extends Pick<EditorProps, 'file' | 'onChange'> {
  palette: PiecePalette;
  map: MapProps;
}

type OpenProps = PieceActionsProps & { onOpen(draft: PieceDraft): void };

/** A new piece starts as a copy of the chosen one, so that a second gate or a tougher tank is one change away. */
function newDraft(file: LevelFile, like: PieceDefinition): PieceDraft {
  const { name: _name, ...piece } = asCustomPiece(like);
  const key = freeLetter(definitionsOf(file));
  return { key, letter: key, piece };
}

/** The draft that edits a piece, in whichever facing the level has it; nothing if it has none. */
function draftOf(chosen: PieceEntry, palette: PiecePalette): PieceDraft | undefined {
  const { key, definition } = chosen.key ? chosen : (palette.buttonOf(chosen.definition) ?? chosen);
  return key ? { key, letter: key, piece: asCustomPiece(definition) } : undefined;
}

/** The chosen piece's name and line, with the buttons that turn and edit it. */
function ChosenPiece({ palette, map, onOpen }: OpenProps): JSX.Element {
  const chosen = palette.pieces.get(map.tools.letter.value);
  const draft = chosen && draftOf(chosen, palette);
  return (
    <div class="piece-summary">
      <p aria-live="polite">
        {chosen ? (
          <>
            <b>{capitalise(nounOf(palette, chosen.unit))}.</b> {summaryOf(chosen, palette.legend)}
          </>
        ) : (
          'Pick a piece to draw with, or press New to invent one.'
        )}
      </p>
      {chosen && facingOf(chosen.definition) && (
        <button type="button" onClick={() => turnBrush(map)}>
          Turn <kbd aria-hidden="true">T</kbd>
        </button>
      )}
      {draft && (
        <button type="button" aria-label="Edit piece" onClick={() => onOpen(draft)}>
          Edit
        </button>
      )}
    </div>
  );
}

/** The way back to a form that was closed unsaved, if there is one. */
function UnsavedPiece({ file, onOpen }: OpenProps): JSX.Element | null {
  const draft = unsavedPiece(file);
  if (!draft) return null;
  return (
    <div class="piece-summary">
      <p class="text-warning">{capitalise(resolvePiece(draft.piece).name)} is not saved.</p>
      <button type="button" onClick={() => onOpen(draft)}>
        Resume
      </button>
      <button type="button" onClick={() => keepUnsaved(file)}>
        Discard
      </button>
    </div>
  );
}

/** A saved piece becomes the brush. */
export function PieceActions(props: PieceActionsProps): JSX.Element {
  const { file, palette, map, onChange } = props;
  const brush = map.tools.letter;
  const [draft, setDraft] = useState<PieceDraft>();
  const like = palette.pieces.get(brush.value)?.definition ?? (brush.value === 'R' ? 'robot' : {});
  /** Takes the level from the form. */
  const save = (changed: LevelFile, letter?: string): void => {
    setDraft(undefined);
    onChange(changed);
    brush.value = kindsOf(changed).find((kind) => kind.letter === letter)?.unit ?? '#';
  };
  return (
    <>
      <button
        type="button"
        class="piece-new"
        aria-label="New piece"
        title="New piece: a copy of the chosen one, to change"
        onClick={() => setDraft(newDraft(file, like))}
      >
        <Icon path="M1 5h4V1h2v4h4v2H7v4H5V7H1z" />
        <span>New</span>
      </button>
      <ChosenPiece {...props} onOpen={setDraft} />
      {!draft && <UnsavedPiece {...props} onOpen={setDraft} />}
      {draft && (
        <PieceDialog file={file} start={draft} onSave={save} onClose={() => setDraft(undefined)} />
      )}
    </>
  );
}
