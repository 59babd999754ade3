// What happens to pieces, animated: pushes, damage, sinking, blasts, gates and pickups.
import { directionNamed, opposite, STILL } from '../../../../grid/direction.ts';
import { squaresTouching, type Point } from '../../../../grid/square.ts';
import { contains } from '../../../../platform/graphics/area.ts';
import type { Particles } from '../../../../platform/graphics/particles.ts';
import type { Scene } from '../../../../platform/graphics/scene.ts';
import { along, angleOf, middle } from '../../../../platform/graphics/squares.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { cuesOf, eventsOf, type MazeEvent } from '../../rules/events.ts';
import { startingAppearance } from '../pieces/appearance.ts';
import { bodyOf, type Body } from '../pieces/body.ts';
import { kindLookup } from '../pieces/kind-lookup.ts';
import { PIXEL, SHEET } from './art.ts';
import { GLIDE_SECONDS, type Animations } from './animations.ts';
import type { DrawContext } from './draw-context.ts';

/** Past this many events in view in one turn, the rest are not animated. */
const MOST_ANIMATED = 80;
const WHITE = '#ffffff';
const DUST = ['#8a84a8', '#c8c0d8'];

/** A piece that an event is about. */
interface Subject {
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

export class PieceEffects {
  readonly #stage: Stage;
  readonly #clips: Animations;
  readonly #particles: Particles;

  /** Shares the layers of the other effects. */
  constructor({ stage, particles }: Scene, clips: Animations) {
    this.#stage = stage;
    this.#clips = clips;
    this.#particles = particles;
  }

  /** Starts the last turn's animations that are in view. */
  play({ world, area, palette }: DrawContext): void {
    const kindIn = kindLookup(world);
    const events = eventsOf(world).filter((event) => 'x' in event && contains(area, event));
    const pushed = events.flatMap((event) => (event.type === 'piece-pushed' ? event.id : []));
    for (const event of events.filter(isAboutPiece).slice(0, MOST_ANIMATED)) {
      const body = bodyOf(startingAppearance(kindIn(event)), palette);
      const step = pushed.includes(event.id) ? directionNamed(world.input) : STILL;
      if (event.type === 'exploded') this.#explode(event, palette.blast);
      else this.#animate(event, { body, place: middle(event), step });
    }
    for (const event of events) if ('x' in event && !('id' in event)) this.#glint(middle(event));
    for (const cue of cuesOf(world)) if (cue.type === 'blocked') this.#bump(cue, cue.direction);
  }

  /** Picks the animation for an event. One of an unknown type gets a ring. */
  #animate(event: PieceEvent, subject: Subject): void {
    const { body, place, step } = subject;
    if (event.type === 'piece-pushed') this.#dust(along(place, step, -0.6), opposite(step));
    else if (event.type === 'piece-damaged' || event.type === 'robot-damaged') this.#chip(subject);
    else if (event.type === 'piece-destroyed') this.#shatter(subject);
    else if (event.type === 'piece-sunk') this.#sink(subject);
    else if (event.type === 'ammo-collected') this.#collect(subject, event.ammo);
    else if (event.type === 'gate-opened') this.#open(subject);
    else if (event.type === 'gate-closed') this.#clips.ripple(place, body.tint, 1.2, 0.5);
    else this.#clips.ripple(place, body.tint, 0.3, 1.2);
  }

  /** A puff along the floor. */
  #dust(place: Point, direction: number): void {
    const fan = { direction: angleOf(direction), spread: 3.2, colours: DUST };
    this.#particles.burst({ ...place, ...fan, count: 10, size: 0.07, reach: 0.55, life: 0.4 });
  }

  /** Dust where the player has walked into something solid. */
  #bump(square: Point, direction: number): void {
    this.#dust(along(middle(square), direction, 0.5), opposite(direction));
  }

  /** Splinters from something that was hit and still stands. */
  #chip({ body, place }: Subject): void {
    const flight = { size: 0.11, reach: 1.1, life: 0.6, fall: 0.5, delay: GLIDE_SECONDS };
    this.#particles.burst({ ...place, ...flight, count: 22, colours: [body.tint, WHITE] });
    this.#clips.ripple(place, body.tint, 0.4, 0.9, GLIDE_SECONDS);
    this.#stage.shake(0.03);
  }

  /** Breaks a piece into its own pixels, which fall. */
  #shatter({ body, place, step }: Subject): void {
    const flight = { size: PIXEL * 1.2, reach: 1.1, life: 0.7, fall: 0.6, delay: GLIDE_SECONDS };
    this.#clips.lastStep(body, place, step);
    this.#particles.shatter(SHEET, body.sprite, { ...place, ...flight }, body.tint);
  }

  /** The pushed piece slides in and drops out of sight, while the hole closes beneath it. */
  #sink({ body, place, step }: Subject): void {
    if (step === STILL) return this.#clips.fade(body, place);
    this.#clips.lastStep(body, place, step);
    this.#clips.drop(body, place);
    const puff = { count: 20, size: 0.08, reach: 0.9, life: 0.5, delay: 0.35, colours: DUST };
    this.#particles.burst({ ...place, ...puff });
  }

  /** A pickup's sparks, and the shots that it gave. */
  #collect({ body, place }: Subject, ammo: number): void {
    const sparks = { count: 18, size: 0.08, reach: 0.9, fall: -0.7, delay: GLIDE_SECONDS };
    this.#particles.burst({ ...place, ...sparks, colours: [body.tint, WHITE] });
    this.#clips.ripple(place, body.tint, 1.2, 0.3);
    this.#clips.float(`+${ammo}`, place);
  }

  /** A gate's shutter rolls up. */
  #open({ body, place }: Subject): void {
    this.#clips.rollUp(body, place);
    this.#clips.ripple(place, body.tint, 0.5, 1.2, GLIDE_SECONDS);
  }

  /** Sparks for an event that has only a square: a shot that turns, or one of an unknown type. */
  #glint(place: Point): void {
    const sparks = { count: 10, size: 0.06, reach: 0.7, life: 0.3, delay: GLIDE_SECONDS };
    this.#particles.burst({ ...place, ...sparks, colours: [WHITE] });
    this.#clips.flash(place, WHITE, 0.8, GLIDE_SECONDS);
  }

  /** Fire on each of the nine squares, and on no other. */
  #explode(centre: Point, tint: string): void {
    const place = middle(centre);
    for (const square of squaresTouching(centre)) {
      const away = Math.hypot(square.x - centre.x, square.y - centre.y);
      this.#clips.fireball(middle(square), GLIDE_SECONDS + away * 0.04);
    }
    const embers = { count: 36, size: 0.1, reach: 1.9, life: 0.8, delay: GLIDE_SECONDS };
    this.#particles.burst({ ...place, ...embers, colours: [tint, WHITE] });
    this.#clips.flash(place, tint, 2.6, GLIDE_SECONDS);
    this.#stage.shake(0.16);
  }
}
