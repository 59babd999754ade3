// What the events of a turn look like: explosions, sparks, surges in the walls, and fireworks.
import { opposite } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import type { Point } from '../../../../grid/square.ts';
import { contains } from '../../../../platform/graphics/area.ts';
import { along, angleOf, middle } from '../../../../platform/graphics/squares.ts';
import { happened, type Cue, type MazeEvent } from '../../rules/events.ts';
import { robotsOf } from '../../rules/queries.ts';
import { hunterOf } from '../../rules/systems/hunter.ts';
import { playerFacing, playerSquare } from '../nearby.ts';
import { startingAppearance } from '../pieces/appearance.ts';
import { bodyOf, type Body } from '../pieces/body.ts';
import { kindLookup } from '../pieces/kind-lookup.ts';
import type { Moment } from '../timeline.ts';
import { hasPlainRobots, PIXEL, playerLook, SHEET, shotColour, shotLook, WHITE } from './art.ts';
import type { EffectContext, TurnContext } from './draw-context.ts';
import { lastDirection, lastStep, pathOf } from './ghosts.ts';
import { playPieceEffects, puff } from './piece-effects.ts';

/** With more deaths than this in view in one turn, each gets a few sparks only. */
const MOST_SHATTERED = 12;
/** The scrap of this many robots stays on the floor. */
const MOST_SCRAP = 60;
/** The reach of a surge that crosses a whole room. */
const WHOLE_ROOM = 30;

type CueOf<T> = Cue & { type: T };
type Death = MazeEvent & { type: 'robot-died' };

/** Starts the effects of the last turn that are in view, each at its time. */
export function playEffects(context: TurnContext): void {
  const { world, animations, turn } = context;
  const { timeline } = turn;
  if (happened(world, 'robot-died')) robotsDie(context);
  if (happened(world, 'hunter-entered')) hunterEnters(context);
  if (happened(world, 'won')) animations.at(timeline.seconds, () => fireworks(context));
  playPieceEffects(context);
  for (const { what: cue, time } of timeline.cues()) {
    if (cue.type === 'shot-ended') flyShot(context, cue, time);
    const effect = CUES[cue.type];
    if (effect) animations.at(time, () => effect(context, cue as never));
  }
}

/** By the type of a cue. */
const CUES: Partial<Record<Cue['type'], (context: EffectContext, cue: never) => void>> = {
  fired: muzzleFlash,
  'shot-ended': shotEnds,
  hit: playerHit,
  'out-of-ammo': dryFire,
  wrapped: spotlight,
  blocked: (context, cue: CueOf<'blocked'>) =>
    puff(context, along(middle(cue), cue.direction, 0.5), cue.direction),
};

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
function robotsDie(context: TurnContext): void {
  const { world, area, palette, particles, walls, turn } = context;
  const inView = turn.timeline.events(
    (event) => event.type === 'robot-died' && contains(area, event),
  );
  const deaths = inView as Moment<Death>[];
  const sparks = { size: 0.12, reach: 1.1, life: 0.7, count: 10, colours: [palette.robot, WHITE] };
  for (const { what, time } of deaths) particles.burst({ ...sparks, ...middle(what), delay: time });
  if (deaths.length === 0 || deaths.length > MOST_SHATTERED) return;
  for (const death of deaths) followRobot(context, death);
  const last = deaths.at(-1)!;
  if (robotsOf(world).length === 0 && world.level.rules.goal === 'clear')
    walls.surge(middle(last.what), WHOLE_ROOM, palette.safe, last.time + 0.15);
}

/** How a robot looked as it died. One that shots have worn down was damaged. */
function bodyOfDead({ world, palette }: EffectContext, death: Death): Body {
  if (hasPlainRobots(world)) return { sprite: palette.robotSprite, tint: palette.robot, fps: 8 };
  const kind = kindLookup(world)(death);
  const damaged = death.cause === 'shot' && kind.traits.hp !== 1;
  return bodyOf({ ...startingAppearance(kind), damaged }, palette);
}

/** Shows a robot on its way to its death, and then destroys it. */
function followRobot(context: TurnContext, { what: death, time }: Moment<Death>): void {
  const look = bodyOfDead(context, death);
  const step = lastDirection(context, death);
  context.animations.ghost({ look, path: pathOf(context, death, step), until: time });
  context.animations.at(time, () => destroyRobot(context, death, look, step));
}

/** Blows a robot into its own pixels, or drops it down the pit that it walked into. */
// oxlint-disable-next-line max-lines-per-function -- the parts of one explosion, in order
function destroyRobot(context: EffectContext, death: Death, body: Body, step: number): void {
  const { world, sheet, stage, animations, particles, walls, scrap } = context;
  const { sprite, tint } = body;
  const place = middle(death);
  if (world.level.rules.robotPoints > 0)
    animations.floatText(`+${world.level.rules.robotPoints}`, place);
  stage.shake(0.06);
  if (death.cause === 'hazard') return animations.drop(body, place);
  particles.shatter(sheet, sprite, { ...place, size: PIXEL * 1.2, reach: 1.7, life: 0.8 }, tint);
  animations.flash(place, tint, 2);
  animations.ripple(place, tint, 0.3, 1.4);
  if (death.cause === 'wall') walls.surge(place, 5, WHITE);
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

/** Where a shot ends: short of the middle of anything that fills its square. */
function endOfShot(cue: CueOf<'shot-ended'>): Point {
  return along(
    middle(cue),
    cue.direction,
    cue.cause === 'wall' || cue.cause === 'piece' ? -0.35 : 0,
  );
}

/** Flies a shot to its end, and keeps it there until that time. */
function flyShot({ animations }: EffectContext, cue: CueOf<'shot-ended'>, until: number): void {
  const look = shotLook(cue.owner, cue.direction);
  animations.ghost({ look, path: lastStep(endOfShot(cue), cue.direction), until });
}

/** Scatters sparks where a shot has ended. */
function shotEnds(context: EffectContext, cue: CueOf<'shot-ended'>): void {
  const { palette, particles, animations, walls } = context;
  if (cue.cause === 'edge') return;
  const place = endOfShot(cue);
  const tint = shotColour(palette, cue.owner);
  const fan = { direction: angleOf(opposite(cue.direction)), spread: 3, colours: [tint, WHITE] };
  particles.burst({ ...place, ...fan, count: 16, size: 0.07, reach: 0.9, life: 0.4 });
  animations.flash(place, tint, 0.9);
  if (cue.cause === 'wall') walls.surge(place, 2.5, tint);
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
