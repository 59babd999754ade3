// The bot for rooms with upgrades and no chance: a narrow search over the real systems, a few turns deep.
import { DIRECTION_NAMES } from '../../../../grid/direction.ts';
import { copyWorld, type WorldCopy } from '../../../../kernel/copy.ts';
import { turnMoves } from '../moves.ts';
import { ammoOf } from '../progress.ts';
import { playerOf, robotsOf, squareOf } from '../queries.ts';
import { GIVE_UP } from '../systems/input.ts';
import { toughnessOf } from '../toughness.ts';
import { USE } from '../upgrades/list.ts';
import type { MazeWorld } from '../world.ts';
import { stepsToRobots, valueOf } from './position-value.ts';
import { Scratch } from './scratch.ts';
import { seesEverything, type Sight } from './sight.ts';

/** How many turns it looks ahead, and how many lines of play it keeps after each. */
interface Effort {
  depth: number;
  width: number;
}

/** It usually looks two turns ahead. When stuck it searches far, and keeps to the plan that it finds. */
const USUAL: Effort = { depth: 2, width: 2 };
const STUCK: Effort = { depth: 16, width: 40 };
const PATIENCE = 12;
/** The last moves of a plan may lead into a trap that lies just past its end. */
const UNTRUSTED = 3;
/** After this many turns with no progress it gives up a life, so that every run ends. */
const MOST_IDLE_TURNS = 80;
/** On a board with more squares, the general bot plays. */
const MOST_SQUARES = 1024;
/** What a clear room is worth, and what each earlier visit to a square costs. That breaks a stand-off. */
const WON = 10_000;
const VISIT_COST = 3;

/** Some turns of play in which nothing hits the player, and where they end. */
interface Line {
  moves: string[];
  copy: WorldCopy;
  /** The sum of its positions' values, so that a gain counts for more the sooner it comes. */
  value: number;
  isWon: boolean;
  /** The player's square and facing, as one number. */
  pose: number;
}

/** Whether the tactician can play this room: it is small, has upgrades, and its rules roll nothing. */
export function isTactical(sight: Sight): boolean {
  const { upgrades, rules } = sight.level;
  const isCertain = rules.moveChance === 1 && rules.shootChance === 0 && rules.ties !== 'random';
  const isSmall = seesEverything(sight) && sight.walls.width * sight.walls.height <= MOST_SQUARES;
  const isFight = rules.goal === 'clear' && sight.robotCount > 0;
  return upgrades !== undefined && isCertain && isSmall && isFight;
}

/** Whether a move would be only a wait: a shot with no ammo, or an ability that is cooling down. */
function isIdle(world: MazeWorld, move: string): boolean {
  if (move === 'fire') return ammoOf(world) === 0;
  return move === USE && world.components.Cooldown.turns[playerOf(world)] > 0;
}

/** The best lines, best first. Of those that end in one pose it keeps one, so that they differ. */
function bestOf(lines: Line[], count: number): Line[] {
  const poses = new Set<number>();
  lines.sort((a, b) => b.value - a.value);
  return lines.filter(({ pose }) => !poses.has(pose) && poses.add(pose)).slice(0, count);
}

export class Tactician {
  readonly #effort?: Effort;
  /** The moves of the plan that it keeps to, from the one last made; and the tick that it led to. */
  #plan = { moves: [] as string[], tick: 0 };
  #scratch?: Scratch;
  #steps: Uint8Array = new Uint8Array();
  /** Since the robots were last at their weakest: the turns, and how often the player has stood on each square. */
  #idleTurns = 0;
  readonly #visits = new Map<number, number>();
  #toughness = 0;

  /** With an `effort`, it never thinks harder than that. */
  constructor(effort?: Effort) {
    this.#effort = effort;
  }

  /** The next move. */
  choose(sight: Sight): string {
    const scratch = this.#look(sight);
    const { tick, input } = sight.things;
    const [last, ...rest] = this.#plan.moves;
    const isOnPlan = rest.length > UNTRUSTED && this.#plan.tick === tick && last === input;
    const isStuck = this.#idleTurns >= PATIENCE && !this.#effort;
    if (this.#idleTurns > MOST_IDLE_TURNS) return GIVE_UP;
    const moves = isOnPlan
      ? rest
      : this.#search(scratch, sight, isStuck ? STUCK : (this.#effort ?? USUAL));
    this.#plan = { moves: isStuck ? moves : [], tick: tick + 1 };
    return moves[0] ?? 'fire';
  }

  /** The moves of the best line. If every line is hit, they are those of the line that lasts longest. */
  #search(scratch: Scratch, sight: Sight, { depth, width }: Effort): string[] {
    let lines: Line[] = [{ moves: [], copy: sight.things, value: 0, isWon: false, pose: 0 }];
    for (let turn = 0; turn < depth && !lines[0].isWon; turn++) {
      const longer = lines.flatMap((line) =>
        turnMoves(sight.level).flatMap((move) => this.#extend(scratch, line, move) ?? []),
      );
      if (longer.length === 0) break;
      lines = bestOf(longer, width);
    }
    return lines[0].moves;
  }

  /** Takes in a sight, and gives a scratch world that holds it. A new room counts as progress. */
  #look(sight: Sight): Scratch {
    const scratch = (this.#scratch = Scratch.holding(sight, this.#scratch));
    const { world } = scratch;
    const square = squareOf(world, playerOf(world));
    const isFresh =
      toughnessOf(world) < this.#toughness || world.tick === 0 || world.input === GIVE_UP;
    this.#idleTurns = isFresh ? 0 : this.#idleTurns + 1;
    if (isFresh) this.#visits.clear();
    if (isFresh || this.#toughness === 0) this.#toughness = toughnessOf(world);
    this.#visits.set(square, (this.#visits.get(square) ?? 0) + 1);
    this.#steps = stepsToRobots(world);
    return scratch;
  }

  /** The line with one more move; nothing if that is hit, or does nothing. */
  #extend(scratch: Scratch, line: Line, move: string): Line | undefined {
    const { world } = scratch;
    scratch.restore(line.copy);
    if (isIdle(world, move) || !scratch.play(move)) return undefined;
    const square = squareOf(world, playerOf(world));
    const pose = square * DIRECTION_NAMES.length + world.components.Player.facing[playerOf(world)];
    const isWon = robotsOf(world).length === 0;
    const boredom = VISIT_COST * (this.#visits.get(square) ?? 0);
    const value = line.value + (isWon ? WON : valueOf(world, this.#steps) - boredom);
    return { moves: [...line.moves, move], copy: copyWorld(world), value, isWon, pose };
  }
}
