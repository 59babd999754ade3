// Robots and pieces in a level that has pieces. Only the squares in view are visited.
import { positionOf } from '../../../../grid/position.ts';
import type { Point } from '../../../../grid/square.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { clipToBoard, squaresIn } from '../../../../platform/graphics/squares.ts';
import type { Piece } from '../../rules/pieces/piece.ts';
import { isSolid, piecesAt } from '../../rules/queries.ts';
import { figuresAt } from '../nearby.ts';
import { appearanceOf, startingAppearance, type Appearance } from '../pieces/appearance.ts';
import { bodyOf, type Body } from '../pieces/body.ts';
import { decalsOf, type Decal } from '../pieces/decals.ts';
import { twinOf } from '../pieces/links.ts';
import { LOOKS } from '../pieces/looks.ts';
import { perTrait } from '../pieces/traits.ts';
import { PIXEL } from './art.ts';
import type { DrawContext, Layers } from './draw-context.ts';
import { glideOf, shifted, type Glide } from './glide.ts';
import { drawRanges } from './ranges.ts';
import { dotsBetween } from './wires.ts';

/** With more squares in view than this, a piece is too small for its glow, decals and ranges to be seen. */
const MOST_DETAILED = 8000;
/** The opacity of each dot that leads from a piece toward its twin. */
const LEAD = [0.9, 0.6, 0.35];

/** Whether a piece lights the floor round it. */
function shines(piece: Appearance): boolean {
  const byTrait = perTrait(piece, (view) => view.shines).length > 0;
  return byTrait || Boolean(piece.held) || Boolean(LOOKS[piece.look].shines);
}

/** How a piece looks in the round that is being drawn: as it was, if it has yet to change. Nothing before it appears. */
function appearanceIn(
  { world, turn, round = 0 }: DrawContext,
  eid: number,
): Appearance | undefined {
  const id = world.serial[eid];
  const coming = turn?.timeline.nextChange(id, round);
  if (coming?.type === 'piece-spawned') return undefined;
  if (coming) return startingAppearance(world.legend.byLetter.get(coming.was)!, world.legend);
  const isUnderWay = turn?.timeline.legsOf(id).some((leg) => leg.round >= round);
  return isUnderWay ? { ...appearanceOf(world, eid), covers: false } : appearanceOf(world, eid);
}

/** All that is drawn for a piece. */
interface Picture {
  body: Body;
  decals: Decal[];
  isLit: boolean;
}

/** For one painting: by kind, and then by state. */
const pictures = new WeakMap<DrawContext, Map<Piece, Map<string, Picture>>>();

/** A board has many pieces of one kind in one state, so their picture is worked out once in a painting. */
function pictureFor(context: DrawContext, piece: Appearance): Picture {
  const { palette } = context;
  if (!pictures.has(context)) pictures.set(context, new Map());
  const byKind = pictures.get(context)!;
  if (!byKind.has(piece.definition)) byKind.set(piece.definition, new Map());
  const byState = byKind.get(piece.definition)!;
  const state = JSON.stringify([piece.traits, piece.held, piece.covers]);
  if (!byState.has(state))
    byState.set(state, {
      body: bodyOf(piece, palette),
      decals: decalsOf(piece, palette),
      isLit: shines(piece),
    });
  return byState.get(state)!;
}

/** Adds what lies over a piece's body, to glide with it. */
function drawDecals(batch: Batch, decals: readonly Decal[], glide: Glide): void {
  for (const { x, y, width, height, ...look } of decals) {
    const place = shifted(glide, { x: x * PIXEL, y: y * PIXEL });
    batch.add({ ...look, ...place, width: width * PIXEL, height: height * PIXEL, fps: 0, glow: 0 });
  }
}

/** Adds a few fading dots that lead from a piece toward its twin. */
function drawLead(batch: Batch, from: Point, twin: Point, tint: string): void {
  dotsBetween(from, twin, LEAD.length).forEach((dot, i) =>
    batch.add({ ...dot, tint, alpha: LEAD[i] }),
  );
}

/** Adds one robot or piece. What can be walked on lies in the layer beneath the figures. */
// oxlint-disable-next-line max-lines-per-function -- the parts of one picture, from the body outward
export function drawPiece(layers: Layers, context: DrawContext, eid: number, glide: Glide): void {
  const { world, area } = context;
  const piece = appearanceIn(context, eid);
  if (!piece) return;
  const batch = piece.traits.Robot || isSolid(world, eid) ? layers.figures : layers.marks;
  const { body, decals, isLit } = pictureFor(context, piece);
  const tile = LOOKS[piece.look].tiles && {
    width: 1,
    glow: 0,
    ...(piece.traits.Facing && { phase: 0 }),
  };
  const look = { ...body, ...glide, phase: (world.serial[eid] * 3) % 8, ...tile };
  if (area.width * area.height > MOST_DETAILED) return batch.add({ ...look, glow: 0 });
  batch.add({ glow: isLit ? 0.45 : 0.2, ...look });
  drawDecals(batch, decals, glide);
  if (isLit)
    layers.pools.add({ shape: 'pool', ...glide, tint: body.tint, radius: 1.35, strength: 0.2 });
  drawRanges(layers.ranges, context, eid, glide);
  const twin = piece.links.length > 0 && twinOf(world, eid);
  if (twin) drawLead(layers.ranges, positionOf(world, eid), twin, body.tint);
}

/** Adds the pieces in view that are not robots; on each square, the lowest first. */
export function drawPieces(layers: Layers, context: DrawContext): void {
  const { world, area } = context;
  if (world.legend.kinds.length === 1) return;
  for (const square of squaresIn(clipToBoard(world, area))) {
    const pieces = piecesAt(world, square);
    const stacked = pieces.length > 1 && figuresAt(world, square).slice(-pieces.length);
    for (const piece of stacked ? stacked.toReversed() : pieces)
      drawPiece(layers, context, piece, glideOf(context, piece));
  }
}
