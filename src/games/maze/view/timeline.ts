// The last turn laid out in time, round after round: when each thing moves, and when each event is seen and heard.
import type { Point } from '../../../grid/square.ts';
import { cuesOf, eventsOf, type Cue, type MazeEvent } from '../rules/events.ts';
import { ACTIONS } from '../rules/reactions/actions/list.ts';
import { legsOf, type Leg } from '../rules/trail.ts';
import type { MazeWorld } from '../rules/world.ts';

/** The seconds that the turn's own steps take; a later round in which something moves; and any other. */
export const GLIDE_SECONDS = 0.1;
const MOVING_SECONDS = 0.08;
const STILL_SECONDS = 0.04;
/** The rounds of reactions are hurried so as to take no longer than this, together. */
const MOST_SECONDS = 1.2;

/** These happen as their round begins. Any other comes of a meeting, once the round's moves are over. */
const AT_START = new Set(['piece-pushed', 'fired', 'blocked', 'out-of-ammo', 'reacted']);
for (const { event } of ACTIONS) if (event) AT_START.add(event);

/** An event or a cue, with its round and its time in seconds from the turn's start. */
export interface Moment<What> {
  what: What;
  round: number;
  time: number;
}

/** Where a thing is as a round begins and as it ends. */
export interface Stretch {
  from: Point;
  to: Point;
  /** Its move in that round, if it makes one. */
  leg?: Leg;
}

type Change = MazeEvent & { type: 'piece-changed' | 'piece-spawned' };

export class Timeline {
  /** The turn's moves but for wrapping and reappearing, which have no path. */
  readonly legs: readonly Leg[];
  readonly #world: MazeWorld;
  readonly #legsById = new Map<number, Leg[]>();
  readonly #changesById = new Map<number, Moment<Change>[]>();
  /** By round, the index of its first event. */
  readonly #firstEvents = [0];
  /** By round, the time that it ends. */
  readonly #ends = [GLIDE_SECONDS];

  /** Use it only until the world's next change. */
  constructor(world: MazeWorld) {
    this.#world = world;
    this.legs = legsOf(world).filter(({ how }) => how !== 'place');
    for (const leg of this.legs) this.#legsById.set(leg.id, [...this.legsOf(leg.id), { ...leg }]);
    for (const cue of cuesOf(world))
      if (cue.type === 'reacted') this.#firstEvents[cue.round] ??= cue.firstEvent;
    this.#timeRounds();
    if (world.traits.on) this.#noteChanges();
  }

  /** Files the turn's changes of kind and appearances under their pieces. */
  #noteChanges(): void {
    const changes = this.events(({ type }) => type === 'piece-changed' || type === 'piece-spawned');
    for (const change of changes as Moment<Change>[])
      this.#changesById.set(change.what.id, [
        ...(this.#changesById.get(change.what.id) ?? []),
        change,
      ]);
  }

  /** Works out when each round of reactions ends. */
  #timeRounds(): void {
    const moving = new Set(this.legs.map(({ round }) => round));
    const lengths = Array.from(this.#firstEvents, (_, round) =>
      moving.has(round) ? MOVING_SECONDS : STILL_SECONDS,
    ).slice(1);
    const pace = Math.min(1, MOST_SECONDS / lengths.reduce((sum, length) => sum + length, 0));
    for (const length of lengths) this.#ends.push(this.seconds + length * pace);
  }

  /** How long the whole turn takes. */
  get seconds(): number {
    return this.#ends.at(-1)!;
  }

  /** The time that a round begins. */
  startOf(round: number): number {
    return round === 0 ? 0 : (this.#ends[round - 1] ?? this.seconds);
  }

  /** The round at a time, and the share of it that has passed. Nothing once the turn is over. */
  at(time: number): { round: number; share: number } | undefined {
    const round = this.#ends.findIndex((end) => time < end);
    if (round < 0) return undefined;
    const start = this.startOf(round);
    return { round, share: (time - start) / (this.#ends[round] - start) };
  }

  /** The moves of the thing with this serial number, in order. */
  legsOf(id: number): readonly Leg[] {
    return this.#legsById.get(id) ?? [];
  }

  /** Nothing for a thing that has no trail. One that teleports is at its goal from the round's start. */
  stretch(id: number, round: number): Stretch | undefined {
    const legs = this.legsOf(id);
    if (legs.length === 0) return undefined;
    const last = legs.findLast((leg) => leg.round <= round);
    const { fromX, fromY } = legs.find((leg) => leg.round === round) ?? legs[0];
    const start = { x: fromX, y: fromY };
    const to = last ? { x: last.x, y: last.y } : start;
    if (last?.round !== round) return { from: to, to };
    return { from: last.how === 'teleport' ? to : start, to, leg: last };
  }

  /** The first time after this round that a piece appears or becomes another, if there is one. */
  nextChange(id: number, round: number): Change | undefined {
    return this.#changesById.get(id)?.find((change) => change.round > round)?.what;
  }

  /** The turn's events that are wanted, in order. */
  events(wanted: (event: MazeEvent) => boolean = () => true): Moment<MazeEvent>[] {
    const moments: Moment<MazeEvent>[] = [];
    let round = 0;
    eventsOf(this.#world).forEach((event, index) => {
      while (this.#firstEvents[round + 1] <= index) round++;
      if (wanted(event)) moments.push(this.#moment(event, round));
    });
    return moments;
  }

  /** The turn's cues, in order. */
  cues(): Moment<Cue>[] {
    let round = 0;
    return cuesOf(this.#world).map((cue) => {
      if (cue.type === 'reacted') round = cue.round;
      return this.#moment(cue, round);
    });
  }

  /** Gives an event or a cue its time. */
  #moment<What extends { type: string }>(what: What, round: number): Moment<What> {
    return { what, round, time: this.startOf(AT_START.has(what.type) ? round : round + 1) };
  }
}
