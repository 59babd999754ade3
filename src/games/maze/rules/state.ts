// The maze as JSON and as text.
import { toRows } from '../../../grid/bit-grid.ts';
import { DIRECTION_NAMES } from '../../../grid/direction.ts';
import { positionOf } from '../../../grid/position.ts';
import { onBoard, type Point } from '../../../grid/square.ts';
import { flag } from '../../../kernel/components.ts';
import { hasComponent, Not, query } from '../../../kernel/ecs.ts';
import { bySerial } from '../../../kernel/entities.ts';
import { summaryLine } from '../../../kernel/summary.ts';
import type { World } from '../../../kernel/world.ts';
import { OWNERS } from './components.ts';
import { descentState, upgradeLines, type DescentState } from './descent/state.ts';
import { about } from './entities.ts';
import type { Kind } from './pieces/kinds.ts';
import { STANDARD_PIECES } from './pieces/standard.ts';
import type { Trait } from './pieces/trait.ts';
import { TRAITS } from './pieces/traits.ts';
import { ammoOf, livesOf, roomOf } from './progress.ts';
import { kindOf, playerOf, robotsOf, shotsOf } from './queries.ts';
import { itemsOf } from './reactions/items.ts';
import { isClassic } from './stored.ts';
import { hunterOf } from './systems/hunter.ts';
import { cooldownOf, upgradesOf } from './upgrades/list.ts';
import type { MazeWorld } from './world.ts';

export type PieceState = Point & {
  id: number;
  letter: string;
  hp?: number;
  open?: boolean;
  facing?: string;
  /** The turns for which a robot is still stunned. */
  stunned?: number;
};

export type MazeState = {
  lives: number;
  player: Point & { facing: string };
  /** Each has a `letter` and `hp` in a level with pieces. */
  robots: (Point & { id: number } & Partial<PieceState>)[];
  shots: (Point & { dir: string; owner: string })[];
  /** Only in a level with pieces: those that are not robots. */
  pieces?: PieceState[];
  /** Only in a level that limits the shots. */
  ammo?: number;
  /** Only in a level whose reactions name items. */
  items?: Record<string, number>;
  /** Only in a level that has the Hunter. */
  hunter?: Point | null;
  /** Only in an endless game. */
  room?: readonly number[];
  /** Only in a level with `upgrades`; and with an ability, the turns until it is ready. */
  upgrades?: string[];
  cooldown?: number;
  /** Only in a room of Descent. */
  descent?: DescentState;
  /** Only at tick 0. */
  map?: string[];
};

/** The largest board that is drawn as text. */
const MOST_DRAWN = { width: 160, height: 100 };
const SHOT_LETTERS = ['*', 'v', '>', '<', '^'];

/** What the traits add to a piece in the state. A flag is true or false, and a choice goes by its name. */
const SHOWN = Object.values<Trait>(TRAITS).flatMap(({ component, fields, shows = {} }) =>
  Object.entries(shows).map(([key, field]) => {
    const { names } = fields[field];
    return {
      key,
      component,
      field,
      values: names?.join() === flag().names!.join() ? [false, true] : names,
    };
  }),
);

/** The pieces that are not robots, by id. */
function otherPieces(world: MazeWorld): number[] {
  const { Piece, Robot } = world.components;
  return bySerial(world, query(world, [Piece, Not(Robot)]));
}

/** A robot or a piece as the state shows it, in a level with pieces. */
function pieceState(world: MazeWorld, eid: number): PieceState {
  const stores: World['components'] = world.components;
  const { id, x, y } = about(world, eid);
  const { letter } = kindOf(world, eid);
  const state: PieceState & Record<string, unknown> = { id, x, y, letter };
  for (const { key, component, field, values } of SHOWN) {
    if (!hasComponent(world, eid, stores[component])) continue;
    const value = stores[component][field][eid];
    state[key] = values ? values[value] : value;
  }
  if (hasComponent(world, eid, stores.Stunned)) state.stunned = stores.Stunned.turns[eid];
  return state;
}

/** Adds the fields that only some levels or ticks have. Spreading them would cost half a turn. */
function addOccasionalFields(state: MazeState, world: MazeWorld): void {
  const { level, tick, walls } = world;
  const hunter = hunterOf(world);
  if (!isClassic(level)) state.pieces = otherPieces(world).map((piece) => pieceState(world, piece));
  if (level.rules.ammo !== undefined) state.ammo = ammoOf(world);
  if (world.legend.items.length > 0) state.items = itemsOf(world);
  if (level.rules.hunterAfter > 0) state.hunter = hunter ? positionOf(world, hunter) : null;
  if (level.endless) state.room = [...roomOf(world)!];
  if (level.upgrades) state.upgrades = upgradesOf(world);
  if (cooldownOf(world) !== undefined) state.cooldown = cooldownOf(world);
  if (level.drawn) state.descent = descentState(world);
  if (tick === 0) state.map = toRows(walls, '#', '.');
}

/** Names the shot's heading and owner. */
function shotState(world: MazeWorld, shot: number): MazeState['shots'][number] {
  const { heading, owner } = world.components.Shot;
  const { x, y } = positionOf(world, shot);
  return { x, y, dir: DIRECTION_NAMES[heading[shot]], owner: OWNERS[owner[shot]] };
}

/** The robots as the state lists them, by id. */
function robotsInOrder(world: MazeWorld): MazeState['robots'] {
  const stateOf = isClassic(world.level) ? about : pieceState;
  return bySerial(world, robotsOf(world)).map((robot) => stateOf(world, robot));
}

/** The fields that the maze adds to the state. */
export function mazeState(world: MazeWorld): MazeState {
  const { Player } = world.components;
  const eid = playerOf(world);
  const { x, y } = positionOf(world, eid);
  const player = { x, y, facing: DIRECTION_NAMES[Player.facing[eid]] };
  const shots = bySerial(world, shotsOf(world)).map((shot) => shotState(world, shot));
  const state = { lives: livesOf(world), player, robots: robotsInOrder(world), shots };
  addOccasionalFields(state, world);
  return state;
}

/** One character. A kind that was made by its name has its standard letter, in lower case. */
function symbolOf({ isMade, letter, look }: Kind): string {
  return isMade ? STANDARD_PIECES[look].letter.toLowerCase() : letter;
}

/** What is drawn over the floor, and as which letter, lowest first. A shot is an arrow, and the Hunter an H. */
function figuresOf(world: MazeWorld): [eid: number, letter: string][] {
  const { heading } = world.components.Shot;
  const pieces = otherPieces(world);
  /** Whether a piece can come to lie on another. */
  const isPushable = (piece: number): boolean =>
    hasComponent(world, piece, world.components.Pushable);
  const hunter = hunterOf(world);
  const figures = new Map<number, string>();
  pieces.sort((a, b) => Number(isPushable(a)) - Number(isPushable(b)));
  for (const piece of pieces) figures.set(piece, symbolOf(kindOf(world, piece)));
  for (const shot of bySerial(world, shotsOf(world)))
    figures.set(shot, SHOT_LETTERS[heading[shot]]);
  for (const robot of robotsOf(world)) figures.set(robot, symbolOf(kindOf(world, robot)));
  if (hunter !== undefined) figures.set(hunter, 'H');
  return [...figures.set(playerOf(world), 'P')];
}

/** The board, a row a line. */
function drawBoard(world: MazeWorld): string[] {
  const squares = toRows(world.walls, '#', '.').map((row) => row.split(''));
  for (const [eid, letter] of figuresOf(world)) {
    const point = positionOf(world, eid);
    if (onBoard(world, point)) squares[point.y][point.x] = letter;
  }
  return squares.map((row) => row.join(''));
}

/** The board, unless it is large, and a summary. */
export function drawMaze(world: MazeWorld): string[] {
  const ammo = ammoOf(world);
  const summary = summaryLine(world, 'turn', {
    lives: livesOf(world),
    robots: robotsOf(world).length,
    ...(ammo !== undefined && { ammo }),
    ...Object.fromEntries(
      Object.entries(itemsOf(world)).map(([item, held]) => [`"${item}"`, held]),
    ),
  });
  const fits = world.width <= MOST_DRAWN.width && world.height <= MOST_DRAWN.height;
  return [...(fits ? drawBoard(world) : []), ...upgradeLines(world), summary];
}
