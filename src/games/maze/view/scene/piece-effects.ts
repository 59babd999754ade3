// The effects that the events of traits and actions choose from, and the playing of them in the turn's order.
import { opposite, STILL } from '../../../../grid/direction.ts';
import { squaresTouching, type Point } from '../../../../grid/square.ts';
import { contains } from '../../../../platform/graphics/area.ts';
import { along, angleOf, middle } from '../../../../platform/graphics/squares.ts';
import { cuesOf, type MazeEvent } from '../../rules/events.ts';
import type { Kind } from '../../rules/pieces/kinds.ts';
import { signalsAwaited } from '../../rules/reactions/names.ts';
import type { Leg } from '../../rules/trail.ts';
import { startingAppearance } from '../pieces/appearance.ts';
import { EVENT_VIEWS } from '../pieces/aspects.ts';
import { bodyOf, type Body } from '../pieces/body.ts';
import { kindLookup } from '../pieces/kind-lookup.ts';
import { PIXEL, WHITE } from './art.ts';
import type { EffectContext, TurnContext } from './draw-context.ts';
import { pathOf } from './ghosts.ts';
import { squaresWith } from './wires.ts';

/** Past this many events in view in one turn, the rest are not animated. */
const MOST_ANIMATED = 80;
/** With more squares in view than this, a signal is not followed to the pieces that hear it. */
const MOST_SEARCHED = 1200;
const DUST = ['#8a84a8', '#c8c0d8'];
const FROST = ['#84d8ff', WHITE];

type PlacedEvent = MazeEvent & Point & { id?: number };

/** With an event, and the piece that it is about. */
interface PieceContext extends EffectContext {
  event: PlacedEvent;
  kind: Kind;
  body: Body;
  /** The middle of the event's square. */
  place: Point;
  /** The piece's move in the event's round, if it made one. */
  leg?: Leg;
  /** The signals whose sparks have flown in this turn. */
  followed: Set<string>;
}

/** A puff that blows back along a step. */
export function puff(context: EffectContext, place: Point, step: number, colours = DUST): void {
  const fan = { direction: angleOf(opposite(step)), spread: 3.2, colours, count: 10 };
  context.particles.burst({ ...place, ...fan, size: 0.07, reach: 0.55, life: 0.4 });
}

/** Behind something that is pushed. */
function dust(context: PieceContext, colours = DUST): void {
  const step = context.leg?.direction ?? STILL;
  puff(context, along(context.place, step, -0.6), step, colours);
}

/** Splinters from something that was hit and still stands. */
function chip({ particles, animations, stage, body, place }: PieceContext): void {
  const flight = { size: 0.11, reach: 1.1, life: 0.6, fall: 0.5 };
  particles.burst({ ...place, ...flight, count: 22, colours: [body.tint, WHITE] });
  animations.ripple(place, body.tint, 0.4, 0.9);
  stage.shake(0.03);
}

/** Breaks a piece into its own pixels, which fall. */
function shatter({ particles, sheet, body, place }: PieceContext): void {
  const flight = { size: PIXEL * 1.2, reach: 1.1, life: 0.7, fall: 0.6 };
  particles.shatter(sheet, body.sprite, { ...place, ...flight }, body.tint);
}

/** A pushable piece drops out of sight, while the hole closes beneath it. */
function sink({ particles, animations, kind, body, place }: PieceContext): void {
  if (!kind.traits.pushable) return animations.fade(body, place);
  animations.drop(body, place);
  const cloud = { count: 20, size: 0.08, reach: 0.9, life: 0.5, delay: 0.25, colours: DUST };
  particles.burst({ ...place, ...cloud });
}

/** Rising sparks, and the shots that were gained, if that is what it gave. */
function gain({ particles, animations, event, body, place }: PieceContext): void {
  const sparks = { count: 18, size: 0.08, reach: 0.9, fall: -0.7 };
  particles.burst({ ...place, ...sparks, colours: [body.tint, WHITE] });
  animations.ripple(place, body.tint, 1.2, 0.3);
  if ('ammo' in event) animations.floatText(`+${event.ammo}`, place);
}

/** A solid rolls up like a shutter, and anything else is lifted away. */
function vanish({ animations, kind, body, place }: PieceContext): void {
  if (kind.traits.solid) animations.rollUp(body, place);
  else animations.lift(body, place);
}

/** Its shutter rolls up. */
function rollUp({ animations, body, place }: PieceContext): void {
  animations.rollUp(body, place);
  animations.ripple(place, body.tint, 0.5, 1.2);
}

/** White sparks, as where a shot turns. */
function glint({ particles, animations, place }: PieceContext): void {
  particles.burst({ ...place, count: 10, size: 0.06, reach: 0.7, life: 0.3, colours: [WHITE] });
  animations.flash(place, WHITE, 0.8);
}

/** What a piece was falls away in specks, over what it has become. */
function morph({ particles, body, place }: PieceContext): void {
  const specks = { count: 14, size: 0.09, reach: 0.6, life: 0.4, fall: 0.25 };
  particles.burst({ ...place, ...specks, colours: [body.tint, WHITE] });
}

/** A ring closes where something left, a spark flies, and a ring opens where it arrives. */
function warp({ animations, palette, place, leg }: PieceContext): void {
  const from = leg ? middle({ x: leg.fromX, y: leg.fromY }) : place;
  animations.ripple(from, palette.stray, 1, 0.1);
  animations.dart(from, place, palette.stray);
  animations.ripple(place, palette.stray, 0.2, 1.3);
  animations.flash(place, palette.stray, 1.2);
}

/** A ring, and once in a turn a spark to each piece in view that hears the signal. */
function broadcast(context: PieceContext): void {
  const { animations, area, event, body, place } = context;
  animations.ripple(place, body.tint, 0.3, 1.3);
  if (!('signal' in event) || event.around || area.width * area.height > MOST_SEARCHED) return;
  if (context.followed.has(event.signal)) return;
  context.followed.add(event.signal);
  for (const square of squaresWith(context, (kind) => signalsAwaited(kind).includes(event.signal)))
    animations.dart(place, middle(square), body.tint);
}

/** Fire on each of the nine squares, and on no other. */
function explode({ particles, animations, stage, palette, place, event }: PieceContext): void {
  for (const square of squaresTouching(event))
    animations.fireball(middle(square), Math.hypot(square.x - event.x, square.y - event.y) * 0.04);
  const embers = { count: 36, size: 0.1, reach: 1.9, life: 0.8 };
  particles.burst({ ...place, ...embers, colours: [palette.blast, WHITE] });
  animations.flash(place, palette.blast, 2.6);
  stage.shake(0.16);
}

const EFFECTS = {
  chip,
  shatter,
  sink,
  gain,
  vanish,
  rollUp,
  glint,
  morph,
  warp,
  broadcast,
  explode,
  dust: (context) => dust(context),
  spray: (context) => dust(context, FROST),
  closeIn: ({ animations, place, body }) => animations.ripple(place, body.tint, 1.2, 0.5),
  ring: ({ animations, place, body }) => animations.ripple(place, body.tint, 0.3, 1.2),
} satisfies Record<string, (context: PieceContext) => void>;

export type EffectName = keyof typeof EFFECTS;

/** Starts the last turn's animations that are in view, each at its time. An event of an unknown type gets a ring. */
// oxlint-disable-next-line max-lines-per-function -- one pass over the events
export function playPieceEffects(context: TurnContext): void {
  const { world, area, palette, animations, turn } = context;
  const kindIn = kindLookup(world);
  const removals = cuesOf(world).filter((cue) => cue.type === 'piece-removed');
  const gone = new Set<number | undefined>(removals.map(({ id }) => id));
  const followed = new Set<string>();
  const moments = turn.timeline.events(
    (event) => 'x' in event && event.type !== 'robot-died' && contains(area, event),
  );
  // Backward, so that a piece's ghost lasts until the last event about it.
  for (const { what, round, time } of moments.slice(0, MOST_ANIMATED).toReversed()) {
    const event = what as PlacedEvent & { id: number };
    const kind = kindIn(event);
    const body = bodyOf(startingAppearance(kind, world.legend), palette);
    const { leg } = turn.timeline.stretch(event.id, round) ?? {};
    const { effect } = EVENT_VIEWS.get(event.type) ?? { effect: 'ring' };
    const own = { ...context, event, kind, body, place: middle(event), leg, followed };
    if (effect) animations.at(time, () => EFFECTS[effect](own));
    const ghost = { look: body, until: time, isFlat: !kind.traits.solid };
    if (!kind.traits.robot && gone.delete(event.id))
      animations.ghost({ ...ghost, path: pathOf(context, event) });
  }
}
