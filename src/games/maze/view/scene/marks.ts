// Signs on the floor: the lit openings, the Hunter's door, where a life was lost, and the hint.
import { directionNamed, STILL } from '../../../../grid/direction.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { along, angleOf, middle } from '../../../../platform/graphics/squares.ts';
import { hunterOf, playerOf, positionOf, robotsOf } from '../../rules/entities.ts';
import { cuesOf } from '../../rules/events.ts';
import { hunterDoor, WARNING_TURNS } from '../../rules/systems/hunter.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { write } from './art.ts';
import type { Layers, Sight } from './sight.ts';
import { openingsIn } from './openings.ts';

/** The turns until the Hunter enters `world`, from the warning on; else nothing. */
function hunterCountdown(world: MazeWorld): number | undefined {
  const { hunterAfter } = world.level.rules;
  if (hunterAfter === 0 || hunterOf(world) !== undefined || world.status !== 'playing')
    return undefined;
  const turns = hunterAfter + 1 - world.vars.hunterClock;
  return turns <= WARNING_TURNS ? Math.max(1, turns) : undefined;
}

/** Adds to `layers` the signs that follow from the world in `sight`. */
export function drawMarks(layers: Layers, sight: Sight): void {
  const { world, palette } = sight;
  const { marks } = layers;
  markOpenings(layers, sight);
  markHunterDoor(marks, sight);
  for (const cue of cuesOf(world)) {
    if (cue.type === 'hit')
      marks.add({ sprite: 'cross', ...middle(cue), width: 0.6, tint: palette.danger });
    if (cue.type === 'reappeared')
      marks.add({ sprite: 'reticle', ...middle(cue), width: 1.5, tint: palette.safe, glow: 2 });
  }
}

/** Adds the openings in `sight` to `layers`: dotted while robots are left, and then lit, with arrows. */
function markOpenings({ marks, pools }: Layers, { world, area, palette }: Sight): void {
  const lit = robotsOf(world).length === 0 && world.status !== 'lost';
  for (const { way, ...square } of openingsIn(world.walls, area)) {
    const look = { rotation: angleOf(way), tint: lit ? palette.safe : palette.wall, glow: 2 };
    marks.add({ sprite: 'gate', ...look, ...along(middle(square), way, 0.47), alpha: 0.7 });
    if (!lit) continue;
    marks.rectangle({ ...square, width: 1, height: 1 }, look.tint, 0.1);
    marks.add({ sprite: 'exit', ...look, ...middle(square), width: 0.8, fps: 6 });
    pools.add({ shape: 'pool', ...middle(square), tint: look.tint, radius: 2.2, strength: 0.25 });
  }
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
