// Signs on the floor: the lit openings, the Hunter's door, where a life was lost, and the hint.
import { hasPoint } from '../../../../grid/bit-grid.ts';
import { directionNamed, DIRECTIONS, STILL } from '../../../../grid/direction.ts';
import { edgeSquares, neighbour, onBoard, pointOf, type Point } from '../../../../grid/square.ts';
import { contains } from '../../../../platform/graphics/area.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { along, angleOf, middle } from '../../../../platform/graphics/squares.ts';
import { hunterOf, playerOf, positionOf, robotsOf } from '../../rules/entities.ts';
import { cuesOf } from '../../rules/events.ts';
import { hunterDoor, WARNING_TURNS } from '../../rules/systems/hunter.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { write } from './art.ts';
import type { Sight } from './figures.ts';

/** The turns until the Hunter enters `world`, from the warning on; else nothing. */
export function hunterCountdown(world: MazeWorld): number | undefined {
  const { hunterAfter } = world.level.rules;
  if (hunterAfter === 0 || hunterOf(world) !== undefined || world.status !== 'playing')
    return undefined;
  const turns = hunterAfter + 1 - world.vars.hunterClock;
  return turns <= WARNING_TURNS ? Math.max(1, turns) : undefined;
}

/** Adds to `batch` the signs that follow from the world in `sight`. */
export function drawMarks(batch: Batch, sight: Sight): void {
  const { world, palette } = sight;
  if (robotsOf(world).length === 0 && world.status !== 'lost') lightOpenings(batch, sight);
  markHunterDoor(batch, sight);
  for (const cue of cuesOf(world)) {
    if (cue.type === 'hit')
      batch.add({ sprite: 'cross', ...middle(cue), width: 0.6, tint: palette.danger });
    if (cue.type === 'reappeared')
      batch.add({ sprite: 'reticle', ...middle(cue), width: 1.5, tint: palette.safe, glow: 2 });
  }
}

/** Adds to `batch` a light on each opening in `sight`, with arrows that point out. */
function lightOpenings(batch: Batch, { world, area, palette }: Sight): void {
  for (const square of edgeOf(world)) {
    if (!contains(area, square) || hasPoint(world.walls, square)) continue;
    batch.rectangle({ ...square, width: 1, height: 1 }, palette.safe, 0.14);
    for (const way of DIRECTIONS.filter((way) => !onBoard(world, neighbour(square, way)))) {
      const look = { sprite: 'exit', rotation: angleOf(way), tint: palette.safe, glow: 2, fps: 6 };
      batch.add({ ...look, ...along(middle(square), way, 0.2) });
    }
  }
}

/** The edge squares of `world`. */
function edgeOf(world: MazeWorld): Point[] {
  return Array.from(edgeSquares(world), (square) => pointOf(world, square));
}

/** Adds to `batch` the Hunter's shadow and its count, where it is about to enter the world in `sight`. */
function markHunterDoor(batch: Batch, { world, palette }: Sight): void {
  const turns = hunterCountdown(world);
  if (turns === undefined) return;
  const door = middle(hunterDoor(world));
  batch.add({ sprite: 'hunter.0', ...door, alpha: 0.3 });
  batch.add({ sprite: 'reticle', ...door, tint: palette.hunter, glow: 2 });
  write(batch, String(turns), door, 0.55);
}

/** Adds to `batch` a sign for the hinted `move`, by the player in `sight`. */
export function drawHint(batch: Batch, { world, palette }: Sight, move: string): void {
  const player = playerOf(world);
  const [place, step] = [middle(positionOf(world, player)), directionNamed(move)];
  const look = { tint: palette.notice, glow: 2 };
  batch.add({ sprite: 'reticle', ...along(place, step, 1), ...look });
  if (step !== STILL)
    batch.add({ sprite: 'arrow', ...along(place, step, 1), rotation: angleOf(step), ...look });
  if (move !== 'fire') return;
  const facing = world.components.Player.facing[player];
  const ghost = { sprite: 'bolt', rotation: angleOf(facing), alpha: 0.5 };
  batch.add({ ...ghost, ...along(place, facing, 1.2) });
}
