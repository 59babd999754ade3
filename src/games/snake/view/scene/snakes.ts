// Drawing a snake: each part glides into the square of the one before it.
import { distance, stepBetween, type Point } from '../../../../grid/square.ts';
import type { Batch, SpriteLook } from '../../../../platform/graphics/batch.ts';
import { channelsOf } from '../../../../platform/graphics/colour.ts';
import { along, angleOf, middle } from '../../../../platform/graphics/squares.ts';
import { palette, PIXEL } from './art.ts';
import type { Figure } from './figure.ts';

type Path = Pick<SpriteLook, 'x' | 'y' | 'fromX' | 'fromY'>;

/** How the snake looks on this tick, beyond where it lies. */
export interface Mood {
  tick: number;
  /** The ticks since it last ate. */
  sinceMeal: number;
}

const DEAD_TINT = '#8a7f96';
/** A swallowed apple goes down so many parts a tick, and swells them by these shares. */
const GULP = { speed: 2, swell: [1.2, 1.35, 1.2] };
const BLINK_EVERY = 37;
/** A body this long, or longer, fades all the way. */
const FULL_FADE = 12;

/** The tint of part `index` of `figure`: white at the head, fading toward the tail. */
function tintOf({ player, body, alive }: Figure, index: number): string | number {
  if (!alive) return DEAD_TINT;
  const share = index / Math.max(FULL_FADE, body.length - 1);
  return channelsOf(palette().snakes[player - 1].fade)
    .map((channel) => Math.round(255 * (1 - share * (1 - channel))))
    .reduce((packed, channel) => packed * 256 + channel);
}

/** The glide of part `index` of `figure`, `ahead` of the middle of its squares. */
function pathOf({ body, wake, direction }: Figure, index: number, ahead = 0): Path {
  const behind = wake && (body[index + 1] ?? wake);
  const from: Point = behind && distance(behind, body[index]) === 1 ? behind : body[index];
  const start = along(middle(from), direction, ahead);
  return { ...along(middle(body[index]), direction, ahead), fromX: start.x, fromY: start.y };
}

/** The way that part `index` of `figure` points: as it glides, or else toward the head. */
function rotationOf({ body }: Figure, index: number, path: Path): number {
  const glide = stepBetween({ x: path.fromX!, y: path.fromY! }, path);
  return angleOf(glide || stepBetween(body[index], body[index - 1]));
}

/** Adds to `batch` the bends of `figure`, which stay put as its body slides round them. */
function drawBends(batch: Batch, figure: Figure): void {
  const { body, player } = figure;
  for (let i = 1; i < body.length - 1; i++) {
    if (body[i - 1].x === body[i + 1].x || body[i - 1].y === body[i + 1].y) continue;
    batch.add({ sprite: `joint${player}`, ...middle(body[i]), tint: tintOf(figure, i), glow: 0 });
  }
}

/** Adds to `batch` all of `figure` behind the head, in its `mood`. */
function drawBody(batch: Batch, figure: Figure, { sinceMeal }: Mood): void {
  const { body, player } = figure;
  for (let i = body.length - 1; i > 0; i--) {
    const [path, last] = [pathOf(figure, i), i === body.length - 1];
    const swell = (!last && figure.alive && GULP.swell[i + 1 - sinceMeal * GULP.speed]) || 1;
    const size = { width: (last ? 16 : 14) * PIXEL, height: 10 * PIXEL * swell };
    const look = { rotation: rotationOf(figure, i, path), tint: tintOf(figure, i), ...size };
    batch.add({ sprite: `${last ? 'tail' : 'body'}${player}`, ...path, ...look });
  }
}

/** The face that `figure` makes in its `mood`. */
function faceOf({ alive, eager, player }: Figure, { tick, sinceMeal }: Mood): string {
  if (!alive) return 'dead';
  if (eager || sinceMeal === 0) return 'gape';
  return (tick + 11 * player) % BLINK_EVERY < 2 ? 'blink' : 'head';
}

/** Adds `figure` to `batch`, in its `mood`. */
export function drawSnake(batch: Batch, figure: Figure, mood: Mood): void {
  const [face, rotation] = [faceOf(figure, mood), angleOf(figure.direction)];
  drawBends(batch, figure);
  drawBody(batch, figure, mood);
  if (face === 'head') batch.add({ sprite: 'tongue', ...pathOf(figure, 0, 0.8), rotation });
  batch.add({ sprite: face + figure.player, ...pathOf(figure, 0), rotation, glow: 1 });
}
