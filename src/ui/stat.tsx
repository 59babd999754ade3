// One figure of a HUD.
import type { ComponentChildren, JSX } from 'preact';

export interface StatProps {
  label: string;
  value?: string | number;
  /** A CSS colour for the value. */
  colour?: string;
  children?: ComponentChildren;
}

/** The figure called `label`: its `value` in `colour`, and any `children`. */
export function Stat({ label, value, colour, children }: StatProps): JSX.Element {
  return (
    <div class="stat" data-stat={label.toLowerCase()}>
      <span class="stat-label">{label}</span>{' '}
      <span class="stat-value" style={{ color: colour }}>
        {value}
        {children}
      </span>
    </div>
  );
}
