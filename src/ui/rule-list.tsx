// A game's rules in a few lines, for its help.
import type { JSX } from 'preact';
import type { Sheet } from '../platform/graphics/sheet.ts';
import { Sprite } from './sprite.tsx';

/** The `rules`, each a sprite of `sheet` and the words that go beside it. */
export function RuleList({ sheet, rules }: { sheet: Sheet; rules: string[][] }): JSX.Element {
  return (
    <ul class="rule-list">
      {rules.map(([sprite, rule]) => (
        <li key={sprite}>
          <Sprite sheet={sheet} name={sprite} />
          {rule}
        </li>
      ))}
    </ul>
  );
}
