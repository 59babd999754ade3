// The memory that a world shares with the WebAssembly loops. The world's own Position, Step and grid
// of robots move into it, so the loops write the real components and nothing is copied in a turn.
import type { MazeWorld } from '../world.ts';
import { STEPS_WASM } from './steps.wasm.ts';

/** What assembly/steps.ts exports. */
interface Loops {
  aim(x: number, y: number, coinKey: number, coinLimit: number): void;
  sense(key: number): void;
  stepUncontested(rows: number, key: number, limit: number, margin: number): void;
  stepContested(direction: number): void;
  freeLeftSquares(): void;
  readonly waitingCount: { value: number };
  readonly crashedCount: { value: number };
}

/** By entity id: the fields of Position and Step. */
const STORES = ['x', 'y', 'steps'] as const;
/** By square, one bit each. */
const GRIDS = ['robots', 'careful', 'crashSites'] as const;
/** The crowd's rows; then, from a pass, the squares left, the robots that wait and the rows that hit a wall. */
const LISTS = ['ids', 'squares', 'left', 'waiting', 'crashed'] as const;

/** Each robot's chance to notice a wall, by entity id; and for each direction, the rows that want it and their count. */
type Others = 'senses' | 'contested' | 'contestedCounts';

type Name = (typeof STORES | typeof GRIDS | typeof LISTS)[number] | Others;
type Arrays = Readonly<Record<Name, Int32Array<ArrayBuffer>>>;
export type Arena = Arrays & { readonly loops: Loops };

const PAGE_BYTES = 65_536;

/** The loops read rows this many at a time, so they may look this far past the last. */
export const ROW_GROUP = 64;

let compiled: WebAssembly.Module | undefined;

/** An array of each length, one after another in a new memory. */
function allocate(lengths: [Name, number][]): { memory: WebAssembly.Memory; arrays: Arrays } {
  const bytes = lengths.reduce((sum, [, length]) => sum + 4 * length, 0);
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
  let used = 0;
  const entries = lengths.map(([name, length]) => {
    const array = new Int32Array(memory.buffer, used, length);
    used += array.byteLength;
    return [name, array];
  });
  return { memory, arrays: Object.fromEntries(entries) as Arrays };
}

/** The length of each array, in 32-bit numbers. `senses` comes first, since its floats must be aligned. */
function lengthsFor(capacity: number, words: number): [Name, number][] {
  return [
    ['senses', 2 * capacity],
    ...[...STORES, ...LISTS].map((name): [Name, number] => [name, capacity + ROW_GROUP]),
    ...GRIDS.map((name): [Name, number] => [name, words]),
    ['contested', 4 * capacity],
    ['contestedCounts', 5],
  ];
}

/** The module is compiled once, and each arena is an instance. Throws where WebAssembly cannot run. */
function createArena({ width, height, serial, robots }: MazeWorld): Arena {
  compiled ??= new WebAssembly.Module(Uint8Array.from(atob(STEPS_WASM), (c) => c.charCodeAt(0)));
  const { memory, arrays } = allocate(lengthsFor(serial.length, robots.words.length));
  const starts = Object.entries(arrays).map(([name, { byteOffset }]) => [name, byteOffset]);
  const sizes = { capacity: serial.length, width, height };
  const steps = { ...(Object.fromEntries(starts) as Record<Name, number>), ...sizes };
  const { exports } = new WebAssembly.Instance(compiled, { env: { memory }, steps });
  return { ...arrays, loops: exports as unknown as Loops };
}

/** Copies the values over, and returns the array that got them. */
function filled<Target extends Int32Array | Uint8Array>(target: Target, source: Target): Target {
  target.set(source);
  return target;
}

/** False once the stores have grown, since that replaces their arrays. */
export function holdsStores(arena: Arena, world: MazeWorld): boolean {
  return world.components.Position.x.buffer === arena.x.buffer;
}

/** Moves the arrays that the loops write into a new arena. */
export function moveIntoArena(world: MazeWorld): Arena {
  const { Position, Step } = world.components;
  const capacity = world.serial.length;
  const arena = createArena(world);
  const steps = new Uint8Array(arena.steps.buffer, arena.steps.byteOffset, capacity);
  Position.x = filled<Int32Array>(arena.x.subarray(0, capacity), Position.x);
  Position.y = filled<Int32Array>(arena.y.subarray(0, capacity), Position.y);
  Step.direction = filled<Uint8Array>(steps, Step.direction);
  world.columns.length = 0;
  world.robots = { ...world.robots, words: filled<Int32Array>(arena.robots, world.robots.words) };
  return arena;
}
