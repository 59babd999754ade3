// What the events of a turn look like: explosions, sparks, surges in the walls, and fireworks.
import { opposite, STILL } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import type { Point } from '../../../../grid/square.ts';
import { contains } from '../../../../platform/graphics/area.ts';
import type { Atlas } from '../../../../platform/graphics/atlas.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { Particles } from '../../../../platform/graphics/particles.ts';
import { along, angleOf, middle } from '../../../../platform/graphics/squares.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { playerOf, robotsOf } from '../../rules/queries.ts';
import { hunterOf } from '../../rules/systems/hunter.ts';
import { cuesOf, eventsOf, type Cue, type MazeEvent } from '../../rules/events.ts';
import { PIXEL, playerLook, SHEET, shotColour, shotLook } from './art.ts';
import { Clips, GLIDE_SECONDS } from './clips.ts';
import type { Sight } from './sight.ts';
import type { Walls } from './walls.ts';
import { claimStep } from './turn.ts';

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
  readonly #clips: Clips;
  readonly #particles: Particles;
  #scrap: (Point & { rotation: number })[] = [];

  /** Adds the layers for effects to `stage`, with the sprites of `atlas`. Surges run through `walls`. */
  constructor(stage: Stage, atlas: Atlas, walls: Walls) {
    this.#stage = stage;
    this.#walls = walls;
    this.#clips = new Clips(stage, atlas);
    this.#particles = new Particles(stage, 10);
  }

  /** Draws this frame's effects. Returns whether any is under way. */
  draw(): boolean {
    return (
      this.#clips.draw() || this.#particles.alive || this.#walls.surging || this.#stage.shaking
    );
  }

  /** Adds what is left of dead robots to `floor`, in the colour that they have in `sight`. */
  drawScrap(floor: Batch, { palette }: Sight): void {
    const look = { sprite: 'scrap', tint: palette.robot, alpha: 0.4, glow: 0 };
    for (const piece of this.#scrap) floor.add({ ...look, ...piece });
  }

  /** Ends every effect. */
  clear(): void {
    this.#scrap = [];
    this.#clips.clear();
    this.#particles.clear();
  }

  /** Starts the effects of the last turn, so far as they are in `sight`. */
  play(sight: Sight): void {
    const types = new Set(eventsOf(sight.world).map(({ type }) => type));
    if (types.has('robot-died')) this.#robotsDie(sight);
    if (types.has('hunter-entered')) this.#hunterEnters(sight);
    if (types.has('won')) this.#fireworks(sight);
    for (const cue of cuesOf(sight.world)) {
      if (cue.type === 'fired') this.#muzzleFlash(sight, cue);
      else if (cue.type === 'shot-ended') this.#shotEnds(sight, cue);
      else if (cue.type === 'hit') this.#playerHit(sight, cue);
      else if (cue.type === 'exit') this.#playerLeaves(cue);
      else if (cue.type === 'wrapped') this.#spotlight(sight);
    }
  }

  /** Powers up the walls in `sight`, from where the player stands. */
  powerOn(sight: Sight): void {
    this.#walls.surge(playerPlace(sight), WHOLE_ROOM, WHITE, 0.1);
    this.#spotlight(sight);
  }

  /** Closes rings on the player in `sight`, to lead the eye there. */
  #spotlight(sight: Sight): void {
    for (const delay of [0.05, 0.4])
      this.#clips.ripple(playerPlace(sight), sight.palette.safe, 3, 0.5, delay);
  }

  /** Blows up the robots that died in `sight`. The last one's death turns the walls green. */
  #robotsDie(sight: Sight): void {
    const { world, area, palette } = sight;
    const deaths = eventsOf(world).filter(
      (event): event is Death => event.type === 'robot-died' && contains(area, event),
    );
    const sparks = { size: 0.12, reach: 1.1, life: 0.7, delay: GLIDE_SECONDS, count: 10 };
    for (const death of deaths)
      this.#particles.burst({ ...sparks, ...middle(death), colours: [palette.robot, WHITE] });
    if (deaths.length === 0 || deaths.length > MOST_SHATTERED) return;
    for (const death of deaths) this.#shatter(sight, death);
    this.#stage.shake(0.06);
    if (robotsOf(world).length === 0)
      this.#walls.surge(middle(deaths[0]), WHOLE_ROOM, palette.safe, 0.25);
  }

  /** Blows the robot of `death` in `sight` into its own pixels. */
  #shatter({ world, palette, turn }: Sight, death: Death): void {
    const { chassis: sprite, robot: tint } = palette;
    const [place, step] = [middle(death), turn ? claimStep(turn, death) : STILL];
    const flight = { ...place, size: PIXEL * 1.2, reach: 1.7, life: 0.8, delay: GLIDE_SECONDS };
    this.#clips.lastStep({ sprite, tint }, place, step);
    this.#particles.shatter(SHEET, sprite, flight, tint);
    this.#clips.flash(place, tint, 2, GLIDE_SECONDS);
    this.#clips.ripple(place, tint, 0.3, 1.4, GLIDE_SECONDS);
    this.#clips.float(`+${world.level.rules.robotPoints}`, place);
    if (death.cause === 'wall') this.#walls.surge(place, 5, WHITE, GLIDE_SECONDS);
    const rest = along(place, step, death.cause === 'wall' ? -0.8 : 0);
    this.#scrap = [...this.#scrap.slice(1 - MOST_SCRAP), { ...rest, rotation: angleOf(step) }];
  }

  /** Sparks at the gun that fired in `cue`, in the colours of `sight`. */
  #muzzleFlash({ palette }: Sight, cue: CueOf<'fired'>): void {
    const tint = shotColour(palette, cue.owner);
    const fan = { direction: angleOf(cue.direction), spread: 1.3, count: 10, colours: [tint] };
    const muzzle = along(middle(cue), cue.direction, 0.45);
    this.#particles.burst({ ...muzzle, ...fan, size: 0.07, reach: 0.7, life: 0.25 });
    this.#clips.flash(muzzle, tint, 0.7);
  }

  /** Flies the shot in `cue` to its end, and scatters sparks there, in the colours of `sight`. */
  #shotEnds({ palette }: Sight, { direction, owner, cause, ...square }: CueOf<'shot-ended'>): void {
    const place = along(middle(square), direction, cause === 'wall' ? -0.35 : 0);
    this.#clips.lastStep(shotLook(owner, direction), place, direction);
    if (cause === 'edge') return;
    const tint = shotColour(palette, owner);
    const fan = { direction: angleOf(opposite(direction)), spread: 3, colours: [tint, WHITE] };
    const sparks = { count: 16, size: 0.07, reach: 0.9, life: 0.4, delay: GLIDE_SECONDS };
    this.#particles.burst({ ...place, ...fan, ...sparks });
    this.#clips.flash(place, tint, 0.9, GLIDE_SECONDS);
    if (cause === 'wall') this.#walls.surge(place, 2.5, tint, GLIDE_SECONDS);
  }

  /** Blows up the player, who was hit on `square` in `sight`. */
  #playerHit(sight: Sight, square: Point): void {
    const { world, palette } = sight;
    const place = middle(square);
    const { sprite } = playerLook(world.components.Player.facing[playerOf(world)]);
    const flight = { ...place, size: PIXEL * 1.5, reach: 3.4, life: 1.3 };
    this.#particles.shatter(SHEET, sprite, flight);
    this.#particles.burst({ ...flight, size: 0.14, count: 50, colours: [palette.danger, WHITE] });
    this.#clips.flash(place, palette.danger, 4);
    this.#clips.ripple(place, palette.danger, 0.3, 3);
    this.#walls.surge(place, WHOLE_ROOM, palette.danger);
    this.#stage.shake(0.25);
    if (world.status === 'playing') this.#spotlight(sight);
  }

  /** Shakes the room in `sight`, as the Hunter comes in. */
  #hunterEnters({ world, palette }: Sight): void {
    const hunter = hunterOf(world);
    if (hunter === undefined) return;
    const place = middle(positionOf(world, hunter));
    this.#clips.ripple(place, palette.hunter, 0.5, 4);
    this.#walls.surge(place, WHOLE_ROOM, palette.hunter);
    this.#stage.shake(0.15);
  }

  /** Walks the player off the board, as in `cue`. */
  #playerLeaves(cue: Point & { direction: number }): void {
    this.#clips.lastStep(playerLook(cue.direction, true), middle(cue), cue.direction);
  }

  /** Fireworks over the board in `sight`. */
  #fireworks({ area, palette }: Sight): void {
    const rocket = { size: 0.12, reach: 3, life: 1.3, fall: 1, count: 90 };
    for (let i = 0; i < 9; i++) {
      const x = area.x + area.width * (0.12 + 0.76 * ((i * 0.382) % 1));
      const y = area.y + area.height * (0.15 + 0.7 * Math.random());
      const [tint, delay] = [[palette.safe, palette.notice, palette.hunter][i % 3], i * 0.18];
      this.#particles.burst({ ...rocket, x, y, delay, colours: [tint] });
    }
  }
}

/** The middle of the player's square in `sight`. */
function playerPlace({ world }: Sight): Point {
  return middle(positionOf(world, playerOf(world)));
}
