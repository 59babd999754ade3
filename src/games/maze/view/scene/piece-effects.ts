// What happens to pieces, animated: pushes, damage, sinking, blasts, gates and pickups.
import { directionNamed, opposite, STILL } from '../../../../grid/direction.ts';
import { squaresTouching, type Point } from '../../../../grid/square.ts';
import { contains } from '../../../../platform/graphics/area.ts';
import { along, angleOf, middle } from '../../../../platform/graphics/squares.ts';
import { cuesOf, eventsOf, type MazeEvent } from '../../rules/events.ts';
import { startingAppearance } from '../pieces/appearance.ts';
import { bodyOf, type Body } from '../pieces/body.ts';
import { kindLookup } from '../pieces/kind-lookup.ts';
import { GLIDE_SECONDS } from './animations.ts';
import { PIXEL, SHEET, WHITE } from './art.ts';
import type { EffectContext } from './draw-context.ts';

/** Past this many events in view in one turn, the rest are not animated. */
const MOST_ANIMATED = 80;
const DUST = ['#8a84a8', '#c8c0d8'];

/** With the piece that an event is about. */
interface PieceContext extends EffectContext {
  body: Body;
  /** The middle of its square. */
  place: Point;
  /** The way that it was pushed in this turn, or STILL. */
  step: number;
}

type PieceEvent = Extract<MazeEvent, { id: number; x: number }>;

/** Whether an event, of a known type or not, names an entity and its square. */
function isAboutPiece(event: MazeEvent): event is PieceEvent {
  return 'id' in event && 'x' in event && event.type !== 'robot-died';
}

/** Starts the last turn's animations that are in view. */
export function playPieceEffects(context: EffectContext): void {
  const { world, area, palette } = context;
  const kindIn = kindLookup(world);
  const events = eventsOf(world).filter((event) => 'x' in event && contains(area, event));
  const pushed = events.flatMap((event) => (event.type === 'piece-pushed' ? event.id : []));
  for (const event of events.filter(isAboutPiece).slice(0, MOST_ANIMATED)) {
    const body = bodyOf(startingAppearance(kindIn(event)), palette);
    const step = pushed.includes(event.id) ? directionNamed(world.input) : STILL;
    animate({ ...context, body, place: middle(event), step }, event);
  }
  for (const event of events) if ('x' in event && !('id' in event)) glint(context, middle(event));
  for (const cue of cuesOf(world))
    if (cue.type === 'blocked') dust(context, middle(cue), cue.direction, 0.5);
}

/** An event of an unknown type gets a ring. */
function animate(context: PieceContext, event: PieceEvent): void {
  const { animations, body, place, step } = context;
  if (event.type === 'piece-pushed') dust(context, place, step, -0.6);
  else if (event.type === 'piece-damaged' || event.type === 'robot-damaged') chip(context);
  else if (event.type === 'piece-destroyed') shatter(context);
  else if (event.type === 'piece-sunk') sink(context);
  else if (event.type === 'exploded') explode(context, event);
  else if (event.type === 'ammo-collected') collect(context, event.ammo);
  else if (event.type === 'gate-opened') openGate(context);
  else if (event.type === 'gate-closed') animations.ripple(place, body.tint, 1.2, 0.5);
  else animations.ripple(place, body.tint, 0.3, 1.2);
}

/** A puff that blows back along a step, from so many squares `ahead` of the place. */
function dust({ particles }: EffectContext, place: Point, step: number, ahead: number): void {
  const fan = { direction: angleOf(opposite(step)), spread: 3.2, colours: DUST, count: 10 };
  particles.burst({ ...along(place, step, ahead), ...fan, size: 0.07, reach: 0.55, life: 0.4 });
}

/** Splinters from something that was hit and still stands. */
function chip({ particles, animations, stage, body, place }: PieceContext): void {
  const flight = { size: 0.11, reach: 1.1, life: 0.6, fall: 0.5, delay: GLIDE_SECONDS };
  particles.burst({ ...place, ...flight, count: 22, colours: [body.tint, WHITE] });
  animations.ripple(place, body.tint, 0.4, 0.9, GLIDE_SECONDS);
  stage.shake(0.03);
}

/** Breaks a piece into its own pixels, which fall. */
function shatter({ particles, animations, body, place, step }: PieceContext): void {
  const flight = { size: PIXEL * 1.2, reach: 1.1, life: 0.7, fall: 0.6, delay: GLIDE_SECONDS };
  animations.lastStep(body, place, step);
  particles.shatter(SHEET, body.sprite, { ...place, ...flight }, body.tint);
}

/** The pushed piece slides in and drops out of sight, while the hole closes beneath it. */
function sink({ particles, animations, body, place, step }: PieceContext): void {
  if (step === STILL) return animations.fade(body, place);
  animations.lastStep(body, place, step);
  animations.drop(body, place);
  const puff = { count: 20, size: 0.08, reach: 0.9, life: 0.5, delay: 0.35, colours: DUST };
  particles.burst({ ...place, ...puff });
}

/** A pickup's sparks, and the shots that it gave. */
function collect({ particles, animations, body, place }: PieceContext, ammo: number): void {
  const sparks = { count: 18, size: 0.08, reach: 0.9, fall: -0.7, delay: GLIDE_SECONDS };
  particles.burst({ ...place, ...sparks, colours: [body.tint, WHITE] });
  animations.ripple(place, body.tint, 1.2, 0.3);
  animations.floatText(`+${ammo}`, place);
}

/** Its shutter rolls up. */
function openGate({ animations, body, place }: PieceContext): void {
  animations.rollUp(body, place);
  animations.ripple(place, body.tint, 0.5, 1.2, GLIDE_SECONDS);
}

/** Sparks for an event that has only a square: a shot that turns, or one of an unknown type. */
function glint({ particles, animations }: EffectContext, place: Point): void {
  const sparks = { count: 10, size: 0.06, reach: 0.7, life: 0.3, delay: GLIDE_SECONDS };
  particles.burst({ ...place, ...sparks, colours: [WHITE] });
  animations.flash(place, WHITE, 0.8, GLIDE_SECONDS);
}

/** Fire on each of the nine squares, and on no other. */
function explode({ particles, animations, stage, palette, place }: PieceContext, at: Point): void {
  for (const square of squaresTouching(at)) {
    const away = Math.hypot(square.x - at.x, square.y - at.y);
    animations.fireball(middle(square), GLIDE_SECONDS + away * 0.04);
  }
  const embers = { count: 36, size: 0.1, reach: 1.9, life: 0.8, delay: GLIDE_SECONDS };
  particles.burst({ ...place, ...embers, colours: [palette.blast, WHITE] });
  animations.flash(place, palette.blast, 2.6, GLIDE_SECONDS);
  stage.shake(0.16);
}
