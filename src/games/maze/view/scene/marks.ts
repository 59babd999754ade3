// Signs on the floor: the lit openings, the Hunter's door, where a life was lost, and the hint.
import { directionNamed, STILL } from '../../../../grid/direction.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { along, angleOf, middle } from '../../../../platform/graphics/squares.ts';
import { isSolid, piecesAt } from '../../rules/queries.ts';
import { mayLeave } from '../../rules/systems/exit-wrap.ts';
import { cuesOf } from '../../rules/events.ts';
import { hunterDoor, hunterOf, WARNING_TURNS } from '../../rules/systems/hunter.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { playerFacing, playerSquare } from '../nearby.ts';
import { drawText } from './art.ts';
import type { Layers, DrawContext } from './draw-context.ts';
import { openingsIn } from './openings.ts';

/** The turns until the Hunter enters; nothing if it is there, or never comes. */
export function hunterCountdown(world: MazeWorld): number | undefined {
  const { hunterAfter } = world.level.rules;
  if (hunterAfter === 0 || hunterOf(world) !== undefined) return undefined;
  return Math.max(1, hunterAfter + 1 - world.vars.hunterClock);
}

/** Whether the last turn has left the player somewhere other than at the end of a trail. */
export function isDisplaced(world: MazeWorld): boolean {
  return cuesOf(world).some(({ type }) => type === 'hit' || type === 'exit');
}

/** Adds every sign but the hint. */
export function drawMarks(layers: Layers, context: DrawContext): void {
  const { world, palette } = context;
  const { marks } = layers;
  markOpenings(layers, context);
  markHunterDoor(marks, context);
  // The rest tells where a turn has ended, so it waits for that.
  if (context.turn && isDisplaced(world)) return;
  for (const cue of cuesOf(world).filter(({ type }) => type === 'hit'))
    marks.add({ sprite: 'cross', ...middle(cue), width: 0.6, tint: palette.danger });
  if (world.status === 'playing') markPlayer(marks, context);
}

/** Frames the player: on a new square, or when lost in a wide view. */
function markPlayer(batch: Batch, { world, area, palette }: DrawContext): void {
  const moved = cuesOf(world).some(({ type }) => type === 'reappeared' || type === 'wrapped');
  const width = Math.max(1.5, Math.min(area.width, area.height) / 18);
  if (!moved && world.tick > 0 && width < 2.5) return;
  const place = middle(playerSquare(world));
  batch.add({ sprite: 'reticle', ...place, width, tint: palette.safe, glow: 2 });
}

/** Adds the openings in view: dotted until leaving would win, and then lit, with arrows. */
function markOpenings({ marks, pools }: Layers, { world, area, palette }: DrawContext): void {
  const lit = mayLeave(world) && world.status !== 'lost';
  for (const { direction, ...square } of openingsIn(world.walls, area)) {
    if (!lit && piecesAt(world, square).some((eid) => isSolid(world, eid))) continue;
    const place = middle(square);
    const look = { rotation: angleOf(direction), tint: lit ? palette.safe : palette.wall, glow: 2 };
    marks.add({ sprite: 'gate', ...look, ...along(place, direction, 0.47), alpha: 0.7 });
    if (!lit) continue;
    marks.rectangle({ ...square, width: 1, height: 1 }, look.tint, 0.1);
    // A piece on the opening would hide the arrows, so they go just off the board.
    const covered = piecesAt(world, square).length > 0;
    const arrows = { ...along(place, direction, covered ? 0.71 : 0), width: covered ? 0.36 : 0.8 };
    marks.add({ sprite: 'exit', ...look, ...arrows, fps: 6 });
    pools.add({ shape: 'pool', ...place, tint: look.tint, radius: 2.2, strength: 0.25 });
  }
}

/** Adds the Hunter's shadow and its count, where it is about to enter. */
function markHunterDoor(batch: Batch, { world, palette }: DrawContext): void {
  const turns = hunterCountdown(world);
  if (turns === undefined || turns > WARNING_TURNS || world.status !== 'playing') return;
  const door = middle(hunterDoor(world));
  batch.add({ sprite: 'hunter.0', ...door, alpha: 0.3 });
  batch.add({ sprite: 'reticle', ...door, tint: palette.hunter, glow: 2 });
  drawText(batch, String(turns), door, 0.55);
}

/** Frames the square that a hinted move leads to, with an arrow or a ghost of the shot. */
export function drawHint(batch: Batch, { world, palette }: DrawContext, move: string): void {
  const place = middle(playerSquare(world));
  const step = directionNamed(move);
  const look = { tint: palette.notice, glow: 2 };
  batch.add({ sprite: 'reticle', ...along(place, step, 1), ...look });
  if (step !== STILL)
    batch.add({ sprite: 'arrow', ...along(place, step, 1), rotation: angleOf(step), ...look });
  if (move !== 'fire') return;
  const facing = playerFacing(world);
  const ghost = { sprite: 'bolt', rotation: angleOf(facing), alpha: 0.5 };
  batch.add({ ...ghost, ...along(place, facing, 1.2) });
}
