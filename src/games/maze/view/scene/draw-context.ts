// What one drawing of the maze works from, and what it draws on.
import type { Area } from '../../../../platform/graphics/area.ts';
import type { Batch, SpriteLook } from '../../../../platform/graphics/batch.ts';
import type { Scene } from '../../../../platform/graphics/scene.ts';
import type { Sheet } from '../../../../platform/graphics/sheet.ts';
import type { MazeWorld } from '../../rules/world.ts';
import type { Animations } from './animations.ts';
import type { Palette } from './art.ts';
import type { Turn } from './glide.ts';
import type { Lights } from './lights.ts';
import type { Walls } from './walls.ts';

export interface DrawContext {
  world: MazeWorld;
  /** The squares to draw. */
  area: Area;
  palette: Palette;
  /** The turn that is being glided through, if any. */
  turn?: Turn;
  /** The round of that turn which is being drawn. */
  round?: number;
}

export interface EffectContext extends DrawContext, Pick<Scene, 'stage' | 'particles'> {
  /** The level's art. */
  sheet: Sheet;
  animations: Animations;
  walls: Walls;
  /** What is left of dead robots, oldest first. */
  scrap: SpriteLook[];
}

/** The layers that are rewritten after a turn, from the lowest up. */
export interface Layers {
  pools: Lights;
  /** What lies flat on the floor. */
  marks: Batch;
  /** The reach of blasts, and lines of fire. */
  ranges: Batch;
  figures: Batch;
}

/** For the effects of a turn. */
export type TurnContext = EffectContext & { turn: Turn };
