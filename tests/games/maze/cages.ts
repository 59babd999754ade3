// Finding the squares on which a player could be left unable to win or lose, whatever the seed.
// It assumes the worst: every gate is shut, no robot comes, and the crates can be anywhere.
import { maze } from '../../../src/games/maze/rules/game.ts';
import { kindsOnMap } from '../../../src/games/maze/rules/pieces/kinds.ts';

/** Ends the level or a life; cannot be passed; may hold the player or a crate. */
type Ground = 'end' | 'solid' | 'floor';

const STRIDE = 100;
const STEPS = [1, -1, STRIDE, -STRIDE];

/** The room with its crates lifted out, and how many there were. */
function survey(file) {
  const level = maze.schema.parse(file);
  const traitsOf = Object.fromEntries(kindsOnMap(level).map((kind) => [kind.key, kind.traits]));
  const ground = new Map<number, Ground>();
  let crates = 0;
  level.map.forEach((row, y) =>
    Array.from(row as string).forEach((letter, x) => {
      const { solid, pushable, deadly, hp } = traitsOf[letter] ?? {};
      const lasts = solid && (!hp || level.rules.ammo !== undefined);
      if (lasts && pushable) crates++;
      if (letter !== '#' && !deadly)
        ground.set(y * STRIDE + x, lasts && !pushable ? 'solid' : 'floor');
    }),
  );
  return { ground, crates };
}

/** The squares that a shortest way to a wall, a pit or an exit needs free; nothing if there is none. */
function wayOut(ground: Map<number, Ground>, start: number, placed: number[]) {
  const queue = [{ at: start, crates: placed, needed: [] as number[] }];
  const seen = new Set<string>();
  for (const { at, crates, needed } of queue) {
    for (const step of STEPS) {
      const [next, beyond] = [at + step, at + 2 * step];
      if (!ground.has(next)) return needed;
      if (ground.get(next) === 'solid') continue;
      const pushes = crates.includes(next);
      if (pushes && (ground.get(beyond) !== 'floor' || crates.includes(beyond))) continue;
      const moved = crates.map((crate) => (crate === next ? beyond : crate));
      const key = `${next} ${moved.join()}`;
      if (!seen.has(key))
        queue.push({ at: next, crates: moved, needed: [...needed, pushes ? beyond : next] });
      seen.add(key);
    }
  }
  return undefined;
}

/** As `x,y`. Each way out is blocked in turn at each of its squares, until the crates run out. */
export function cagedSquares(file): string[] {
  const { ground, crates } = survey(file);
  const canCage = (start: number, placed: number[]): boolean => {
    const needed = wayOut(ground, start, placed);
    if (!needed || placed.length === crates) return !needed;
    const free = needed.filter((square) => square !== start && !placed.includes(square));
    return free.some((square) => canCage(start, [...placed, square]));
  };
  return [...ground.keys()]
    .filter((square) => ground.get(square) === 'floor' && canCage(square, []))
    .map((square) => `${square % STRIDE},${Math.floor(square / STRIDE)}`);
}
