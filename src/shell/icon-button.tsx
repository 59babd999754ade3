// The small line icons of the editor and the overlay, and a button with one.
import type { ComponentProps, JSX } from 'preact';
import { Icon } from '../ui/editor/icon.tsx';

export const ICONS = {
  add: 'M1 5h4V1h2v4h4v2H7v4H5V7H1z',
  copy: 'M0 0h8v2H2v6H0zM4 4h8v8H4z',
  delete: 'M4 0h4v1h3v2H1V1h3zM2 4h8v8H2z',
  done: 'M0 7l2-2 2 2 6-6 2 2-8 8z',
  down: 'M6 12l5-6H7.5V0h-3v6H1z',
  download: 'M5 0h2v5h3L6 9 2 5h3zM0 10h12v2H0z',
  folder: 'M0 1h5l1 2h6v8H0z',
  left: 'M0 6l5-5v4h7v2H5v4z',
  page: 'M0 1h12v10H0zM1.5 4v5.5h9V4zM5 5l3 1.75L5 8.5z',
  pause: 'M2 2h3v8H2zM7 2h3v8H7z',
  pencil: 'M9 0l3 3-8 8-4 1 1-4z',
  play: 'M3 1v10l8-5z',
  redo: 'M8 0v3H4a4 4 0 000 8h4V9H4a2 2 0 010-4h4v3l4-4z',
  search:
    'M5 0a5 5 0 014.2 7.7L12 10.5 10.5 12 7.7 9.2A5 5 0 115 0zM5 1.75a3.25 3.25 0 100 6.5 3.25 3.25 0 000-6.5z',
  share: 'M7 0l5 4-5 4V5.5C4 5.5 3 7 2 9c0-4 1.5-6.5 5-6.5zM0 10h12v2H0z',
  skipBack: 'M1 2h2v8H1zM11 2v8L7 6zM7 2v8L3 6z',
  skipForward: 'M9 2h2v8H9zM1 2v8l4-4zM5 2v8l4-4z',
  stepBack: 'M2 2h2v8H2zM10 2v8L4 6z',
  stepForward: 'M8 2h2v8H8zM2 2v8l6-4z',
  undo: 'M4 0v3h4a4 4 0 010 8H4V9h4a2 2 0 000-4H4v3L0 4z',
  up: 'M6 0l5 6H7.5v6h-3V6H1z',
};

type IconButtonProps = ComponentProps<'button'> & { icon: keyof typeof ICONS; label?: string };

/** One with no `label` needs an `aria-label`. */
export function IconButton({ icon, label, children, ...rest }: IconButtonProps): JSX.Element {
  return (
    <button type="button" {...rest}>
      <Icon path={ICONS[icon]} />
      {label}
      {children}
    </button>
  );
}
