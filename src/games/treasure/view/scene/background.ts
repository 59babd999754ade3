// The board: stones over what is hidden, and the traps and clues on what is not.
import { distance, onBoard, squareAt, type Point } from '../../../../grid/square.ts';
import { mix } from '../../../../kernel/random.ts';
import type { Area } from '../../../../platform/graphics/area.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { drawOutline } from '../../../../platform/graphics/outline.ts';
import { angleOf, middle, clipToBoard, squaresIn } from '../../../../platform/graphics/squares.ts';
import { mayHoldTreasure, see, type SeenSquare, type Sight } from '../../rules/bot/sight.ts';
import { playerStates, shownAt } from '../../rules/state.ts';
import type { TreasureWorld } from '../../rules/world.ts';
import { palette, PIXEL } from './art.ts';

/** How far the stones have been lifted at the end: 0 on a square leaves its stone, 1 has cleared it. */
type Lift = (square: Point) => number;

type Clue = NonNullable<SeenSquare['clue']>;

const BURIED: Partial<Record<string, string>> = { M: 'mine', P: 'coil', T: 'chest' };

/** Where a clue's number and arrow go, from the middle, and a pixel's size in each. */
const CLUE = {
  free: { number: [-0.12, 0], arrow: [0.22, 0], pixel: [0.06, 0.04] },
  taken: { number: [-0.35, -0.3], arrow: [0.33, -0.32], pixel: [PIXEL, 0.034] },
};

/** Large, or in the corners of a square that a player or a trap has taken. */
function drawClue(batch: Batch, square: Point, clue: Clue, taken: boolean): void {
  const { x, y } = middle(square);
  const { counts } = palette();
  const { number, arrow, pixel } = CLUE[taken ? 'taken' : 'free'];
  const shift = taken || clue.step ? number[0] : 0;
  const look = { tint: counts[Math.min(clue.mines, counts.length - 1)], height: 7 * pixel[0] };
  batch.add({ sprite: `digit${clue.mines}`, x: x + shift, y: y + number[1], ...look, glow: 0.5 });
  if (!clue.step) return;
  const pointing = { rotation: angleOf(clue.step), height: 7 * pixel[1], glow: 0.5 };
  const sprite = clue.nearer ? 'nearer' : 'farther';
  batch.add({ sprite, x: x + arrow[0], y: y + arrow[1], ...pointing });
}

/** The sprite's name. It is gilt while the clues allow the treasure there. */
function stoneOver(world: TreasureWorld, sight: Sight, square: number): string {
  const gilt = world.level.rules.clues && mayHoldTreasure(sight, square);
  return `${gilt ? 'gilt' : 'stone'}${(mix(square) >>> 0) % 3}`;
}

interface DrawContext {
  world: TreasureWorld;
  sight: Sight;
  lift: Lift;
}

/** The ground, what is buried there if that shows, and as much of the stone as has not lifted. */
function drawTile(batch: Batch, { world, sight, lift }: DrawContext, point: Point): void {
  const square = squareAt(world.boardInfo, point);
  const place = middle(point);
  const letter = shownAt(world, sight, square);
  const seen = sight.seen.has(square);
  const cover = seen ? 0 : letter === '.' ? 1 : 1 - lift(point);
  const stone = { sprite: stoneOver(world, sight, square), ...place };
  batch.add({ sprite: 'ground', ...place });
  if (!seen && cover < 1) batch.add({ ...stone, alpha: 0.2 });
  const sprite = BURIED[letter];
  if (sprite && cover < 1) batch.add({ sprite, ...place, fps: 2.5, phase: square, glow: 0.9 });
  if (cover > 0) batch.add({ ...stone, height: cover, flash: 0.6 * (1 - cover) });
}

/** Replaces what the batch held, with the rim and the squares in the area. */
export function drawBackground(batch: Batch, world: TreasureWorld, area: Area, lift: Lift): void {
  const context = { world, sight: see(world), lift };
  const squares = [...squaresIn(clipToBoard(world.boardInfo, area))];
  batch.clear();
  drawOutline(batch, squares, {
    isOpen: (square) => onBoard(world.boardInfo, square),
    tint: palette().rim,
    thickness: PIXEL,
  });
  for (const square of squares) drawTile(batch, context, square);
}

/** The treasure's square shows none. */
export function drawClues(batch: Batch, world: TreasureWorld): void {
  const players = playerStates(world);
  for (const square of see(world).seen.values()) {
    const taken = square.letter !== '-' || players.some((one) => distance(one, square) === 0);
    if (square.clue && square.letter !== 'T') drawClue(batch, square, square.clue, taken);
  }
}
