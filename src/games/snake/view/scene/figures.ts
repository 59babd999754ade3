// Drawing a snake: overlapping beads along its spine, a mark on each square, and its head.
import { positionOf } from '../../../../grid/position.ts';
import { distance, type Point } from '../../../../grid/square.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { blend } from '../../../../platform/graphics/colour.ts';
import { angleOf } from '../../../../platform/graphics/squares.ts';
import { applesOf, partsOf, snakesOf } from '../../rules/queries.ts';
import type { SnakeWorld } from '../../rules/world.ts';
import { palette, PIXEL } from './art.ts';
import { curvePointAt, type CurvePoint } from './body-curve.ts';

export interface Figure {
  player: number;
  direction: number;
  alive: boolean;
  /** Its squares, head first. */
  body: Point[];
  /** The square that its tail left last. */
  lastTail: Point;
  /** Whether an apple is near enough to open its mouth for. */
  nearApple: boolean;
}

const OPEN_MOUTH_WITHIN = 2;

/** Copies, which later ticks leave alone. Player 1's comes first. */
export function figuresOf(world: SnakeWorld): Figure[] {
  const { Snake, Wake } = world.components;
  const apples = applesOf(world).map((apple) => positionOf(world, apple));
  return snakesOf(world).map((snake) => ({
    player: Snake.player[snake],
    direction: Snake.dir[snake],
    alive: Snake.alive[snake] === 1,
    body: partsOf(world, snake).map((part) => positionOf(world, part)),
    lastTail: { x: Wake.x[snake], y: Wake.y[snake] },
    nearApple: apples.some(
      (apple) => distance(apple, positionOf(world, snake)) <= OPEN_MOUTH_WITHIN,
    ),
  }));
}

/** How the snake looks on this frame, beyond where it lies. */
interface SnakeAnimation {
  tick: number;
  /** The ticks since it last ate. */
  sinceMeal: number;
  /** How far it has come into its squares, from 0 to 1. */
  glide: number;
}

/** The line of a snake on one frame: its squares, and how far back along them it starts and ends. */
interface Line {
  squares: Point[];
  head: number;
  tail: number;
}

const BEADS_A_SQUARE = 3;
const DEAD = '#77708c';
/** The squares over which the tail thins, and the share of the full girth at its tip. */
const TAPER = { length: 2, tip: 0.45 };
/** A swallowed apple: the squares that it goes down in a tick, how far it gets, and its swell. */
const GULP = { speed: 1.5, reach: 24, swell: 0.5 };
const BLINK_EVERY = 37;
/** A body this long, or longer, fades all the way. */
const FULL_FADE = 24;

/** Part of the way through a step. A snake that grows leaves its tail put. */
function lineOf({ body, lastTail }: Figure, glide: number): Line {
  const trailing = glide < 1 && distance(lastTail, body.at(-1)!) === 1;
  const tail = body.length - 1 + (trailing ? 1 - glide : 0);
  return { squares: trailing ? [...body, lastTail] : body, head: 1 - glide, tail };
}

/** As a share of the usual: the tail tapers, and a swallowed apple bulges. */
function girthAt({ tail }: Line, back: number, { sinceMeal, glide }: SnakeAnimation): number {
  const taper = Math.min(1, TAPER.tip + ((1 - TAPER.tip) * (tail - back)) / TAPER.length);
  const apple = (sinceMeal + glide - 1) * GULP.speed;
  const near = Math.max(0, 1 - Math.abs(back - apple) / 1.3);
  return taper * (1 + near * GULP.swell * Math.max(0, 1 - apple / GULP.reach));
}

/** Tail first, so that each overlaps the one behind. */
function drawBeads(batch: Batch, figure: Figure, line: Line, animation: SnakeAnimation): void {
  const { colour, fade } = palette().snakes[figure.player - 1];
  const count = Math.ceil((line.tail - line.head) * BEADS_A_SQUARE - 0.01);
  for (let i = count; i > 0; i--) {
    const back = Math.min(line.tail, line.head + i / BEADS_A_SQUARE);
    const { x, y } = curvePointAt(line.squares, back);
    const lit = blend(colour, fade, back / Math.max(FULL_FADE, line.tail));
    const width = 10 * PIXEL * girthAt(line, back, animation);
    const glow = figure.alive && i % BEADS_A_SQUARE === 0 ? 0.6 : 0;
    batch.add({ sprite: 'bead', x, y, width, tint: figure.alive ? lit : DEAD, glow });
  }
}

/** The player's own pattern, once a square. */
function drawMarks(batch: Batch, { player, alive }: Figure, line: Line): void {
  for (let i = 1; i + line.head < line.tail - 0.9; i++) {
    const place = curvePointAt(line.squares, i + line.head);
    batch.add({ sprite: `mark${player}`, ...place, alpha: alive ? 0.85 : 0.3 });
  }
}

/** The sprite's name, without the player's number. The players blink at different times. */
function faceOf({ alive, nearApple, player }: Figure, { tick, sinceMeal }: SnakeAnimation): string {
  if (!alive) return 'dead';
  if (nearApple || sinceMeal === 0) return 'gape';
  return (tick + 11 * player) % BLINK_EVERY < 2 ? 'blink' : 'head';
}

/** The tongue shows only with the plain face. */
function drawHead(batch: Batch, player: number, place: CurvePoint, face: string): void {
  const { x, y, rotation } = place;
  const mouth = { x: x + 0.85 * Math.cos(rotation), y: y + 0.85 * Math.sin(rotation) };
  if (face === 'head') batch.add({ sprite: 'tongue', ...mouth, rotation });
  batch.add({ sprite: face + player, ...place, width: 1.3, glow: 0.9 });
}

/** A dead snake is drawn at rest. */
export function drawSnake(batch: Batch, figure: Figure, animation: SnakeAnimation): void {
  const line = lineOf(figure, figure.alive ? animation.glide : 1);
  const head = curvePointAt(line.squares, line.head);
  if (line.head < 0.5) head.rotation = angleOf(figure.direction);
  drawBeads(batch, figure, line, animation);
  drawMarks(batch, figure, line);
  drawHead(batch, figure.player, head, faceOf(figure, animation));
}
