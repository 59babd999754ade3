// Which controls are down, whichever keys, buttons or fingers hold them.
import type { Control } from './controls.ts';

export interface Presses {
  /** The ids of the controls that are down. */
  readonly held: Set<string>;
  /** For each key, button or finger that is down, its control. */
  readonly sources: Map<string, Control>;
  readonly onPress: (control: string) => void;
}

/** A record with nothing down, which tells `onPress` of each press. */
export function createPresses(onPress: (control: string) => void): Presses {
  return { held: new Set(), sources: new Map(), onPress };
}

/** Notes in `presses` that `source` has gone down on `control`. */
export function pressDown(presses: Presses, source: string, control: Control): void {
  presses.sources.set(source, control);
  presses.held.add(control.id);
  presses.onPress(control.id);
}

/** Presses again what `source` holds in `presses`, if that repeats and has not been let go. */
export function pressAgain(presses: Presses, source: string): void {
  const control = presses.sources.get(source);
  if (control?.repeats) presses.onPress(control.id);
}

/** Notes in `presses` that `source` has come up. */
export function release({ sources, held }: Presses, source: string): void {
  const control = sources.get(source);
  sources.delete(source);
  if (control && ![...sources.values()].some(({ id }) => id === control.id))
    held.delete(control.id);
}

/** Lets go of everything in `presses`. What is still down counts again only once it is pressed anew. */
export function releaseAll({ sources, held }: Presses): void {
  sources.clear();
  held.clear();
}
