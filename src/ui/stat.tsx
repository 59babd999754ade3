// One labelled value of a HUD.
import type { ComponentChildren, JSX } from 'preact';

interface StatProps {
  label: string;
  value?: string | number;
  /** A CSS colour for the value. */
  colour?: string;
  children?: ComponentChildren;
}

/** Children stand after the value. Styles find it by `data-stat`, the label in lower case. */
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
