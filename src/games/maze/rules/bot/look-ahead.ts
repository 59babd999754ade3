// The risk of a move over the next few turns, if the player then plays as safely as they can.
import { hasPoint } from '../../../../grid/bit-grid.ts';
import { positionOf } from '../../../../grid/position.ts';
import { distance, squaresAround } from '../../../../grid/square.ts';
import { copiedEntities } from '../../../../kernel/copy.ts';
import { hasComponent, query } from '../../../../kernel/ecs.ts';
import { mix } from '../../../../kernel/random.ts';
import { BY_PLAYER } from '../components.ts';
import { happened } from '../events.ts';
import { robotsOf } from '../queries.ts';
import { turnMoves } from '../moves.ts';
import type { Move } from '../turn.ts';
import { USE } from '../upgrades/list.ts';
import { danger } from './danger.ts';
import type { Scratch, Start } from './scratch.ts';
import { hasPieces, type Sight } from './sight.ts';

/** How many futures are played for a move, by how many turns ahead it is. */
const SAMPLES = [6, 1];
/** A hit that is a turn further off counts for this share: there may be a way out that was not seen. */
const DISCOUNT = 0.9;
/** A future or a reply with no more risk than this is not looked into further. */
const SLIGHT_RISK = 0.003;
/** The risk of wrapping into what has not been looked at. */
const WRAP_RISK = 0.03;
/** Robots farther off than this cannot touch the player within the turns that are played ahead. */
export const REACH = 8;
const BLAST_MARGIN = 1;
/** A piece can act from any distance, so on a board with no more than this the first turn is played with all. */
const FEW_ENTITIES = 200;
/** The moves to try for safety. Firing is most often safe, and seldom less so than waiting. */
const ESCAPES: readonly Move[] = ['fire', 'up', 'down', 'left', 'right'];
/** Among pieces a shot can come back or set something off, and with limited ammo it is the last resort. */
const ESCAPES_AMONG_PIECES: readonly Move[] = [...ESCAPES, 'wait'];
const ESCAPES_SAVING_AMMO: readonly Move[] = ['wait', 'up', 'down', 'left', 'right', 'fire'];

/** One way that a turn can end without a hit. With no `start`, its `risk` is all that there is to know. */
interface Future {
  start?: Start;
  risk: number;
}

/** A move to try from a state that is `depth` turns ahead. */
interface Attempt {
  start: Start;
  move: string;
  depth: number;
}

export class LookAhead {
  readonly #scratch: Scratch;
  readonly #sight: Sight;
  readonly #start: Start;
  readonly #hasPieces: boolean;
  /** Reactions can bring danger from anywhere, so on a small board with any, nothing is left out. */
  readonly #keepsAll: boolean;
  /** The moves worth trying for safety, the likeliest first. */
  readonly escapes: readonly string[];

  /** The scratch world must hold the sight. It is changed by every question asked here. */
  constructor(scratch: Scratch, sight: Sight) {
    this.#scratch = scratch;
    this.#sight = sight;
    this.#hasPieces = hasPieces(sight);
    const isSmall = this.#hasPieces && copiedEntities(scratch.world).length <= FEW_ENTITIES;
    this.#keepsAll = isSmall && scratch.hasReactions;
    this.#start = isSmall ? scratch.start() : scratch.start(this.#within(REACH));
    if (sight.level.rules.ammo !== undefined) this.escapes = ESCAPES_SAVING_AMMO;
    else this.escapes = this.#hasPieces ? ESCAPES_AMONG_PIECES : ESCAPES;
    if (turnMoves(sight.level).includes(USE)) this.escapes = [USE, ...this.escapes];
  }

  /**
   * The risk, from 0 to 1, that `move` leads to a hit, over futures fixed by `luck`. Every move is tried
   * on the same luck, so that few are enough to compare them. It stops once the risk is at least `enough`.
   */
  riskOf(move: string, luck: number, enough = 1): number {
    return this.#risk({ start: this.#start, move, depth: 0 }, luck, enough);
  }

  /** The exact chance of a hit in this turn, plus the mean risk of the sampled futures. */
  #risk(attempt: Attempt, luck: number, enough: number): number {
    const { start, move, depth } = attempt;
    if (depth === SAMPLES.length)
      return this.#scratch.hitChance(start, move, { seed: luck, enough });
    const first = this.#play(attempt, mix(luck), enough);
    const weight = ((1 - first.hit) * DISCOUNT) / SAMPLES[depth];
    let risk = first.hit;
    for (let sample = 0; sample < SAMPLES[depth] && risk < enough; sample++) {
      const seed = mix(luck) + sample;
      const { future } = sample === 0 ? first : this.#play(attempt, seed);
      risk += weight * (future ? this.#riskIn(future, seed, depth + 1) : 1);
    }
    return risk;
  }

  /** Finds a future without a hit; and, given what is `enough` to know, the chance of a hit. */
  #play(
    { start, move, depth }: Attempt,
    seed: number,
    enough?: number,
  ): { hit: number; future?: Future } {
    let future: Future | undefined;
    /** Keeps the first outcome without a hit. */
    const onSafe = (): boolean => {
      future ??= this.#futureNow(depth + 1);
      return enough === undefined;
    };
    const hit = this.#scratch.hitChance(start, move, { seed, onSafe, enough });
    return { hit, future };
  }

  /** A test for the entities within `reach` of the player, or a little more where there may be blasts. */
  #within(reach: number): (eid: number) => boolean {
    const { world, player } = this.#scratch;
    const most = this.#hasPieces ? reach + BLAST_MARGIN : reach;
    return (eid) => this.#keepsAll || distance(positionOf(world, eid), player) <= most;
  }

  /** The scratch world as it stands. It gets a start only if it is worth playing on from. */
  #futureNow(depth: number): Future {
    const { world, player } = this.#scratch;
    if (world.status !== 'playing') return { risk: 0 };
    if (happened(world, 'wrapped')) return { risk: this.#wrapRisk() };
    const isLast = depth === SAMPLES.length;
    const isNear = this.#within(isLast ? 2 : REACH - 2 * depth);
    const risk = danger(world, player);
    const robotsMatter = !isLast && risk >= SLIGHT_RISK && robotsOf(world).some(isNear);
    if (!robotsMatter && !this.#keepsAll && !this.#isAnyFlying(isNear)) return { risk };
    return { risk: isLast ? risk : 0, start: this.#scratch.start(isNear) };
  }

  /** Whether something near is flying that could hit. The player's own shot needs a piece for that. */
  #isAnyFlying(isNear: (eid: number) => boolean): boolean {
    const { world } = this.#scratch;
    const { Shot, Flying } = world.components;
    /** Whether the entity is a shot that the player fired. */
    const isOwn = (eid: number): boolean =>
      hasComponent(world, eid, Shot) && Shot.owner[eid] === BY_PLAYER;
    return query(world, [Flying]).some((eid) => isNear(eid) && (this.#hasPieces || !isOwn(eid)));
  }

  /** The risk of having wrapped to where the scratch world's player is. */
  #wrapRisk(): number {
    const { robots, window } = this.#sight;
    const { x, y } = this.#scratch.player;
    const around = [...squaresAround(robots, { x: x + window.x, y: y + window.y }, 1)];
    return WRAP_RISK * (1 + 4 * around.filter((point) => hasPoint(robots, point)).length);
  }

  /** Assumes that the player then finds the safest move. */
  #riskIn({ start, risk }: Future, luck: number, depth: number): number {
    if (!start) return risk;
    let least = 1;
    for (const move of this.escapes) {
      least = Math.min(least, this.#risk({ start, move, depth }, luck, least));
      if (least <= SLIGHT_RISK) break;
    }
    return least + risk;
  }
}
