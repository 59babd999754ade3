// A row for each trait in the table: a tick box, the trait's value if it has one, and what it does.
import type { JSX } from 'preact';
import { keySchemaOf, type KeySchema } from '../../../../ui/editor/key-schemas.ts';
import { labelOf, SchemaInput } from '../../../../ui/editor/schema-fields.tsx';
import { resolvePiece } from '../../rules/pieces/piece.ts';
import type { CustomPiece } from '../../rules/pieces/schema.ts';
import { TRAIT_NAMES, TRAITS, type TraitName } from '../../rules/pieces/traits.ts';
import { isImplied, withTrait } from './piece-edits.ts';

export interface PieceFieldProps {
  piece: CustomPiece;
  onChange(piece: CustomPiece): void;
}

/** The others are edited with the reactions. */
const TICKED = TRAIT_NAMES.filter((name) => name !== 'on' && name !== 'every');

const SCHEMAS = Object.fromEntries(TICKED.map((name) => [name, keySchemaOf(TRAITS[name].schema)]));

/** What a trait is given when it is ticked: true, its first choice, or 1. */
function firstValue(schema: KeySchema): unknown {
  return schema.const ?? schema.enum?.[0] ?? 1;
}

/** Emptying the value's box brings back the first value; only the tick box takes the trait away. */
function TraitRow({ trait, piece, onChange }: PieceFieldProps & { trait: TraitName }): JSX.Element {
  const schema = SCHEMAS[trait];
  const value = resolvePiece(piece).traits[trait];
  const isOn = value !== undefined;
  /** Gives the piece the trait. */
  const set = (next = firstValue(schema)): void => onChange(withTrait(piece, trait, next));
  return (
    <li class={isOn ? 'on' : ''}>
      <label>
        <input
          type="checkbox"
          checked={isOn}
          disabled={isImplied(piece, trait)}
          aria-describedby={`trait-${trait}`}
          onChange={() => (isOn ? onChange(withTrait(piece, trait)) : set())}
        />
        {labelOf(trait)}
      </label>
      {isOn && schema.const === undefined && (
        <SchemaInput
          label={`${labelOf(trait)} value`}
          schema={schema}
          value={value}
          onChange={set}
        />
      )}
      <p id={`trait-${trait}`}>{TRAITS[trait].summary}</p>
    </li>
  );
}

/** Shows the traits that the piece ends up with, those of `like` included. */
export function TraitFields(props: PieceFieldProps): JSX.Element {
  return (
    <ul class="piece-traits" aria-label="Traits">
      {TICKED.map((trait) => (
        <TraitRow key={trait} trait={trait} {...props} />
      ))}
    </ul>
  );
}
