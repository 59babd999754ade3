// The maze's part in a playtest: a careless player, and where lives are lost.
import { toRows } from '../../../../grid/bit-grid.ts';
import { directionNamed } from '../../../../grid/direction.ts';
import { clampToBoard, neighbour } from '../../../../grid/square.ts';
import type { Bot, Death, Playtesting } from '../../../../kernel/game.ts';
import { mix, roll } from '../../../../kernel/random.ts';
import { cuesOf } from '../events.ts';
import { hasAt } from '../queries.ts';
import { MOVES, type Move } from '../turn.ts';
import type { MazeWorld } from '../world.ts';
import { randomChoice, seesChoice } from './choosing.ts';
import { Intent } from './intent.ts';
import { Scratch } from './scratch.ts';
import { see, type Sight } from './sight.ts';
import { isTactical, Tactician } from './tactician.ts';

/** The share of the careless player's moves that are made at random, and of dangers that it notices. */
const SLIPS = 0.1;
const ATTENTION = 0.75;

/** Any move but a step into a wall or a pit, by `rolled`, from 0 up to 1. */
function randomMove({ world, player }: Scratch, rolled: number): Move {
  const open = MOVES.filter(
    (move) => !hasAt(world, neighbour(player, directionNamed(move)), world.components.Deadly),
  );
  return open[Math.floor(rolled * open.length)] ?? 'wait';
}

/** The move least likely to be hit in this very turn; `wanted` if none is better. */
function dodge(scratch: Scratch, wanted: string): string {
  const start = scratch.start();
  if (scratch.hitChance(start, wanted, { seed: 0 }) === 0) return wanted;
  const moves = [wanted, ...MOVES];
  const chances = moves.map((move) => scratch.hitChance(start, move, { seed: 0 }));
  return moves[chances.indexOf(Math.min(...chances))];
}

/** Wants what the bot wants, but never thinks past this turn, and does not always look. */
class CarelessPlayer {
  readonly #luck: number;
  readonly #intent = new Intent();
  readonly #tactician = new Tactician({ depth: 1, width: 1 });
  #scratch?: Scratch;
  #throws = 0;

  /** Its slips are drawn from `luck`. */
  constructor(luck: number) {
    this.#luck = luck;
  }

  /** The next move. */
  choose(sight: Sight): string {
    if (seesChoice(sight)) return randomChoice(sight, () => this.#roll());
    const scratch = (this.#scratch = Scratch.holding(sight, this.#scratch));
    const wanted = this.#roll() < SLIPS ? randomMove(scratch, this.#roll()) : this.#wish(sight);
    return this.#roll() < ATTENTION ? dodge(scratch, wanted) : wanted;
  }

  /** The move that makes progress. */
  #wish(sight: Sight): string {
    if (isTactical(sight)) return this.#tactician.choose(sight);
    return this.#intent.next(sight, this.#scratch!);
  }

  /** The player's next roll, from 0 up to 1. */
  #roll(): number {
    return roll(mix(this.#luck), mix(++this.#throws));
  }
}

const careless: Bot<MazeWorld, Sight> = {
  see: (world) => see(world),
  create: (luck = 0) => new CarelessPlayer(luck),
};

/** The life lost in this turn, if one was. A place halfway or off the board is rounded onto it. */
function death(world: MazeWorld): Death | undefined {
  const hit = cuesOf(world).find((cue) => cue.type === 'hit');
  if (!hit) return undefined;
  return {
    cause: hit.cause,
    ...clampToBoard(world, { x: Math.round(hit.x), y: Math.round(hit.y) }),
  };
}

export const playtesting: Playtesting<MazeWorld> = {
  careless,
  mostTicks: 2000,
  death,
  board: (world) => toRows(world.walls, '#', '.'),
};
