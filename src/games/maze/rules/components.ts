// What the things in a maze are made of.
import { DIRECTION_NAMES } from '../../../grid/direction.ts';
import { choice, real, whole } from '../../../kernel/components.ts';
import { LIMITS } from '../../../kernel/limits.ts';

export const OWNERS = ['player', 'robot'] as const;
export const BY_PLAYER = 0;
export const BY_ROBOT = 1;

const coordinate = whole(-LIMITS.boardSide, 2 * LIMITS.boardSide);
const heading = choice(DIRECTION_NAMES, 1);

export const specs = {
  Position: { x: coordinate, y: coordinate },
  /** The step taken in this turn. It tells who swapped squares, and the view where to glide from. */
  Step: { direction: choice(DIRECTION_NAMES) },
  /** Extra lives have no cap, so `lives` may outgrow 32 bits. */
  Player: { facing: heading, lives: real(1, LIMITS.amount) },
  Robot: {},
  /** `shooter` is the serial number of the robot that fired, whom friendly fire spares. */
  Shot: { heading, owner: choice(OWNERS), shooter: whole(0) },
  Wall: {},
  Hunter: {},
};
