// What the events of a turn look like: explosions, sparks, surges in the walls, and fireworks.
import { opposite, STILL } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import type { Point } from '../../../../grid/square.ts';
import { contains } from '../../../../platform/graphics/area.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import type { Particles } from '../../../../platform/graphics/particles.ts';
import type { Scene } from '../../../../platform/graphics/scene.ts';
import { along, angleOf, middle } from '../../../../platform/graphics/squares.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { cuesOf, eventsOf, type Cue, type MazeEvent } from '../../rules/events.ts';
import { playerOf, robotsOf } from '../../rules/queries.ts';
import { hunterOf } from '../../rules/systems/hunter.ts';
import { startingAppearance } from '../pieces/appearance.ts';
import { bodyOf, type Body } from '../pieces/body.ts';
import { kindLookup } from '../pieces/kind-lookup.ts';
import { PIXEL, playerLook, SHEET, shotColour, shotLook } from './art.ts';
import { Animations, GLIDE_SECONDS } from './animations.ts';
import type { DrawContext } from './draw-context.ts';
import { PieceEffects } from './piece-effects.ts';
import { claimStep } from './turn.ts';
import type { Walls } from './walls.ts';

/** With more deaths than this in view in one turn, each gets a few sparks only. */
const MOST_SHATTERED = 12;
/** The scrap of this many robots stays on the floor. */
const MOST_SCRAP = 60;
/** The reach of a surge that crosses a whole room. */
const WHOLE_ROOM = 30;
const WHITE = '#ffffff';

type CueOf<T> = Cue & { type: T };
type Death = MazeEvent & { type: 'robot-died' };

export class Effects {
  readonly #stage: Stage;
  readonly #walls: Walls;
  readonly #clips: Animations;
  readonly #particles: Particles;
  readonly #pieces: PieceEffects;
  #scrap: (Point & { rotation: number; tint: string })[] = [];

  /** Surges run through the walls. */
  constructor(scene: Scene, walls: Walls) {
    this.#stage = scene.stage;
    this.#walls = walls;
    this.#clips = new Animations(scene);
    this.#particles = scene.particles;
    this.#pieces = new PieceEffects(scene, this.#clips);
  }

  /** Draws this frame's effects. Returns whether a clip or a surge is under way. */
  draw(): boolean {
    return this.#clips.draw() || this.#walls.surging;
  }

  /** Adds what is left of dead robots. */
  drawScrap(floor: Batch): void {
    const look = { sprite: 'scrap', alpha: 0.4, glow: 0 };
    for (const piece of this.#scrap) floor.add({ ...look, ...piece });
  }

  /** Ends every effect. */
  clear(): void {
    this.#scrap = [];
    this.#clips.clear();
    this.#particles.clear();
  }

  /** Starts the effects of the last turn that are in view. */
  play(context: DrawContext): void {
    const types = new Set(eventsOf(context.world).map(({ type }) => type));
    if (types.has('robot-died')) this.#robotsDie(context);
    if (types.has('hunter-entered')) this.#hunterEnters(context);
    if (types.has('won')) this.#fireworks(context);
    if (context.world.pieces) this.#pieces.play(context);
    for (const cue of cuesOf(context.world)) {
      if (cue.type === 'fired') this.#muzzleFlash(context, cue);
      else if (cue.type === 'shot-ended') this.#shotEnds(context, cue);
      else if (cue.type === 'hit') this.#playerHit(context, cue);
      else if (cue.type === 'exit') this.#playerLeaves(cue);
      else if (cue.type === 'out-of-ammo') this.#dryFire(context, cue);
      else if (cue.type === 'wrapped') this.#spotlight(context);
    }
  }

  /** Powers up the walls, from where the player stands. */
  powerOn(context: DrawContext): void {
    this.#walls.surge(playerPlace(context), WHOLE_ROOM, WHITE, 0.1);
    this.#spotlight(context);
  }

  /** Closes rings on the player, to lead the eye there. */
  #spotlight(context: DrawContext): void {
    for (const delay of [0.05, 0.4])
      this.#clips.ripple(playerPlace(context), context.palette.safe, 3, 0.5, delay);
  }

  /** Blows up the robots that died in view. A death that opens the exits turns the walls green. */
  #robotsDie(context: DrawContext): void {
    const { world, area, palette } = context;
    const deaths = eventsOf(world).filter(
      (event): event is Death => event.type === 'robot-died' && contains(area, event),
    );
    const sparks = { size: 0.12, reach: 1.1, life: 0.7, delay: GLIDE_SECONDS, count: 10 };
    for (const death of deaths)
      this.#particles.burst({ ...sparks, ...middle(death), colours: [palette.robot, WHITE] });
    if (deaths.length === 0 || deaths.length > MOST_SHATTERED) return;
    for (const death of deaths) this.#shatter(context, death, bodyOfDead(context, death));
    this.#stage.shake(0.06);
    if (robotsOf(world).length === 0 && world.level.rules.goal === 'clear')
      this.#walls.surge(middle(deaths[0]), WHOLE_ROOM, palette.safe, 0.25);
  }

  /** Blows a robot into its own pixels, or drops it down the pit that it walked into. */
  #shatter({ world, turn }: DrawContext, death: Death, { sprite, tint }: Body): void {
    const place = middle(death);
    const step = turn ? claimStep(turn, death) : STILL;
    const flight = { ...place, size: PIXEL * 1.2, reach: 1.7, life: 0.8, delay: GLIDE_SECONDS };
    this.#clips.lastStep({ sprite, tint }, place, step);
    this.#clips.float(`+${world.level.rules.robotPoints}`, place);
    if (death.cause === 'hazard') return this.#clips.drop({ sprite, tint }, place);
    this.#particles.shatter(SHEET, sprite, flight, tint);
    this.#clips.flash(place, tint, 2, GLIDE_SECONDS);
    this.#clips.ripple(place, tint, 0.3, 1.4, GLIDE_SECONDS);
    if (death.cause === 'wall') this.#walls.surge(place, 5, WHITE, GLIDE_SECONDS);
    const rest = along(place, step, death.cause === 'wall' ? -0.8 : 0);
    const scrap = { ...rest, rotation: angleOf(step), tint };
    this.#scrap = [...this.#scrap.slice(1 - MOST_SCRAP), scrap];
  }

  /** Sparks at a gun that has fired. */
  #muzzleFlash({ palette }: DrawContext, cue: CueOf<'fired'>): void {
    const tint = shotColour(palette, cue.owner);
    const fan = { direction: angleOf(cue.direction), spread: 1.3, count: 10, colours: [tint] };
    const muzzle = along(middle(cue), cue.direction, 0.45);
    this.#particles.burst({ ...muzzle, ...fan, size: 0.07, reach: 0.7, life: 0.25 });
    this.#clips.flash(muzzle, tint, 0.7);
  }

  /** A wisp of smoke from a gun with no ammo. */
  #dryFire({ world }: DrawContext, square: Point): void {
    const muzzle = along(middle(square), world.components.Player.facing[playerOf(world)], 0.5);
    const smoke = { count: 6, size: 0.08, reach: 0.2, fall: -0.4, colours: ['#8a84a8'] };
    this.#particles.burst({ ...muzzle, ...smoke });
  }

  /** Flies a shot to its end, and scatters sparks there. */
  #shotEnds({ palette }: DrawContext, cue: CueOf<'shot-ended'>): void {
    const { direction, owner, cause } = cue;
    const place = along(middle(cue), direction, cause === 'wall' || cause === 'piece' ? -0.35 : 0);
    this.#clips.lastStep(shotLook(owner, direction), place, direction);
    if (cause === 'edge') return;
    const tint = shotColour(palette, owner);
    const fan = { direction: angleOf(opposite(direction)), spread: 3, colours: [tint, WHITE] };
    const sparks = { count: 16, size: 0.07, reach: 0.9, life: 0.4, delay: GLIDE_SECONDS };
    this.#particles.burst({ ...place, ...fan, ...sparks });
    this.#clips.flash(place, tint, 0.9, GLIDE_SECONDS);
    if (cause === 'wall') this.#walls.surge(place, 2.5, tint, GLIDE_SECONDS);
  }

  /** Blows up the player, and sends a red wave through the walls. */
  #playerHit(context: DrawContext, square: Point): void {
    const { world, palette } = context;
    const place = middle(square);
    const { sprite } = playerLook(world.components.Player.facing[playerOf(world)]);
    const flight = { ...place, size: PIXEL * 1.5, reach: 3.4, life: 1.3 };
    this.#particles.shatter(SHEET, sprite, flight);
    this.#particles.burst({ ...flight, size: 0.14, count: 50, colours: [palette.danger, WHITE] });
    this.#clips.flash(place, palette.danger, 4);
    this.#clips.ripple(place, palette.danger, 0.3, 3);
    this.#walls.surge(place, WHOLE_ROOM, palette.danger);
    this.#stage.shake(0.25);
    if (world.status === 'playing') this.#spotlight(context);
  }

  /** Shakes the room. */
  #hunterEnters({ world, palette }: DrawContext): void {
    const hunter = hunterOf(world);
    if (hunter === undefined) return;
    const place = middle(positionOf(world, hunter));
    this.#clips.ripple(place, palette.hunter, 0.5, 4);
    this.#walls.surge(place, WHOLE_ROOM, palette.hunter);
    this.#stage.shake(0.15);
  }

  /** Walks the player off the board. */
  #playerLeaves(cue: Point & { direction: number }): void {
    this.#clips.lastStep(playerLook(cue.direction, true), middle(cue), cue.direction);
  }

  /** Nine rockets, spread over what is in view. */
  #fireworks({ area, palette }: DrawContext): void {
    const rocket = { size: 0.12, reach: 3, life: 1.3, fall: 1, count: 90 };
    for (let i = 0; i < 9; i++) {
      const x = area.x + area.width * (0.12 + 0.76 * ((i * 0.382) % 1));
      const y = area.y + area.height * (0.15 + 0.7 * Math.random());
      const tint = [palette.safe, palette.notice, palette.hunter][i % 3];
      this.#particles.burst({ ...rocket, x, y, delay: i * 0.18, colours: [tint] });
    }
  }
}

/** The middle of the player's square. */
function playerPlace({ world }: DrawContext): Point {
  return middle(positionOf(world, playerOf(world)));
}

/** How a robot looked as it died. One that shots have worn down was damaged. */
function bodyOfDead({ world, palette }: DrawContext, death: Death): Body {
  if (!world.pieces) return { sprite: palette.robotSprite, tint: palette.robot, fps: 8 };
  const kind = kindLookup(world)(death);
  const damaged = death.cause === 'shot' && kind.traits.hp !== 1;
  return bodyOf({ ...startingAppearance(kind), damaged }, palette);
}
