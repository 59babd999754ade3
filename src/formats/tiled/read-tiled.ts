// Reading a Tiled map as a board.
import type { Board } from '../board.ts';
import { MOST_PROBLEMS } from '../errors.ts';
import type { BoardOptions } from '../reading.ts';
import { loadMap } from './map.ts';
import type { TiledNode } from './node.ts';
import { paint, type Painting } from './paint.ts';
import { partsOf } from './parts.ts';
import { planOf } from './plan.ts';
import { tilesetWarnings, warningsOf } from './warnings.ts';

/** Every letter that a map can give is ASCII, so a row's bytes are its text. */
function rowsOf({ squares, width, height }: Painting): string[] {
  const decoder = new TextDecoder();
  return Array.from({ length: height }, (_, y) =>
    decoder.decode(squares.subarray(y * width, (y + 1) * width)),
  );
}

/** Takes the map in the shape of its JSON form. Any warning makes the board a guess. Throws an InputError. */
// oxlint-disable-next-line max-lines-per-function -- five steps, and the board that they give
export async function readTiled(node: TiledNode, options: BoardOptions): Promise<Board> {
  const plan = planOf(await loadMap(node, options.readLinked), options);
  const painting = paint(plan);
  const rows = rowsOf(painting);
  const missing = tilesetWarnings(plan);
  const warnings = [...missing, ...warningsOf(plan, painting, rows)].slice(0, MOST_PROBLEMS);
  const { question, layers } = plan.walls;
  return {
    rows,
    pieces: painting.pieces,
    warnings,
    faults: painting.faults,
    questions: question && [question, ...missing],
    guessed: question !== undefined || warnings.length > 0,
    parts: () => partsOf(plan),
    whereIs: (x, y) =>
      painting.players.get(y * painting.width + x) ?? (layers[0]?.node ?? node).where,
  };
}
