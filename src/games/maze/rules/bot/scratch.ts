// A scratch world: what a player sees, rebuilt as a maze on which the real systems can run ahead.
import { add, forEachSquare } from '../../../../grid/bit-grid.ts';
import { positionOf } from '../../../../grid/position.ts';
import { distance, type Point } from '../../../../grid/square.ts';
import { copiedEntities, copyWorld, restoreCopy, type WorldCopy } from '../../../../kernel/copy.ts';
import { hasComponent, query } from '../../../../kernel/ecs.ts';
import { bySerial, entityCount, spawn } from '../../../../kernel/entities.ts';
import { playTick, systemsFor, type TickRules } from '../../../../kernel/tick.ts';
import type { Dice } from '../chance.ts';
import { spawnAt } from '../entities.ts';
import { WALL } from '../populate.ts';
import { playerOf, robotsOf } from '../queries.ts';
import { indexUpdates } from '../reindex.ts';
import { systems } from '../systems/list.ts';
import { beginTick, endTick } from '../turn.ts';
import { createMazeWorld, type MazeSystem, type MazeWorld } from '../world.ts';
import { OutcomeDice } from './outcomes.ts';
import { countRandomGuns, type Sight } from './sight.ts';

const INDEXES = { indexUpdates };

/** Dice that go along with the scratch world's own seed. */
const BY_SEED: Dice = {
  decide: (_chance, _place, rolled) => rolled,
  pick: (_chance, _places, rolled) => rolled,
};

/** A robot that stands for all that are out of sight, so that the room is not clear. It does nothing. */
const UNSEEN_ROBOT = { Position: {}, Piece: {}, Robot: {}, MoveChance: { chance: 0 } };
const FAR_AWAY = { x: 0, y: -1000 };

/** A state to play from, and how many guns that take part in the room's roll it leaves out. */
export interface Start {
  copy: WorldCopy;
  unseenGuns: number;
}

/** How to go through the outcomes of a turn. */
export interface Trial {
  /** Decides the rolls that do not matter. It has nothing to do with the game's seed. */
  seed: number;
  /** By default only the rolls of things beside the player matter. */
  matters?: (place: Point) => boolean;
  /** Called with the world as it is after each outcome without a hit. Returning true ends the trial. */
  onSafe?(): boolean;
  /** The trial ends once the chance is known to be at least this. */
  enough?: number;
  /** The trial is given up once it must play more outcomes than this, or do more `Scratch.work`. */
  mostOutcomes?: number;
  mostWork?: number;
}

export class Scratch {
  readonly world: MazeWorld;
  readonly rules: TickRules<MazeWorld>;
  /** What it was made for, to tell whether it suits another sight. */
  readonly #shape: string;
  #unseenGuns = 0;
  /** What its turns have cost so far: the things in each, and the reactions. */
  work = 0;

  /** An empty world for the sight's level and size of window. */
  constructor(sight: Sight) {
    const { level, levelNumber, window } = sight;
    const size = { width: window.width, height: window.height };
    this.world = createMazeWorld({ level, stage: { number: levelNumber }, seed: 0 }, size);
    this.world.traits = sight.traits;
    this.rules = this.rulesWithout([]);
    this.#shape = shapeOf(sight);
    // The grid of walls is filled in for each sight. One entity gives them all their traits.
    spawn(this.world, WALL);
  }

  /** A scratch world that holds `sight`: `old` if that suits it, or else a new one. */
  static holding(sight: Sight, old?: Scratch): Scratch {
    const scratch = old && old.#shape === shapeOf(sight) ? old : new Scratch(sight);
    scratch.#copyWalls(sight);
    scratch.restore(sight.things);
    scratch.world.dice = BY_SEED;
    scratch.#unseenGuns = sight.unseenGuns;
    if (robotsOf(scratch.world).length === 0 && sight.robotCount > 0)
      spawnAt(scratch.world, UNSEEN_ROBOT, FAR_AWAY);
    return scratch;
  }

  /** The player's square. */
  get player(): Point {
    return positionOf(this.world, playerOf(this.world));
  }

  /** Whether anything in it has reactions, which can act from any distance. */
  get hasReactions(): boolean {
    return this.world.traits.on && query(this.world, [this.world.components.Reacts]).length > 0;
  }

  /** The level's rules with some systems left out. */
  rulesWithout(left: readonly MazeSystem[]): TickRules<MazeWorld> {
    const kept = systems.filter((system) => !left.includes(system));
    return { beginTick, endTick, systems: systemsFor(kept, this.world) };
  }

  /** The walls stay: a copy holds no scenery. */
  restore(copy: WorldCopy): void {
    restoreCopy(INDEXES, this.world, copy);
  }

  /** The world as a start, without the robots, shots and pieces that are not `wanted`. One robot always stays. */
  start(wanted: (eid: number) => boolean = () => true): Start {
    const { world } = this;
    const { Piece, Shot } = world.components;
    const robots = robotsOf(world);
    const spared = robots.some(wanted) ? undefined : bySerial(world, robots)[0];
    const kept: number[] = [];
    const dropped: number[] = [];
    for (const eid of copiedEntities(world)) {
      const mayGo = hasComponent(world, eid, Piece) || hasComponent(world, eid, Shot);
      const stays = !mayGo || eid === spared || wanted(eid);
      (stays ? kept : dropped).push(eid);
    }
    const unseenGuns = this.#unseenGuns + countRandomGuns(world, dropped);
    return { copy: copyWorld(world, kept), unseenGuns };
  }

  /** Plays `move` on the world as it stands, by `rules`. Returns false, mid-turn, if the player is hit. */
  play(move: string, rules = this.rules): boolean {
    const isSafe = playTick(rules, this.world, move, 'player-hit');
    this.work += entityCount(this.world) + 4 * this.world.turn.reacted;
    return isSafe;
  }

  /** The chance that `move` from `start` gets the player hit; NaN if it has too many outcomes. */
  hitChance(start: Start, move: string, trial: Trial): number {
    const { enough = Infinity, mostOutcomes = Infinity, mostWork = Infinity } = trial;
    const lastWork = this.work + mostWork;
    this.#unseenGuns = start.unseenGuns;
    const dice = this.#rollWith(trial);
    const weights = { safe: 0, hit: 0 };
    for (let played = 1; played <= mostOutcomes && this.work < lastWork; played++) {
      this.restore(start.copy);
      const isSafe = this.play(move);
      weights[isSafe ? 'safe' : 'hit'] += dice.weight;
      if (weights.hit >= enough && !isSafe) return weights.hit;
      if ((isSafe && trial.onSafe?.()) || !dice.next()) return weights.hit && 1 - weights.safe;
    }
    return NaN;
  }

  /** From here on the dice decide the rolls that matter, and the trial's seed the rest. */
  #rollWith({ seed, matters }: Trial): OutcomeDice {
    /** Whether `place` is the player's square, or beside it. */
    const isBeside = (place: Point): boolean => distance(place, this.player) <= 1;
    const dice = new OutcomeDice(matters ?? isBeside, this.#unseenGuns, seed);
    const world: { seed: number; dice: unknown } = this.world;
    world.seed = seed | 0;
    world.dice = dice;
    return dice;
  }

  /** Fills the grid of walls from the sight's window. */
  #copyWalls({ walls, window }: Sight): void {
    const own = this.world.walls;
    own.words.fill(0);
    for (let y = 0; y < window.height; y++) {
      const first = (window.y + y) * walls.width + window.x;
      forEachSquare(
        walls,
        (square) => add(own, y * own.width + square - first),
        first,
        first + own.width,
      );
    }
  }
}

/** All of a sight that a scratch world is made for, as text. */
function shapeOf({ level, levelNumber, traits, window }: Sight): string {
  return JSON.stringify([level, levelNumber, traits, window.width, window.height]);
}
