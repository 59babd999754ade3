// Treasure Finder's controls.
import { headingControls, type Control } from '../../../platform/input/controls.ts';

export const CONTROLS: readonly Control[] = [
  ...headingControls(),
  { id: 'quit', label: 'Quit', keys: ['KeyQ'], byLetter: true, buttons: [3] },
];
