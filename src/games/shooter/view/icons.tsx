// Sprites for the page. They are made once, so that the HUD does not draw them again on every tick.
import type { JSX } from 'preact';
import { Sprite } from '../../../ui/sprite.tsx';
import { POWER_UP_TYPES } from '../rules/tuning.ts';
import { SHEET } from './scene/art.ts';

/** The ship, and each power-up by its name. */
export const ICONS: Readonly<Record<string, JSX.Element>> = Object.fromEntries([
  ['ship', <Sprite sheet={SHEET} name="ship" />],
  ...POWER_UP_TYPES.map((power) => [power, <Sprite sheet={SHEET} name={`pickup-${power}`} />]),
]);
