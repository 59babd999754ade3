// Star Run's controls.
import { headingControls, type Control } from '../../../platform/input/controls.ts';

/** The control that leaves a message. */
export const DISMISS = 'go-on';

export const CONTROLS: readonly Control[] = [
  ...headingControls(),
  { id: DISMISS, label: 'Leave a message', keys: ['Enter', 'Space'], buttons: [0] },
];
