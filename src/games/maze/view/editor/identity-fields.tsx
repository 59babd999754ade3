// The head of the piece form: its picture, its name, its letter, what it starts from, and its line.
import type { JSX } from 'preact';
import { withKey } from '../../../../ui/editor/schema-fields.tsx';
import type { Legend } from '../../rules/pieces/kinds.ts';
import { resolvePiece } from '../../rules/pieces/piece.ts';
import { STANDARD_NAMES } from '../../rules/pieces/standard.ts';
import { PiecePicture } from '../piece-picture.tsx';
import { summaryOf } from '../pieces/descriptions.ts';
import type { PieceFieldProps } from './trait-fields.tsx';

interface IdentityProps extends PieceFieldProps {
  letter: string;
  legend: Legend;
  onLetter(letter: string): void;
}

interface WordsProps extends PieceFieldProps {
  label: string;
  of: 'name' | 'text';
  /** What players see while the box is empty. */
  placeholder: string;
}

/** Choosing what a piece is like starts its traits afresh; how it is shown stays. */
function LikeField({ piece, onChange }: PieceFieldProps): JSX.Element {
  const { name, text, colour, sprite } = piece;
  /** An empty choice leaves no traits. */
  const startFrom = (like: string): void =>
    onChange(withKey({ name, text, colour, sprite }, 'like', like || undefined));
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

/** A box for words that players see. */
function WordsField({ label, of, placeholder, piece, onChange }: WordsProps): JSX.Element {
  return (
    <label class={`piece-${of}-field`}>
      {label}
      <input
        value={piece[of] ?? ''}
        placeholder={placeholder}
        onInput={(event) => onChange(withKey(piece, of, event.currentTarget.value || undefined))}
      />
    </label>
  );
}

/** The fields act at each key, so that the picture and any refusal keep up. */
export function IdentityFields({ letter, legend, onLetter, ...field }: IdentityProps): JSX.Element {
  const resolved = resolvePiece(field.piece);
  return (
    <div class="piece-identity">
      <div class="piece-preview">
        <PiecePicture piece={resolved} size={88} />
      </div>
      <WordsField {...field} label="Name" of="name" placeholder={resolved.name} />
      <label>
        Letter
        <input
          value={letter}
          autocapitalize="characters"
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => onLetter(event.currentTarget.value)}
        />
      </label>
      <LikeField {...field} />
      <WordsField
        {...field}
        label="Text for players"
        of="text"
        placeholder={summaryOf({ ...resolved, text: undefined }, legend)}
      />
    </div>
  );
}
