// The keys that a game's level file takes, from its schema: the pane of a game that has none of its own.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from '../../kernel/game.ts';
import { formatNumber } from '../../kernel/limits.ts';
import { keySchemasOf, type KeySchema } from '../../ui/editor/key-schemas.ts';

/** Keys that an author has no need to touch. */
const FIXED = ['$schema', 'format', 'game'];

/** A few words, such as "1 to 9 · default 3". */
function valuesOf({ enum: choices, minimum, maximum, type, default: usual }: KeySchema): string {
  const bounded = minimum !== undefined && maximum !== undefined;
  const range = bounded && `${formatNumber(minimum)} to ${formatNumber(maximum)}`;
  const values = choices?.join(' | ') || range || (type === 'boolean' && 'true | false');
  const hasDefault = usual !== undefined && typeof usual !== 'object';
  return [values, hasDefault && `default ${JSON.stringify(usual)}`].filter(Boolean).join(' · ');
}

/** One key's entry, with the keys within it. */
function Key({ name, shape }: { name: string; shape: KeySchema }): JSX.Element {
  const inner = (shape.items ?? shape).properties;
  return (
    <li>
      <b class="text-warning">{shape.type === 'array' ? `${name} [ ]` : name}</b>{' '}
      <span class="text-good">{valuesOf(shape)}</span>
      <p class="text-dim">{shape.description}</p>
      {inner && <Keys shapes={inner} />}
    </li>
  );
}

/** Leaves out the keys in `FIXED`. */
function Keys({ shapes }: { shapes: Record<string, KeySchema> }): JSX.Element {
  const names = Object.keys(shapes).filter((name) => !FIXED.includes(name));
  return (
    <ul>
      {names.map((name) => (
        <Key key={name} name={name} shape={shapes[name]} />
      ))}
    </ul>
  );
}

/** It takes the focus, so that the keyboard can scroll it. */
export function KeyReference({ game }: { game: Game }): JSX.Element {
  const shapes = useMemo(() => keySchemasOf(game.schema), [game]);
  return (
    <section class="editor-reference" aria-labelledby="editor-reference" tabIndex={0}>
      <h2 id="editor-reference">Keys of a level</h2>
      <Keys shapes={shapes} />
    </section>
  );
}
