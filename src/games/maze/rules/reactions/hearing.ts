// Who hears what, as a round begins. It starts from what has happened, so idle pieces cost nothing.
import { STILL } from '../../../../grid/direction.ts';
import { query } from '../../../../kernel/ecs.ts';
import { groupOf, watchedSquares } from '../board.ts';
import { isAlive } from '../entities.ts';
import { hears, moverSortOf, playerOf, squareFor, squareOf, thingsOn } from '../queries.ts';
import { MOVERS, type Leg } from '../trail.ts';
import type { MazeWorld } from '../world.ts';
import {
  actorFor,
  moverAtRest,
  type Actor,
  type Heard,
  type Mover,
  type Trigger,
} from './triggers.ts';

/** The pieces that have heard something so far. */
class Audience {
  readonly world: MazeWorld;
  readonly actors: Actor[] = [];
  readonly broadcasts = new Set<string>();
  readonly #byEntity = new Map<number, Actor>();

  /** Nobody has heard anything yet. */
  constructor(world: MazeWorld) {
    this.world = world;
  }

  /** Tells a piece, if it has a reaction for that. A player who has been hit causes only `leave`. */
  tell(eid: number, when: string, mover?: Mover): void {
    const { world } = this;
    if (!hears(world, eid, when)) return;
    if (mover?.sort === 'player' && world.turn.isHit && when !== 'leave') return;
    let actor = this.#byEntity.get(eid);
    if (!actor) {
      this.#byEntity.set(eid, (actor = actorFor(world, eid)));
      this.actors.push(actor);
    }
    actor.heard.push({ when, mover });
  }

  /** Tells every piece on a square. */
  tellSquare(square: number, when: string, mover?: Mover): void {
    const { first, next } = this.world.board;
    for (let eid = first[square]; eid !== 0; eid = next[eid]) this.tell(eid, when, mover);
  }
}

/** `leave` for any move but wrapping and reappearing; `enter` for a step, if the mover is still there. */
function tellOfLeg(audience: Audience, leg: Leg): void {
  const { world } = audience;
  const { eid, id, sort, kind, direction, how } = leg;
  if (sort === 'flying' || how === 'place') return;
  const mover = { eid, id, sort, kind, from: squareFor(world, leg.fromX, leg.fromY), direction };
  const to = squareFor(world, leg.x, leg.y);
  audience.tellSquare(mover.from, 'leave', mover);
  const isThere = isAlive(world, mover) && squareOf(world, eid) === to;
  if (how !== 'teleport' && isThere) audience.tellSquare(to, 'enter', mover);
}

/** `stand`, for each mover that is on a piece which hears that. */
function tellOfStanding(audience: Audience): void {
  const { world } = audience;
  const player = playerOf(world);
  audience.tellSquare(squareOf(world, player), 'stand', moverAtRest(world, player, STILL));
  for (const square of watchedSquares(world)) {
    for (const eid of thingsOn(world, square)) {
      if (eid === player || !moverSortOf(world, eid)) continue;
      audience.tellSquare(square, 'stand', moverAtRest(world, eid, STILL));
    }
  }
}

/** Counts the turn on every timer, and tells the pieces whose wait is over. */
function tellOfTurn(audience: Audience): void {
  const { Timer } = audience.world.components;
  for (const eid of query(audience.world, [Timer])) {
    if (++Timer.waited[eid] < Timer.every[eid]) continue;
    Timer.waited[eid] = 0;
    audience.tell(eid, 'turn');
  }
}

/** A piece that has vanished hears only of its own end, and a mover that has gone has bumped nothing. */
function tellOf(audience: Audience, trigger: Trigger): void {
  const { world, broadcasts } = audience;
  if ('destroyed' in trigger) audience.actors.push(trigger.destroyed);
  else if ('piece' in trigger) {
    const { piece, when, mover } = trigger;
    const isThere = !mover || (isAlive(world, mover) && squareOf(world, mover.eid) === mover.from);
    if (isThere && isAlive(world, piece)) audience.tell(piece.eid, when, mover);
  } else if (trigger.square !== undefined) audience.tellSquare(trigger.square, trigger.signal);
  else if (!broadcasts.has(trigger.signal)) {
    broadcasts.add(trigger.signal);
    for (const eid of groupOf(world, trigger.signal)) audience.tell(eid, trigger.signal);
  }
}

/** The player comes first, then robots, then pieces: each by the square that it came from, and by letter. */
function compareMovers(
  { legend: { kinds } }: MazeWorld,
  { mover: a }: Heard,
  { mover: b }: Heard,
): number {
  if (!a || !b) return Number(!b) - Number(!a);
  if (a.sort !== b.sort) return MOVERS.indexOf(a.sort) - MOVERS.indexOf(b.sort);
  if (a.sort === 'player') return 0;
  return a.from - b.from || kinds[a.kind].rank - kinds[b.kind].rank;
}

/** Reading order; then by letter, and the destroyed first. */
function compareActors(a: Actor, b: Actor): number {
  return a.square - b.square || a.kind.rank - b.kind.rank || Number(b.isGone) - Number(a.isGone);
}

/** The pieces that react in the next round, in their order. It uses up the turn's triggers. */
export function actorsOfRound(world: MazeWorld): Actor[] {
  const { turn, trail } = world;
  const audience = new Audience(world);
  for (let i = trail.roundStart; i < trail.count; i++) tellOfLeg(audience, trail.legs[i]);
  for (const trigger of turn.triggers.splice(0)) tellOf(audience, trigger);
  if (turn.round === 0) {
    tellOfStanding(audience);
    tellOfTurn(audience);
  }
  for (const { heard } of audience.actors)
    if (heard.length > 1) heard.sort((a, b) => compareMovers(world, a, b));
  return audience.actors.sort(compareActors);
}
