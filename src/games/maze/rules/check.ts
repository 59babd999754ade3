// What makes a level unplayable, beyond what its schema can see.
import { nearest } from '../../../formats/nearest.ts';
import { count, createBitGrid, has } from '../../../grid/bit-grid.ts';
import { floodInto } from '../../../grid/flood.ts';
import { mapProblems, problemAt } from '../../../grid/map-rows.ts';
import { squareAt } from '../../../grid/square.ts';
import { formatNumber, LIMITS } from '../../../kernel/limits.ts';
import type { Problem } from '../../../kernel/problems.ts';
import { sectorProblems } from './descent/check.ts';
import { openingsOf } from './edges.ts';
import {
  layoutOf,
  levelNumberOf,
  needsOpening,
  playersIn,
  startRegions,
  robotsToAdd,
  type Layout,
} from './layout.ts';
import { letterProblems, meaningProblems } from './pieces/check.ts';
import { definedKinds, squaresOf, startsOf } from './pieces/kinds.ts';
import { upperCase } from './pieces/letters.ts';
import { STANDARD_NAMES, STANDARD_PIECES } from './pieces/standard.ts';
import { puzzleProblems } from './puzzle.ts';
import type { MazeLevel } from './schema.ts';

const BOARD_KEYS = ['map', 'room', 'scatter'] as const;
const LEGEND = '# for a wall, . for floor, P for the player or R for a robot';

/** Those of `map`, `room` and `scatter` that are present. A sound level has one. */
function boardKeys(level: MazeLevel): string[] {
  return BOARD_KEYS.filter((key) => level[key]);
}

/** A level needs exactly one board, and an endless game needs that to be a room. */
function boardProblems(level: MazeLevel): Problem[] {
  const [first, second] = boardKeys(level);
  if (!first) return [{ path: [], message: 'the level has no board; give it a "map" or a "room"' }];
  if (second) {
    return [{ path: [second], message: `"${first}" and "${second}" each give a board; keep one` }];
  }
  if (level.endless && !level.room) {
    const message = `an endless game goes from room to room; replace "${first}" with "room": [x, y]`;
    return [{ path: ['endless'], message }];
  }
  return level.map ? squareProblems(level) : shareProblems(level);
}

/** A problem for each share of a scatter whose letter is no piece's. */
function shareProblems(level: MazeLevel): Problem[] {
  const letters = startsOf(level).flatMap(({ letter, hasPlayer }) => (hasPlayer ? [] : letter));
  const unknown = Object.keys(level.scatter?.shares ?? {}).filter(
    (key) => !letters.includes(upperCase(key)),
  );
  return unknown.map((key) => {
    const message = `no piece has the letter ${JSON.stringify(key.slice(0, 40))}; use ${letters.join(', ')}, or add it to "pieces"`;
    return { path: ['scatter', 'shares', key], message };
  });
}

/** For a letter with no piece: lists the known letters, and shows how to give it the likeliest one. */
function adviceOn(letter: string, level: MazeLevel): string {
  const own = definedKinds(level)
    .map((kind) => `, ${kind.letter} for ${kind.name}`)
    .join('');
  const likely = STANDARD_NAMES.find((name) => STANDARD_PIECES[name].letter === letter);
  const piece = likely ?? nearest(letter, STANDARD_NAMES);
  return `${LEGEND}${own}; or give it a piece, as in "pieces": { ${JSON.stringify(letter)}: "${piece}" }`;
}

/** What is wrong with the map's size and letters. */
function squareProblems(level: MazeLevel): Problem[] {
  const units = startsOf(level).map(({ unit }) => unit);
  return mapProblems(squaresOf(level), `#.${units.join('')}`, (letter) => adviceOn(letter, level));
}

/** Every P after the first is a problem of its own. */
function extraPlayers(level: MazeLevel): Problem[] {
  const [first, ...others] = playersIn(level);
  return others.map(({ x, y }) =>
    problemAt(x, y, `two players: there is already a P at (${first.x}, ${first.y}); keep only one`),
  );
}

/** The empty squares, the player's included, of the best region to start in; 0 if there is none. */
function roomToStart(level: MazeLevel, layout: Layout): number {
  const { walls, taken, player } = layout;
  if (!player)
    return startRegions(level, layout).reduce((most, { empty }) => Math.max(most, empty), 0);
  const reached = createBitGrid(walls);
  const empty = floodInto(reached, walls, squareAt(walls, player), taken);
  return !needsOpening(level) || openingsOf(walls).some((opening) => has(reached, opening))
    ? empty
    : 0;
}

/** Why the player has nowhere to start. */
function noStart(level: MazeLevel, { walls, player }: Layout): Problem {
  const path = boardKeys(level);
  if (!needsOpening(level)) return { path, message: 'the player has no empty square to start on' };
  if (openingsOf(walls).length === 0) {
    return { path, message: 'the board has no opening; make an edge square floor, as the way out' };
  }
  if (!player) return { path, message: 'the player has no empty square that reaches an opening' };
  const message = `the player at (${player.x}, ${player.y}) can reach no opening; clear a way to the edge`;
  return level.map ? problemAt(player.x, player.y, message) : { path, message };
}

/** Why the player and the robots to add do not fit, if they do not. */
function spaceProblems(level: MazeLevel, layout: Layout, added: number): Problem[] {
  const path = level.robots === undefined ? boardKeys(level) : ['robots'];
  const total = count(layout.walls) + count(layout.robots) + layout.pieceCount + added;
  if (total > LIMITS.wallsAndRobots) {
    const things = level.pieces ? 'walls, robots and pieces' : 'walls and robots';
    const message = `${formatNumber(total)} ${things} are over the limit of ${formatNumber(LIMITS.wallsAndRobots)}`;
    return [{ path, message, malformed: true }];
  }
  const squares = roomToStart(level, layout) - 1;
  if (squares < 0) return [noStart(level, layout)];
  const message = `more robots (${formatNumber(added)}) than squares for them (${formatNumber(squares)}); set "robots" lower, or add floor`;
  return added > squares ? [{ path, message }] : [];
}

/** Bad letters or a bad board end the check early, since the rest needs a layout. */
export function checkLevel(level: MazeLevel, place: number): Problem[] {
  const letters = letterProblems(level);
  if (letters.length > 0) return letters;
  if (level.descent) return sectorProblems(level, (room) => checkLevel(room, place));
  const problems = boardProblems(level);
  const others = [...extraPlayers(level), ...meaningProblems(level)];
  if (problems.length > 0) return [...problems, ...others];
  const layout = layoutOf(level);
  const added = robotsToAdd(level, layout, levelNumberOf(level, place));
  return [...others, ...puzzleProblems(level, layout), ...spaceProblems(level, layout, added)];
}
