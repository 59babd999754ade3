// The form that makes or changes a piece: its traits, its look and its colour.
import { useSignal, type Signal } from '@preact/signals';
import { createPortal, type JSX } from 'preact';
import type { LevelFile } from '../../../../kernel/game.ts';
import { Dialog } from '../../../../ui/dialog.tsx';
import { withKey } from '../../../../ui/editor/schema-fields.tsx';
import { upperCase } from '../../rules/pieces/letters.ts';
import { resolvePiece } from '../../rules/pieces/piece.ts';
import { STANDARD_NAMES, type StandardName } from '../../rules/pieces/standard.ts';
import { PiecePicture } from '../piece-picture.tsx';
import { startingAppearance } from '../pieces/appearance.ts';
import { bodyOf } from '../pieces/body.ts';
import { paletteOf } from '../scene/art.ts';
import { pieceFault, withoutPiece, withPiece, type PieceDraft } from './piece-edits.ts';
import { TraitFields, type PieceFieldProps } from './trait-fields.tsx';
import './pieces.css';

interface PieceDialogProps {
  file: LevelFile;
  start: PieceDraft;
  /** Takes the changed level, and the piece's letter unless it was deleted. */
  onSave(file: LevelFile, letter?: string): void;
  onClose(): void;
}

/** Choosing what a piece is like starts its traits afresh; how it is shown stays. */
function LikeField({ piece, onChange }: PieceFieldProps): JSX.Element {
  const { name, colour } = piece;
  /** An empty choice leaves no traits. */
  const startFrom = (like: string): void =>
    onChange(withKey({ name, colour }, 'like', like || undefined));
  return (
    <label>
      Start from
      <select value={piece.like ?? ''} onChange={(event) => startFrom(event.currentTarget.value)}>
        <option value="">no traits</option>
        {STANDARD_NAMES.map((standard) => (
          <option key={standard}>{standard}</option>
        ))}
      </select>
    </label>
  );
}

/** A button for each standard piece's art, in the piece's colour. */
function LookField({ piece, onChange }: PieceFieldProps): JSX.Element {
  const chosen = resolvePiece(piece).look;
  /** The look of `like` needs no key. */
  const choose = (look: StandardName): void =>
    onChange(withKey(piece, 'look', look === piece.like ? undefined : look));
  return (
    <fieldset class="piece-looks">
      <legend>Look</legend>
      {STANDARD_NAMES.map((look) => (
        <button
          key={look}
          type="button"
          title={look}
          aria-label={look}
          aria-pressed={look === chosen}
          onClick={() => choose(look)}
        >
          <PiecePicture piece={resolvePiece({ like: look, colour: piece.colour })} />
        </button>
      ))}
    </fieldset>
  );
}

/** The browser's picker. Until it is used, the piece has the colours of its look. */
function ColourField({ piece, onChange }: PieceFieldProps): JSX.Element {
  const { tint } = bodyOf(startingAppearance(resolvePiece(piece)), paletteOf(1));
  return (
    <div class="piece-colour">
      <label>
        Colour
        <input
          type="color"
          value={tint}
          onInput={(event) => onChange({ ...piece, colour: event.currentTarget.value })}
        />
      </label>
      <button
        type="button"
        aria-label="Reset the colour"
        disabled={!piece.colour}
        onClick={() => onChange(withKey(piece, 'colour', undefined))}
      >
        Reset
      </button>
    </div>
  );
}

/** All of the form's fields. They act at each key, so that the picture and any refusal keep up. */
function PieceFields({ draft }: { draft: Signal<PieceDraft> }): JSX.Element {
  const { letter, piece } = draft.value;
  /** The rest of the draft stays. */
  const edit = (changes: Partial<PieceDraft>): unknown =>
    (draft.value = { ...draft.value, ...changes });
  const field: PieceFieldProps = { piece, onChange: (next) => edit({ piece: next }) };
  const resolved = resolvePiece(piece);
  return (
    <>
      <div class="piece-identity">
        <div class="piece-preview">
          <PiecePicture piece={resolved} size={88} />
        </div>
        <label>
          Name
          <input
            value={piece.name ?? ''}
            placeholder={resolved.name}
            onInput={(event) =>
              field.onChange(withKey(piece, 'name', event.currentTarget.value || undefined))
            }
          />
        </label>
        <label>
          Letter
          <input
            value={letter}
            autocapitalize="characters"
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => edit({ letter: event.currentTarget.value })}
          />
        </label>
        <LikeField {...field} />
        <ColourField {...field} />
      </div>
      <LookField {...field} />
      <h3>Traits</h3>
      <TraitFields {...field} />
    </>
  );
}

/** A piece that the level would refuse cannot be saved, and the form says why. */
export function PieceDialog({ file, start, onSave, onClose }: PieceDialogProps): JSX.Element {
  const draft = useSignal(start);
  const fault = pieceFault(file, draft.value);
  const { replaces } = start;
  /** Reads the draft afresh: Enter in a number's box has changed it since the last drawing. */
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!pieceFault(file, draft.value))
      onSave(withPiece(file, draft.value), upperCase(draft.value.letter));
  };
  return createPortal(
    <Dialog title={replaces ? 'Edit piece' : 'New piece'} wide onClose={onClose}>
      <form class="piece-form dense-ui" noValidate onSubmit={submit}>
        <PieceFields draft={draft} />
        <footer>
          <p role="alert">{fault && `✗ Refused: ${fault}.`}</p>
          {replaces && (
            <button type="button" onClick={() => onSave(withoutPiece(file, replaces))}>
              Delete piece
            </button>
          )}
          <button type="submit" disabled={Boolean(fault)}>
            {replaces ? 'Save piece' : 'Add piece'}
          </button>
        </footer>
      </form>
    </Dialog>,
    document.body,
  );
}
