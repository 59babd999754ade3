// Snake's controls. The arrows and WASD both steer one snake, or one each, or set auto play's speed.
import { headingControls, type Control } from '../../../platform/input/controls.ts';
import type { SnakeWorld } from '../rules/world.ts';

/** What the ids of player 1's controls start with. */
export const PLAYER_1 = 'p1-';

const ARROWS = headingControls().map((control) => ({
  ...control,
  label: `${control.label} (player 2 in dual play)`,
  keys: control.keys.slice(0, 1),
}));

const WASD = headingControls().map((control) => ({
  ...control,
  id: PLAYER_1 + control.id,
  label: `${control.label} (player 1 in dual play)`,
  keys: control.keys.slice(1),
}));

export const CONTROLS: readonly Control[] = [...ARROWS, ...WASD];

const BY_MODE: Record<SnakeWorld['level']['mode'], readonly Control[]> = {
  single: [...ARROWS, ...WASD.map((control) => ({ ...control, heading: undefined }))],
  dual: [
    ...WASD.map((control) => ({ ...control, player: 1 as const })),
    ...ARROWS.map((control) => ({ ...control, player: 2 as const })),
  ],
  auto: ARROWS,
};

/** Dual play gives each player a set, and auto play has only the arrows. */
export function controlsIn(world: SnakeWorld): readonly Control[] {
  return BY_MODE[world.level.mode];
}
