// What the events of a turn look like: explosions, sparks, surges in the walls, and fireworks.
import { opposite, STILL } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import type { Point } from '../../../../grid/square.ts';
import { contains } from '../../../../platform/graphics/area.ts';
import { along, angleOf, middle } from '../../../../platform/graphics/squares.ts';
import { cuesOf, eventsOf, happened, type Cue, type MazeEvent } from '../../rules/events.ts';
import { robotsOf } from '../../rules/queries.ts';
import { isClassic } from '../../rules/stored.ts';
import { hunterOf } from '../../rules/systems/hunter.ts';
import { playerFacing, playerSquare } from '../nearby.ts';
import { startingAppearance } from '../pieces/appearance.ts';
import { bodyOf, type Body } from '../pieces/body.ts';
import { kindLookup } from '../pieces/kind-lookup.ts';
import { GLIDE_SECONDS } from './animations.ts';
import { PIXEL, playerLook, SHEET, shotColour, shotLook, WHITE } from './art.ts';
import type { EffectContext } from './draw-context.ts';
import { claimStep } from './glide.ts';
import { playPieceEffects } from './piece-effects.ts';

/** With more deaths than this in view in one turn, each gets a few sparks only. */
const MOST_SHATTERED = 12;
/** The scrap of this many robots stays on the floor. */
const MOST_SCRAP = 60;
/** The reach of a surge that crosses a whole room. */
const WHOLE_ROOM = 30;

type CueOf<T> = Cue & { type: T };
type Death = MazeEvent & { type: 'robot-died' };

/** Starts the effects of the last turn that are in view. */
export function playEffects(context: EffectContext): void {
  const { world } = context;
  if (happened(world, 'robot-died')) robotsDie(context);
  if (happened(world, 'hunter-entered')) hunterEnters(context);
  if (happened(world, 'won')) fireworks(context);
  playPieceEffects(context);
  for (const cue of cuesOf(world)) {
    if (cue.type === 'fired') muzzleFlash(context, cue);
    else if (cue.type === 'shot-ended') shotEnds(context, cue);
    else if (cue.type === 'hit') playerHit(context, cue);
    else if (cue.type === 'exit') playerLeaves(context, cue);
    else if (cue.type === 'out-of-ammo') dryFire(context, cue);
    else if (cue.type === 'wrapped') spotlight(context);
  }
}

/** For a level's start: the walls light up from where the player stands. */
export function powerOn(context: EffectContext): void {
  context.walls.surge(middle(playerSquare(context.world)), WHOLE_ROOM, WHITE, 0.1);
  spotlight(context);
}

/** Closes rings on the player, to lead the eye there. */
function spotlight({ world, palette, animations }: EffectContext): void {
  const place = middle(playerSquare(world));
  for (const delay of [0.05, 0.4]) animations.ripple(place, palette.safe, 3, 0.5, delay);
}

/** Blows up the robots that died in view. A death that opens the exits turns the walls green. */
function robotsDie(context: EffectContext): void {
  const { world, area, palette, particles, stage, walls } = context;
  const deaths = eventsOf(world).filter(
    (event): event is Death => event.type === 'robot-died' && contains(area, event),
  );
  const sparks = { size: 0.12, reach: 1.1, life: 0.7, delay: GLIDE_SECONDS, count: 10 };
  for (const death of deaths)
    particles.burst({ ...sparks, ...middle(death), colours: [palette.robot, WHITE] });
  if (deaths.length === 0 || deaths.length > MOST_SHATTERED) return;
  for (const death of deaths) destroyRobot(context, death, bodyOfDead(context, death));
  stage.shake(0.06);
  if (robotsOf(world).length === 0 && world.level.rules.goal === 'clear')
    walls.surge(middle(deaths[0]), WHOLE_ROOM, palette.safe, 0.25);
}

/** How a robot looked as it died. One that shots have worn down was damaged. */
function bodyOfDead({ world, palette }: EffectContext, death: Death): Body {
  if (isClassic(world.level)) return { sprite: palette.robotSprite, tint: palette.robot, fps: 8 };
  const kind = kindLookup(world)(death);
  const damaged = death.cause === 'shot' && kind.traits.hp !== 1;
  return bodyOf({ ...startingAppearance(kind), damaged }, palette);
}

/** Blows a robot into its own pixels, or drops it down the pit that it walked into. */
// oxlint-disable-next-line max-lines-per-function -- the parts of one explosion, in order
function destroyRobot(context: EffectContext, death: Death, { sprite, tint }: Body): void {
  const { world, turn, animations, particles, walls, scrap } = context;
  const place = middle(death);
  const step = turn ? claimStep(turn, death) : STILL;
  const flight = { ...place, size: PIXEL * 1.2, reach: 1.7, life: 0.8, delay: GLIDE_SECONDS };
  animations.lastStep({ sprite, tint }, place, step);
  animations.floatText(`+${world.level.rules.robotPoints}`, place);
  if (death.cause === 'hazard') return animations.drop({ sprite, tint }, place);
  particles.shatter(SHEET, sprite, flight, tint);
  animations.flash(place, tint, 2, GLIDE_SECONDS);
  animations.ripple(place, tint, 0.3, 1.4, GLIDE_SECONDS);
  if (death.cause === 'wall') walls.surge(place, 5, WHITE, GLIDE_SECONDS);
  const rest = along(place, step, death.cause === 'wall' ? -0.8 : 0);
  scrap.push({ sprite: 'scrap', ...rest, rotation: angleOf(step), tint, alpha: 0.4, glow: 0 });
  if (scrap.length > MOST_SCRAP) scrap.shift();
}

/** In the colour of the shot. */
function muzzleFlash({ palette, particles, animations }: EffectContext, cue: CueOf<'fired'>): void {
  const tint = shotColour(palette, cue.owner);
  const fan = { direction: angleOf(cue.direction), spread: 1.3, count: 10, colours: [tint] };
  const muzzle = along(middle(cue), cue.direction, 0.45);
  particles.burst({ ...muzzle, ...fan, size: 0.07, reach: 0.7, life: 0.25 });
  animations.flash(muzzle, tint, 0.7);
}

/** A wisp of smoke from a gun with no ammo. */
function dryFire({ world, particles }: EffectContext, square: Point): void {
  const smoke = { count: 6, size: 0.08, reach: 0.2, fall: -0.4, colours: ['#8a84a8'] };
  particles.burst({ ...along(middle(square), playerFacing(world), 0.5), ...smoke });
}

/** Flies a shot to its end, and scatters sparks there. */
function shotEnds(context: EffectContext, cue: CueOf<'shot-ended'>): void {
  const { palette, particles, animations, walls } = context;
  const { direction, owner, cause } = cue;
  const place = along(middle(cue), direction, cause === 'wall' || cause === 'piece' ? -0.35 : 0);
  animations.lastStep(shotLook(owner, direction), place, direction);
  if (cause === 'edge') return;
  const tint = shotColour(palette, owner);
  const fan = { direction: angleOf(opposite(direction)), spread: 3, colours: [tint, WHITE] };
  const sparks = { count: 16, size: 0.07, reach: 0.9, life: 0.4, delay: GLIDE_SECONDS };
  particles.burst({ ...place, ...fan, ...sparks });
  animations.flash(place, tint, 0.9, GLIDE_SECONDS);
  if (cause === 'wall') walls.surge(place, 2.5, tint, GLIDE_SECONDS);
}

/** Blows up the player, and sends a red wave through the walls. */
function playerHit(context: EffectContext, square: Point): void {
  const { world, palette, particles, animations, walls, stage } = context;
  const place = middle(square);
  const flight = { ...place, size: PIXEL * 1.5, reach: 3.4, life: 1.3 };
  particles.shatter(SHEET, playerLook(playerFacing(world)).sprite, flight);
  particles.burst({ ...flight, size: 0.14, count: 50, colours: [palette.danger, WHITE] });
  animations.flash(place, palette.danger, 4);
  animations.ripple(place, palette.danger, 0.3, 3);
  walls.surge(place, WHOLE_ROOM, palette.danger);
  stage.shake(0.25);
  if (world.status === 'playing') spotlight(context);
}

/** A ring, a wave through the walls, and a shake. */
function hunterEnters({ world, palette, animations, walls, stage }: EffectContext): void {
  const hunter = hunterOf(world);
  if (hunter === undefined) return;
  const place = middle(positionOf(world, hunter));
  animations.ripple(place, palette.hunter, 0.5, 4);
  walls.surge(place, WHOLE_ROOM, palette.hunter);
  stage.shake(0.15);
}

/** The player is off the board by now, so only this shows the last step. */
function playerLeaves({ animations }: EffectContext, cue: Point & { direction: number }): void {
  animations.lastStep(playerLook(cue.direction, true), middle(cue), cue.direction);
}

/** Nine rockets, spread over what is in view. */
function fireworks({ area, palette, particles }: EffectContext): void {
  const rocket = { size: 0.12, reach: 3, life: 1.3, fall: 1, count: 90 };
  for (let i = 0; i < 9; i++) {
    const x = area.x + area.width * (0.12 + 0.76 * ((i * 0.382) % 1));
    const y = area.y + area.height * (0.15 + 0.7 * Math.random());
    const tint = [palette.safe, palette.notice, palette.hunter][i % 3];
    particles.burst({ ...rocket, x, y, delay: i * 0.18, colours: [tint] });
  }
}
