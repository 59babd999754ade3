// Which controls are down, whichever keys, buttons or fingers hold them.
import type { Control } from './controls.ts';

/** A finger that is down for this many milliseconds is holding, not tapping. */
export const HOLD_MS = 350;

export interface Presses {
  /** The ids of the controls that are down. */
  readonly held: Set<string>;
  /** For each key, button or finger that is down, its control. */
  readonly sources: Map<string, Control>;
  readonly onPress: (control: string) => void;
}

/** Nothing is down at first. */
export function createPresses(onPress: (control: string) => void): Presses {
  return { held: new Set(), sources: new Map(), onPress };
}

/** A source is any name for one key, button or finger. */
export function pressDown(presses: Presses, source: string, control: Control): void {
  presses.sources.set(source, control);
  presses.held.add(control.id);
  presses.onPress(control.id);
}

/** Only for a control that repeats, and a source that has not been let go. */
export function pressAgain(presses: Presses, source: string): void {
  const control = presses.sources.get(source);
  if (control?.repeats) presses.onPress(control.id);
}

/** The control stays held while another source holds it. */
export function release({ sources, held }: Presses, source: string): void {
  const control = sources.get(source);
  sources.delete(source);
  if (control && ![...sources.values()].some(({ id }) => id === control.id))
    held.delete(control.id);
}

/** What is still down counts again only once it is pressed anew. */
export function releaseAll({ sources, held }: Presses): void {
  sources.clear();
  held.clear();
}
