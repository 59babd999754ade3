// Drawing a room's map from a sector's templates and lists. It is pure: a seed and a place fix the result.
import { fromRows, has, type BitGrid } from '../../../../grid/bit-grid.ts';
import { reachable } from '../../../../grid/flood.ts';
import { distance, edgeSquares, pointOf, type Point } from '../../../../grid/square.ts';
import { mixText, rollBelow } from '../../../../kernel/random.ts';
import { startsOf } from '../pieces/kinds.ts';
import { upperCase } from '../pieces/letters.ts';
import type { MazeLevel } from '../schema.ts';
import { SIDES, type Place } from './room.ts';
import type { Sector } from './schema.ts';

/** No robot is drawn nearer to the player than this. */
const NEAREST = 4;

/** A level that has `descent`, and so a map. */
export type SectorLevel = MazeLevel & { descent: Sector; map: string[] };

export interface Drawing {
  name: string;
  map: string[];
  /** The letters of the robots on it. */
  robots: string[];
}

/** Takes one of some items, by the next roll of a series. */
export type Draw = <Item>(items: readonly Item[]) => Item;

/** A series of draws that the seed and the purpose fix. */
export function drawsFor(seed: number, purpose: string): Draw {
  const key = mixText(purpose, seed);
  let rolls = 0;
  return (items) => items[rollBelow(items.length, key, Math.imul(++rolls, 0x9e3779b9))];
}

/** The items, in an order that the draws decide. */
export function shuffled<Item>(items: readonly Item[], draw: Draw): Item[] {
  const left = [...items];
  return items.map(() => left.splice(draw([...left.keys()]), 1)[0]);
}

/** Each room and side has its own place in the sector's shuffled templates, so that few come twice in a run. */
function templateAt(level: SectorLevel, seed: number, place: Place): Sector['templates'][number] {
  const { rooms, templates, boss = 'Boss' } = level.descent;
  if (place.index === rooms.length - 1) return { name: boss, map: level.map };
  const order = shuffled(templates, drawsFor(seed, `templates ${place.depth - place.index}`));
  return order[(place.index * SIDES.length + SIDES.indexOf(place.side)) % order.length];
}

/** A map's squares, with each slot replaced by the one of its letters that `choose` takes. */
export function fillSlots(
  { slots = {} }: Sector,
  map: readonly string[],
  choose: Draw,
): string[][] {
  const lists = new Map(
    Object.entries(slots).map(([key, list]) => [upperCase(key), Array.from(list)]),
  );
  return map.map((row) =>
    Array.from(row, (letter) => (lists.has(letter) ? choose(lists.get(letter)!) : letter)),
  );
}

/** The squares with a wall, or with a solid or deadly piece. */
function barriersIn(level: SectorLevel, squares: readonly string[][]): BitGrid {
  const barred = startsOf(level)
    .filter(({ kinds }) => kinds.some(({ traits }) => traits.solid ?? traits.deadly))
    .map(({ letter }) => letter);
  const rows = squares.map((row) => row.map((each) => (barred.includes(each) ? '#' : each[0])));
  return fromRows(
    rows.map((row) => row.join('')),
    '#',
  );
}

/** The plain floor that the player can walk to, but for the edge and what is near the player. */
function placesForRobots(level: SectorLevel, squares: readonly string[][]): Point[] {
  const barriers = barriersIn(level, squares);
  const letters = squares.flat();
  const start = letters.indexOf('P');
  const region = reachable(barriers, [start]);
  const edge = new Set(edgeSquares(barriers));
  return [...letters.keys()]
    .filter((square) => letters[square] === '.' && has(region, square) && !edge.has(square))
    .map((square) => pointOf(barriers, square))
    .filter((point) => distance(point, pointOf(barriers, start)) >= NEAREST);
}

/** The letters of the robots that a threat buys. They come from a bag with two of each kind, so a room has a mix. */
function buyRobots({ robots }: Sector, threat: number, draw: Draw): string[] {
  const kinds = Object.keys(robots).sort();
  const bought: string[] = [];
  for (let left = threat; kinds.some((kind) => robots[kind] <= left);) {
    for (const kind of shuffled([...kinds, ...kinds], draw)) {
      if (robots[kind] > left) continue;
      bought.push(upperCase(kind));
      left -= robots[kind];
    }
  }
  return bought;
}

/** Puts those robots on the map, as far as it has squares for them. */
function addRobots(level: SectorLevel, squares: string[][], threat: number, draw: Draw): void {
  const letters = buyRobots(level.descent, threat, draw);
  const places = shuffled(placesForRobots(level, squares), draw).slice(0, letters.length);
  places.forEach(({ x, y }, i) => (squares[y][x] = letters[i]));
}

/** The room's own threat, and its route's. */
export function threatAt({ rooms }: Sector, { index, route }: Place): number {
  return rooms[index] + route.threat;
}

/** A template may be turned upside down. One who left by the left comes in on the right, so it is mirrored. */
export function drawRoom(level: SectorLevel, seed: number, place: Place): Drawing {
  const { name, map } = templateAt(level, seed, place);
  const draw = drawsFor(seed, `room ${place.depth} ${place.side}`);
  const squares = fillSlots(level.descent, draw([map, map.toReversed()]), draw);
  addRobots(level, squares, threatAt(level.descent, place), draw);
  if (place.side === 'left') for (const row of squares) row.reverse();
  const robots = startsOf(level).flatMap(({ letter, kinds }) => {
    const robot = kinds.find(({ traits }) => traits.robot);
    return robot ? squares.flat().flatMap((each) => (each === letter ? robot.letter : [])) : [];
  });
  return { name, map: squares.map((row) => row.join('')), robots };
}
