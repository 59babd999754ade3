// Working out from the clues how likely each hidden square is to be a mine.
import { clamp } from '../../../../grid/square.ts';
import { eightNeighbours, type Sight } from './sight.ts';

/** Hidden squares among which there are exactly so many mines. */
export interface Constraint {
  squares: number[];
  mines: number;
}

/** How often the estimates are fitted to every clue. */
const ROUNDS = 60;

/** One for each clue that still has hidden squares round it. */
export function constraintsOf({ boardInfo, seen }: Sight): Constraint[] {
  return [...seen.values()].flatMap((square) => {
    const around = eightNeighbours(boardInfo, square);
    const found = around.filter((other) => seen.get(other)?.letter === 'M').length;
    const squares = around.filter((other) => !seen.has(other));
    const tells = square.clue && squares.length > 0;
    return tells ? [{ squares, mines: square.clue!.mines - found }] : [];
  });
}

/** Scales the squares' odds toward the number of mines that they must hold. */
function fit(risks: Map<number, number>, { squares, mines }: Constraint): void {
  const expected = squares.reduce((sum, square) => sum + risks.get(square)!, 0);
  const forMine = mines * (squares.length - expected);
  const against = expected * (squares.length - mines);
  for (const square of squares) {
    const risk = risks.get(square)!;
    const total = risk * forMine + (1 - risk) * against;
    if (total > 0) risks.set(square, (risk * forMine) / total);
  }
}

/** The chance that a hidden square is a mine, clues aside. */
function density({ boardInfo, seen }: Sight): number {
  const found = [...seen.values()].filter(({ letter }) => letter === 'M').length;
  return (
    Math.max(0, boardInfo.mines - found) /
    Math.max(1, boardInfo.width * boardInfo.height - seen.size)
  );
}

/** An estimate of each square's chance of being a mine, fitted to all the clues. */
export function mineRisks(sight: Sight): (square: number) => number {
  const constraints = constraintsOf(sight);
  const usual = density(sight);
  const risks = new Map(constraints.flatMap(({ squares }) => squares.map((one) => [one, usual])));
  for (let round = 0; round < ROUNDS; round++) {
    for (const constraint of constraints) fit(risks, constraint);
  }
  for (const [square, { letter }] of sight.seen) risks.set(square, Number(letter === 'M'));
  return (square) => clamp(risks.get(square) ?? usual, 0, 1);
}
