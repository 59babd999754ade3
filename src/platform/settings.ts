// The player's settings, for all games.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import * as z from 'zod/mini';
import { chance } from '../kernel/level-fields.ts';
import { storedValue } from './storage/stored-value.ts';

export const settingsSchema = z.object({
  master: z._default(chance(), 0.8),
  music: z._default(chance(), 0.6),
  effects: z._default(chance(), 0.9),
  muted: z._default(z.boolean(), false),
  highContrast: z._default(z.boolean(), false),
  /** Adds to the system's own setting. */
  reducedMotion: z._default(z.boolean(), false),
  /** Shows the on-screen buttons even where there is no touch screen. */
  touchButtons: z._default(z.boolean(), false),
  /** Where share links point, if not at this page. */
  publicAddress: z._default(z.string(), ''),
  /** The name in rankings. */
  name: z._default(z.string(), ''),
  /** The games' own switches. */
  options: z._default(z.record(z.string(), z.boolean()), {}),
  /** Rebound keys, by `game/control`. */
  keys: z._default(z.record(z.string(), z.array(z.string())), {}),
});

export type Settings = z.infer<typeof settingsSchema>;

/** A setting that `mine` has left at its default takes the value in `theirs`. */
export function mergeSettings(mine: Settings, theirs: Settings): Settings {
  const defaults: Record<string, unknown> = settingsSchema.parse({});
  const chosen = Object.entries(mine).filter(([key, value]) => value !== defaults[key]);
  return {
    ...theirs,
    ...Object.fromEntries(chosen),
    options: { ...theirs.options, ...mine.options },
    keys: { ...theirs.keys, ...mine.keys },
  };
}

const stored = storedValue('settings', settingsSchema, settingsSchema.parse({}), mergeSettings);

export const settings: ReadonlySignal<Settings> = computed(() => stored.value);
export const settingsReady = stored.ready;

/** They apply at once, and are stored for the next visit. */
export function changeSettings(changes: Partial<Settings>): void {
  void stored.set({ ...settings.peek(), ...changes });
}

/** For one of a view's `options`, which are off by default. */
export function optionOn(id: string): boolean {
  return settings.value.options[id] ?? false;
}

/** Stored with the other settings, so an id must be unique among all games. */
export function setOption(id: string, on: boolean): void {
  changeSettings({ options: { ...settings.peek().options, [id]: on } });
}

/** It is false where there is no screen, as in Node. */
export function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = typeof matchMedia === 'undefined' ? undefined : matchMedia(query);
  const matches = signal(media?.matches ?? false);
  media?.addEventListener('change', () => (matches.value = media.matches));
  return matches;
}

const systemReducedMotion = mediaSignal('(prefers-reduced-motion: reduce)');

/** Whether to leave out shake and flashes. */
export const reducedMotion = computed(
  () => systemReducedMotion.value || settings.value.reducedMotion,
);
