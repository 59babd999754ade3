// Snake's controls. The arrows and WASD both steer one snake, or one each, or set auto play's speed.
import { headingControls, type Control } from '../../../platform/input/controls.ts';
import type { SnakeWorld } from '../rules/world.ts';

/** What the ids of player 1's controls start with. */
export const PLAYER_1 = 'p1-';

/** The heading controls on their first keys, which are the arrows, or on their second. */
function controlsOn(keyIndex: 0 | 1, prefix: string, player: number): Control[] {
  return headingControls().map((control) => ({
    ...control,
    id: prefix + control.id,
    label: `${control.label} (player ${player} in dual play)`,
    keys: [control.keys[keyIndex]],
  }));
}

const ARROWS = controlsOn(0, '', 2);
const WASD = controlsOn(1, PLAYER_1, 1);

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
