// How a piece is shown: a standard piece's art in any colour, or a sprite of its own.
import type { JSX } from 'preact';
import { PixelEditor } from '../../../../ui/editor/pixel-editor.tsx';
import { withKey } from '../../../../ui/editor/schema-fields.tsx';
import { resolvePiece } from '../../rules/pieces/piece.ts';
import { SPRITE_SIDE } from '../../rules/pieces/schema.ts';
import { STANDARD_NAMES, type StandardName } from '../../rules/pieces/standard.ts';
import { PiecePicture } from '../piece-picture.tsx';
import { startingAppearance } from '../pieces/appearance.ts';
import { bodyOf } from '../pieces/body.ts';
import { paletteOf } from '../scene/art.ts';
import type { PieceFieldProps } from './trait-fields.tsx';

/** A button for each standard piece's art, in the piece's colour. */
function LookField({ piece, onChange }: PieceFieldProps): JSX.Element {
  const chosen = resolvePiece(piece).look;
  /** The look of `like` needs no key. */
  const choose = (look: StandardName): void =>
    onChange(withKey(piece, 'look', look === piece.like ? undefined : look));
  return (
    <fieldset class="piece-looks" aria-label="Standard art">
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

/** The standard art and its colour. */
export function LookFields(props: PieceFieldProps): JSX.Element {
  return (
    <>
      <LookField {...props} />
      <ColourField {...props} />
      {props.piece.sprite && <p class="text-dim">Its sprite is shown in place of this art.</p>}
    </>
  );
}

/** The piece's own pixel art. An empty one gives the standard art back. */
export function SpriteField({ piece, onChange }: PieceFieldProps): JSX.Element {
  return (
    <PixelEditor
      art={piece.sprite}
      mostSide={SPRITE_SIDE}
      onChange={(art) => onChange(withKey(piece, 'sprite', art))}
    />
  );
}
