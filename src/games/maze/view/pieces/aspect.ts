// What the view says of one trait or one action. traits.ts and actions.ts have a row for each.
import type { Point } from '../../../../grid/square.ts';
import type { SoundName } from '../audio/event-sounds.ts';
import type { EffectName } from '../scene/piece-effects.ts';

/** A small sprite or a few glyphs over a piece, placed in pixels of the art from its centre. */
export type Mark = Partial<Point> & { scale?: number } & (
    | { sprite: string; rotation?: number; flip?: boolean; tint?: string }
    | { text: string }
  );

/** How one type of event is seen and heard. A look may replace the sound. */
export interface EventView {
  effect?: EffectName;
  sound?: SoundName;
  /** For a screen reader. It gets the event, the name of the piece that this is about, and that of its `letter`. */
  words?: string | ((event: Record<string, unknown>, name: string, made: string) => string);
}

export interface Aspect {
  /** By the name of its sprite, after `badge-`, what each of its badges says. The first is the usual one. */
  badges?: Record<string, string>;
  /** By type, the events that come of it. */
  events?: Record<string, EventView>;
}
