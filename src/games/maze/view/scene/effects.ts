// What a turn leaves behind for a moment: explosions, sparks, points, and things on their last step.
import { opposite, STILL } from '../../../../grid/direction.ts';
import type { Point } from '../../../../grid/square.ts';
import { contains } from '../../../../platform/graphics/area.ts';
import type { Atlas } from '../../../../platform/graphics/atlas.ts';
import { Batch, type SpriteLook } from '../../../../platform/graphics/batch.ts';
import { Particles } from '../../../../platform/graphics/particles.ts';
import { along, angleOf, middle } from '../../../../platform/graphics/squares.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { calm } from '../../../../platform/settings.ts';
import { BY_PLAYER } from '../../rules/components.ts';
import { playerOf, positionOf } from '../../rules/entities.ts';
import type { Cue, MazeEvent } from '../../rules/events.ts';
import { PIXEL, playerLook, SHEET, shotLook, write } from './art.ts';
import type { Sight } from './figures.ts';
import { claimStep } from './window.ts';

export const GLIDE_SECONDS = 0.1;

/** Past this many deaths in view in one turn, the rest get a few sparks only. */
const MOST_SHATTERED = 12;

type Look = Omit<SpriteLook, 'x' | 'y'>;
type CueOf<T> = Cue & { type: T };

interface Clip {
  start: number;
  seconds: number;
  /** Adds its sprites, when it is `done` of the way through. */
  draw(done: number): void;
}

export class Effects {
  readonly #stage: Stage;
  readonly #batch: Batch;
  readonly #particles: Particles;
  #clips: Clip[] = [];

  /** Adds the layers for effects to `stage`, with the sprites of `atlas`. */
  constructor(stage: Stage, atlas: Atlas) {
    this.#stage = stage;
    this.#batch = new Batch(stage, atlas, { pixel: PIXEL, order: 20 });
    this.#particles = new Particles(stage, 10);
  }

  /** Draws this frame's effects. Returns whether any is under way. */
  draw(): boolean {
    const now = this.#stage.time;
    this.#batch.clear();
    this.#clips = this.#clips.filter(({ start, seconds }) => now < start + seconds);
    for (const clip of this.#clips)
      if (now >= clip.start) clip.draw((now - clip.start) / clip.seconds);
    return this.#clips.length > 0 || this.#particles.alive;
  }

  /** Ends every effect. */
  clear(): void {
    this.#clips = [];
    this.#particles.clear();
  }

  /** Starts the effects of those `events` and `cues` that are in `sight`. */
  play(sight: Sight, events: readonly MazeEvent[], cues: readonly Cue[]): void {
    const deaths = events
      .filter((event) => event.type === 'robot-died')
      .filter((death) => contains(sight.area, death));
    deaths.forEach((death, i) => this.#robotDies(sight, death, i < MOST_SHATTERED));
    if (deaths.length > 0 && deaths.length < MOST_SHATTERED) this.#stage.shake(0.06);
    for (const cue of cues) {
      if (cue.type === 'fired') this.#muzzleFlash(sight, cue);
      else if (cue.type === 'shot-ended') this.#shotEnds(sight, cue);
      else if (cue.type === 'hit') this.#playerHit(sight, cue);
      else if (cue.type === 'exit') this.#playerLeaves(cue);
      else if (cue.type === 'wrapped') this.ripple(middle(cue), sight.palette.safe, 2, 0.8);
    }
    if (events.some(({ type }) => type === 'won')) this.#fireworks(sight);
  }

  /** Closes rings of `tint` on the player in `sight`, to lead the eye there. */
  spotlight({ world, palette }: Sight): void {
    const place = middle(positionOf(world, playerOf(world)));
    for (const delay of [0.1, 0.45]) this.ripple(place, palette.safe, 6, 0.9, delay);
  }

  /** A ring of `tint` at `place` that goes from the width `from` to `to`, after `delay` seconds. */
  ripple(place: Point, tint: string, from: number, to: number, delay = 0): void {
    if (calm.peek()) return;
    this.#clip(delay, 0.45, (done) => {
      const width = to + (from - to) * (1 - done) ** 3;
      const alpha = to > from ? (1 - done) ** 2 : Math.min(done * 2, (1 - done) * 4, 1);
      this.#batch.add({ sprite: 'ring', ...place, width, tint, alpha, glow: 0 });
    });
  }

  /** Runs `draw` for `seconds`, after `delay`. */
  #clip(delay: number, seconds: number, draw: Clip['draw']): void {
    this.#clips.push({ start: this.#stage.time + delay, seconds, draw });
  }

  /** Shows `look`, which has left the world, on its last step: in `direction`, to `place`. */
  #lastStep(look: Look, place: Point, direction: number): void {
    this.#clip(0, GLIDE_SECONDS, (done) => {
      this.#batch.add({ ...look, ...along(place, direction, done - 1) });
    });
  }

  /** Blows up the robot that died on `square` in `sight`: into its own pixels, if `grand`. */
  #robotDies({ world, palette, turn }: Sight, square: Point, grand: boolean): void {
    const place = middle({ x: square.x, y: square.y });
    const flight = { ...place, size: PIXEL * 1.2, reach: 1.5, life: 0.8, delay: GLIDE_SECONDS };
    const colours = [palette.robot, '#ffffff', palette.danger];
    this.#particles.burst({ ...flight, size: 0.12, reach: 1, count: grand ? 18 : 6, colours });
    if (!grand) return;
    const step = turn ? claimStep(turn, square) : STILL;
    this.#lastStep({ sprite: 'robot', tint: palette.robot }, place, step);
    this.#particles.shatter(SHEET, 'robot', flight, palette.robot);
    this.ripple(place, palette.robot, 0.5, 2.4, GLIDE_SECONDS);
    this.#clip(0.2, 0.7, (done) => {
      const look = { x: place.x, y: place.y - done * 0.6, alpha: Math.min(1, 3 - 3 * done) };
      write(this.#batch, `+${world.level.rules.robotPoints}`, look, 0.3);
    });
  }

  /** Sparks at the gun that fired in `cue`, in the colours of `sight`. */
  #muzzleFlash({ palette }: Sight, cue: CueOf<'fired'>): void {
    const colours = [cue.owner === BY_PLAYER ? palette.notice : palette.danger];
    const fan = { direction: angleOf(cue.direction), spread: 1.3, count: 10, colours };
    const muzzle = along(middle(cue), cue.direction, 0.45);
    this.#particles.burst({ ...muzzle, ...fan, size: 0.07, reach: 0.7, life: 0.25 });
  }

  /** Flies the shot in `cue` to its end, and scatters sparks there, in the colours of `sight`. */
  #shotEnds({ palette }: Sight, { direction, owner, cause, ...square }: CueOf<'shot-ended'>): void {
    const place = along(middle(square), direction, cause === 'wall' ? -0.35 : 0);
    this.#lastStep(shotLook(owner, direction), place, direction);
    if (cause === 'edge') return;
    const colours = [owner === BY_PLAYER ? palette.notice : palette.danger, '#ffffff'];
    const fan = { direction: angleOf(opposite(direction)), spread: 3, count: 16, colours };
    this.#particles.burst({
      ...place,
      ...fan,
      size: 0.07,
      reach: 0.9,
      life: 0.4,
      delay: GLIDE_SECONDS,
    });
  }

  /** Blows up the player, who was hit on `square` in `sight`. */
  #playerHit(sight: Sight, square: Point): void {
    const place = middle(square);
    const { sprite } = playerLook(sight.world.components.Player.facing[playerOf(sight.world)]);
    const flight = { ...place, size: PIXEL * 1.4, reach: 3.2, life: 1.3 };
    this.#particles.shatter(SHEET, sprite, flight);
    const colours = [sight.palette.danger, '#ffffff'];
    this.#particles.burst({ ...flight, size: 0.14, reach: 2.4, count: 50, colours });
    this.ripple(place, sight.palette.danger, 0.5, 5);
    this.#stage.shake(0.25);
    if (sight.world.status === 'playing') this.spotlight(sight);
  }

  /** Walks the player off the board, as in `cue`. */
  #playerLeaves(cue: Point & { direction: number }): void {
    this.#lastStep(playerLook(cue.direction, true), middle(cue), cue.direction);
  }

  /** Fireworks over the board in `sight`. */
  #fireworks({ area, palette }: Sight): void {
    for (let i = 0; i < 7; i++) {
      const x = area.x + area.width * (0.2 + 0.6 * Math.random());
      const y = area.y + area.height * (0.2 + 0.6 * Math.random());
      const colours = [[palette.safe, palette.notice, palette.hunter][i % 3]];
      const rocket = { size: 0.13, reach: 3, life: 1.2, fall: 1, count: 70 };
      this.#particles.burst({ ...rocket, x, y, delay: i * 0.15, colours });
    }
  }
}
