// Foresight on the board: the danger of each step, and the squares that shots will cross.
import { DIRECTION_NAMES, DIRECTIONS } from '../../../../grid/direction.ts';
import { clamp, neighbour, onBoard, type Point } from '../../../../grid/square.ts';
import { padded } from '../../../../platform/graphics/area.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { along, angleOf, middle } from '../../../../platform/graphics/squares.ts';
import type { Crossing, Risk } from '../../rules/bot/foresight.ts';
import { playerSquare } from '../nearby.ts';
import { drawText, type Palette } from './art.ts';
import type { DrawContext, Layers } from './draw-context.ts';

export interface Foresight {
  risks: Record<string, Risk>;
  crossings: readonly Crossing[];
}

/** Only the impossible is 0%, and only the certain is 100%. An estimate starts with ~. */
export function percent({ chance, isEstimate }: Risk): string {
  const sure = chance < 1e-12 || chance > 1 - 1e-12;
  return `${isEstimate ? '~' : ''}${sure ? Math.round(chance * 100) : clamp(Math.round(chance * 100), 1, 99)}%`;
}

/** Names one of the palette's colours. */
export function riskOf(risk: Risk): keyof Palette & ('safe' | 'notice' | 'danger') {
  if (risk.chance < 1e-12) return 'safe';
  return risk.chance < 0.3 ? 'notice' : 'danger';
}

/** Adds arrows along the paths of the shots, fainter the later they are reached. */
function drawCrossings(floor: Batch, palette: Palette, crossings: readonly Crossing[]): void {
  for (const { x, y, heading, hostile, turns } of crossings) {
    const tint = hostile ? palette.danger : palette.notice;
    const alpha = Math.max(0.45, 1.1 - turns * 0.1);
    if (hostile) floor.rectangle({ x, y, width: 1, height: 1 }, tint, alpha * 0.2);
    const chevron = { sprite: 'chevron', height: 0.3, rotation: angleOf(heading) };
    floor.add({ ...chevron, ...middle({ x, y }), tint, alpha });
  }
}

/** The shots' paths on the floor, and on each square beside the player the chance of being hit there. */
export function drawForesight(layers: Layers, context: DrawContext, foresight: Foresight): void {
  const { world, palette } = context;
  drawCrossings(layers.marks, palette, foresight.crossings);
  for (const direction of DIRECTIONS) {
    const risk = foresight.risks[DIRECTION_NAMES[direction]];
    const square = neighbour(playerSquare(world), direction);
    const place = along(middle(square), direction, onBoard(world, square) ? 0.06 : -0.3);
    const tint = palette[riskOf(risk)];
    if (onBoard(world, square))
      layers.figures.rectangle(padded({ ...square, width: 1, height: 1 }, -0.05), tint, 0.16);
    drawLabel(layers.figures, percent(risk), place, tint);
  }
}

/** Framed text on black, placed by its centre. */
function drawLabel(batch: Batch, text: string, place: Point, tint: string): void {
  const width = text.length * 0.2 + 0.06;
  const height = 0.36;
  const box = { x: place.x - width / 2, y: place.y - height / 2, width, height };
  batch.rectangle(padded(box, 0.025), tint);
  batch.rectangle(box, '#000000');
  drawText(batch, text, { ...place, tint }, 0.25);
}
