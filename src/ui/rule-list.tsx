// A list of sprites with words beside them: a game's rules, or a legend.
import type { JSX } from 'preact';
import type { Sheet } from '../platform/graphics/sheet.ts';
import { Sprite } from './sprite.tsx';

interface RuleListProps {
  sheet: Sheet;
  /** Each is a sprite's name and the words that go beside it. */
  rules: string[][];
  /** In place of the usual look. */
  class?: string;
  scale?: number;
}

/** The sprites are decoration: a screen reader gets only the words. */
export function RuleList({ sheet, rules, scale, class: look }: RuleListProps): JSX.Element {
  return (
    <ul class={look ?? 'rule-list'}>
      {rules.map(([sprite, rule]) => (
        <li key={sprite}>
          <Sprite sheet={sheet} name={sprite} scale={scale} />
          {rule}
        </li>
      ))}
    </ul>
  );
}
