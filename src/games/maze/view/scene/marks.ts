// Signs on the floor: the lit openings, the Hunter's door, where a life was lost, and the hint.
import { directionNamed, STILL } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { along, angleOf, middle } from '../../../../platform/graphics/squares.ts';
import { playerOf, robotsOf } from '../../rules/queries.ts';
import { hunterOf } from '../../rules/systems/hunter.ts';
import { cuesOf } from '../../rules/events.ts';
import { hunterDoor, WARNING_TURNS } from '../../rules/systems/hunter.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { write } from './art.ts';
import type { Layers, Sight } from './sight.ts';
import { openingsIn } from './openings.ts';

/** The turns until the Hunter enters `world`; nothing if it is there, or never comes. */
export function hunterCountdown(world: MazeWorld): number | undefined {
  const { hunterAfter } = world.level.rules;
  if (hunterAfter === 0 || hunterOf(world) !== undefined) return undefined;
  return Math.max(1, hunterAfter + 1 - world.vars.hunterClock);
}

/** Adds to `layers` the signs that follow from the world in `sight`. */
export function drawMarks(layers: Layers, sight: Sight): void {
  const { world, palette } = sight;
  const { marks } = layers;
  markOpenings(layers, sight);
  markHunterDoor(marks, sight);
  for (const cue of cuesOf(world).filter(({ type }) => type === 'hit'))
    marks.add({ sprite: 'cross', ...middle(cue), width: 0.6, tint: palette.danger });
  if (world.status === 'playing') markPlayer(marks, sight);
}

/** Adds to `batch` a frame round the player in `sight`: on a new square, or when lost in a wide view. */
function markPlayer(batch: Batch, { world, area, palette }: Sight): void {
  const moved = cuesOf(world).some(({ type }) => type === 'reappeared' || type === 'wrapped');
  const width = Math.max(1.5, Math.min(area.width, area.height) / 18);
  if (!moved && world.tick > 0 && width < 2.5) return;
  const place = middle(positionOf(world, playerOf(world)));
  batch.add({ sprite: 'reticle', ...place, width, tint: palette.safe, glow: 2 });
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
  if (turns === undefined || turns > WARNING_TURNS || world.status !== 'playing') return;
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
