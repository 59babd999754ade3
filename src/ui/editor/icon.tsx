// A small icon in the colour of its text.
import type { JSX } from 'preact';

/** The path is SVG path data, on a canvas of 12 × 12. */
export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 12 12" width="12" height="12" aria-hidden="true">
      <path d={path} fill="currentColor" fill-rule="evenodd" />
    </svg>
  );
}
