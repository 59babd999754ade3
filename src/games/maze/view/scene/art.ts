// The maze's pixel art and colours.
import sprites from '../../../../../assets/maze/sprites.json';
import { DOWN, LEFT, UP } from '../../../../grid/direction.ts';
import type { Batch, SpriteLook } from '../../../../platform/graphics/batch.ts';
import { blend } from '../../../../platform/graphics/colour.ts';
import type { FloorLook } from '../../../../platform/graphics/floor.ts';
import type { Sheet } from '../../../../platform/graphics/sheet.ts';
import { angleOf } from '../../../../platform/graphics/squares.ts';
import { settings } from '../../../../platform/settings.ts';
import { BY_PLAYER, STRAY } from '../../rules/components.ts';
import { isClassic } from '../../rules/stored.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { sectorPalette } from '../descent/art.ts';

export const SHEET: Sheet = sprites;

/** A pixel of the art, in squares. */
export const PIXEL = 1 / 17;
export const WHITE = '#ffffff';

type TextLook = Omit<SpriteLook, 'sprite'>;

export interface Palette {
  floor: FloorLook;
  wall: string;
  robot: string;
  /** The robots' sprite. */
  robotSprite: string;
  safe: string;
  danger: string;
  notice: string;
  hunter: string;
  /** A blast, and its reach. */
  blast: string;
  /** A shot that a mirror has turned. */
  stray: string;
}

/** Each level's walls and robots. None is near the player's green. */
const THEMES = [
  ['#2f8cff', '#ffd83d'],
  ['#8a5cff', '#ff9f2e'],
  ['#00b4e0', '#ff7ab8'],
  ['#3d6bff', '#ff7a4d'],
  ['#c44dff', '#8fe4ff'],
  ['#ff7a1f', '#6cb4ff'],
  ['#6a5cff', '#ffd0a0'],
  ['#ff3d9a', '#e6ecff'],
  ['#00bfc8', '#c08bff'],
  ['#7c8cc0', '#ff5252'],
];
const ROBOT_SPRITES = ['piece-robot', 'crawler', 'drone'];

const SIGNS = {
  safe: '#4dff9a',
  danger: '#ff2d55',
  notice: '#ffe95a',
  hunter: '#ff3df0',
  blast: '#ff9a2e',
  stray: '#ff8af0',
};

const HIGH_CONTRAST: Palette = {
  floor: { tiles: ['#000000', '#000000'], seam: '#484848' },
  wall: '#ffffff',
  robot: '#ffb000',
  robotSprite: 'piece-robot',
  safe: '#56c8ff',
  danger: '#ffb000',
  notice: '#ffffff',
  hunter: '#ffffff',
  blast: '#ffb000',
  stray: '#ffffff',
};

/** By the level's number, under the player's settings. */
export function paletteOf(number: number): Palette {
  if (settings.value.highContrast) return HIGH_CONTRAST;
  const [wall, robot] = THEMES[(number - 1) % THEMES.length];
  const [even, odd, seam] = [0.025, 0.05, 0.15].map((share) => blend('#04030c', wall, share));
  const robotSprite = ROBOT_SPRITES[(number - 1) % ROBOT_SPRITES.length];
  return { ...SIGNS, floor: { tiles: [even, odd], seam }, wall, robot, robotSprite };
}

/** Whether the level's robots are drawn by the palette, and not as pieces. */
export function hasPlainRobots({ level }: MazeWorld): boolean {
  return isClassic(level);
}

/** As `paletteOf`. Among pieces and in puzzles another look would suggest another rule, so the robot keeps one. */
export function paletteIn({ level, levelNumber }: MazeWorld): Palette {
  const palette = paletteOf(levelNumber);
  if (palette === HIGH_CONTRAST || !(level.pieces || level.puzzle)) return palette;
  const sector = level.drawn && sectorPalette(level.drawn.theme);
  return { ...palette, ...sector, robot: THEMES[0][1], robotSprite: ROBOT_SPRITES[0] };
}

/** Left is the side view, mirrored. */
export function playerLook(facing: number, striding = false): Pick<SpriteLook, 'sprite' | 'flip'> {
  const side = { [UP]: 'up', [DOWN]: 'down' }[facing] ?? 'side';
  return { sprite: `player-${side}${striding ? '-step' : ''}`, flip: facing === LEFT };
}

/** Each owner's shot has a shape of its own: a bolt, a spiked orb, or a stray arrowhead. */
export function shotLook(owner: number, heading: number): Omit<SpriteLook, 'x' | 'y'> {
  const look = { rotation: angleOf(heading), glow: 2.2 };
  if (owner === STRAY) return { ...look, sprite: 'stray', width: 0.7, glow: 1.2, fps: 3 };
  return owner === BY_PLAYER
    ? { ...look, sprite: 'bolt' }
    : { ...look, sprite: 'orb', width: 0.56 };
}

/** The colour of a shot's trail, sparks and light. */
export function shotColour(palette: Palette, owner: number): string {
  if (owner === STRAY) return palette.stray;
  return owner === BY_PLAYER ? palette.notice : palette.danger;
}

/** The sheet has digits, +, % and ~. They are centred on the look's place. */
export function drawText(batch: Batch, text: string, look: TextLook, height: number): void {
  batch.text(text, { glow: 0, ...look, height }, height * 0.8);
}
