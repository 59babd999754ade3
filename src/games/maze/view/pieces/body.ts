// The main sprite of a piece, and its colour.
import colourNames from 'color-name';
import { blend, channelsOf } from '../../../../platform/graphics/colour.ts';
import { settings } from '../../../../platform/settings.ts';
import type { StandardName } from '../../rules/pieces/standard.ts';
import { SLANTS } from '../../rules/systems/mirrors.ts';
import type { Palette } from '../scene/art.ts';
import type { Appearance } from './appearance.ts';

export interface Body {
  sprite: string;
  tint: string;
  fps: number;
}

/** Each look's colour and its frames a second. They hold in every level, so that no two are confused. */
const STYLES: Record<StandardName, { tint: string; fps: number }> = {
  block: { tint: '#9fb0d8', fps: 1 },
  fence: { tint: '#c4dcd4', fps: 3 },
  brick: { tint: '#d9704c', fps: 2 },
  crate: { tint: '#e8b068', fps: 2 },
  barrel: { tint: '#ff5a40', fps: 6 },
  pit: { tint: '#ff5a78', fps: 3 },
  slash: { tint: '#8fe4ff', fps: 3 },
  backslash: { tint: '#8fe4ff', fps: 3 },
  plate: { tint: '#ffe95a', fps: 3 },
  gate: { tint: '#ffe95a', fps: 3 },
  battery: { tint: '#d6ff5a', fps: 3 },
  robot: { tint: '#ffd83d', fps: 8 },
  tank: { tint: '#8fb8ff', fps: 6 },
  bomber: { tint: '#ff8a33', fps: 8 },
  stalker: { tint: '#d08bff', fps: 8 },
  sentry: { tint: '#ff7ab8', fps: 4 },
  ice: { tint: '#ffffff', fps: 4 },
  belt: { tint: '#ffffff', fps: 4 },
  arrow: { tint: '#ffffff', fps: 4 },
  teleporter: { tint: '#ffffff', fps: 4 },
  crumble: { tint: '#ffffff', fps: 4 },
  key: { tint: '#ffffff', fps: 4 },
  lock: { tint: '#ffffff', fps: 4 },
  switch: { tint: '#ffffff', fps: 4 },
  raised: { tint: '#ffffff', fps: 4 },
  lowered: { tint: '#ffffff', fps: 4 },
  vent: { tint: '#ffffff', fps: 4 },
  flame: { tint: '#ffffff', fps: 4 },
  mine: { tint: '#ffffff', fps: 4 },
  factory: { tint: '#ffffff', fps: 4 },
  target: { tint: '#ffffff', fps: 4 },
  flag: { tint: '#ffffff', fps: 4 },
  guard: { tint: '#ffffff', fps: 4 },
  coward: { tint: '#ffffff', fps: 4 },
  mimic: { tint: '#ffffff', fps: 4 },
};

/** A plate and its gates share a colour as well as a number. */
const CIRCUIT_COLOURS = ['#ffe95a', '#38e8ff', '#ff8af0', '#ffa45a', '#a8a0ff', '#f4f8ff'];

/** A colour whose brightest channel is below this would be lost on the floor. */
const LEAST_BRIGHTNESS = 0.6;

/** A level's `colour`, a CSS name or 3 or 6 hex digits, as #rrggbb. A dark one is lightened. */
function visibleColour(colour: string): string {
  const named = colourNames[colour.toLowerCase() as keyof typeof colourNames];
  const full = named
    ? (named[0] << 16) | (named[1] << 8) | named[2]
    : colour.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
  const brightness = Math.max(...channelsOf(full));
  const lift = Math.max(0, LEAST_BRIGHTNESS - brightness) / (1 - Math.min(brightness, 0.9));
  return blend(full, '#ffffff', lift);
}

/** In high contrast only two colours are used: one for what can hurt, and one for the rest. */
function tintOf({ look, colour, traits }: Appearance, palette: Palette): string {
  if (settings.peek().highContrast) {
    const harmful = traits.Robot ?? traits.Deadly ?? traits.Explodes ?? traits.Gun;
    return harmful ? palette.danger : palette.notice;
  }
  if (colour) return visibleColour(colour);
  const circuit = (traits.Gate ?? traits.Plate)?.number;
  if (circuit) return CIRCUIT_COLOURS[(circuit - 1) % CIRCUIT_COLOURS.length];
  return STYLES[look].tint;
}

/** Whether a look's own art shows a slant. */
export function looksLikeMirror(look: StandardName): boolean {
  return look === 'slash' || look === 'backslash';
}

/** The look's sprite in the piece's present state. A mirror leans the way that it acts. */
function spriteOf({ look, traits, held, damaged }: Appearance): string {
  if (looksLikeMirror(look) && traits.Mirror)
    return SLANTS[traits.Mirror.slant] === '/' ? 'piece-slash' : 'piece-backslash';
  if (traits.Gate?.open) return 'piece-gate-open';
  if (look === 'plate' && held) return 'piece-plate-held';
  return look === 'tank' && damaged ? 'piece-tank-damaged' : `piece-${look}`;
}

/** What to draw for a piece, beneath its decals. */
export function bodyOf(appearance: Appearance, palette: Palette): Body {
  const { fps } = STYLES[appearance.look];
  return { sprite: spriteOf(appearance), tint: tintOf(appearance, palette), fps };
}
