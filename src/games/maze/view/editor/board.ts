// The board of a maze level file as rows to draw on, however the file gives it.
import { count, toRows } from '../../../../grid/bit-grid.ts';
import type { LevelFile } from '../../../../kernel/game.ts';
import { formatNumber } from '../../../../kernel/limits.ts';
import { paintSquares, resizeRows, sizeOf, type Rows } from '../../../../ui/editor/rows.ts';
import { layoutOf, levelNumberOf, robotsToAdd } from '../../rules/layout.ts';
import { squaresOf } from '../../rules/pieces/kinds.ts';
import { ROOM_SIZE } from '../../rules/rooms.ts';
import type { MazeLevel } from '../../rules/schema.ts';
import { emptyRoom } from './blank-level.ts';

/** The keys that a drawn map takes the place of. Only a game of rooms can be endless. */
const NOT_DRAWN = ['room', 'scatter', 'endless'];

/** Rows of one length, with one UTF-16 unit a square. A level that gives no board gets an empty room. */
export function rowsOfLevel(level: MazeLevel): Rows {
  const squares = level.map && squaresOf(level);
  if (squares?.some(Boolean)) return resizeRows(squares, sizeOf(squares), '.');
  if (!level.room && !level.scatter) return emptyRoom(ROOM_SIZE);
  const { walls, player } = layoutOf({ ...level, map: undefined });
  return paintSquares(toRows(walls, '#', '.'), player ? [player] : [], () => 'P');
}

/** Sets the map, and drops the keys that gave a board before. */
export function withMap(file: LevelFile, map: Rows): LevelFile {
  const kept = Object.entries(file).filter(([key]) => !NOT_DRAWN.includes(key));
  return { ...Object.fromEntries(kept), map };
}

/** The board's caption. It counts those who are placed at random too, as they are not drawn. */
export function describeSpawns(level: MazeLevel, rows: Rows, place: number): string {
  const layout = layoutOf({ ...level, map: [...rows], scatter: undefined });
  const placed = count(layout.robots);
  const added = robotsToAdd(level, layout, levelNumberOf(level, place));
  const counts = [
    placed && `${formatNumber(placed)} placed`,
    added && `${formatNumber(added)} at random`,
  ];
  const player = layout.player ? 'placed' : 'at random';
  return `Player: ${player} · Robots: ${counts.filter(Boolean).join(', ') || 'none'}`;
}
