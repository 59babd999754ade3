// How far a win is: a lower bound where the level allows one, and a guess for any level.
import { query } from '../../../../kernel/ecs.ts';
import type { Guide } from '../../../../kernel/game.ts';
import { needsOpening } from '../layout.ts';
import type { Kind } from '../pieces/kinds.ts';
import { kindOf, playerOf, robotsOf, squareOf } from '../queries.ts';
import type { Reaction } from '../reactions/parse.ts';
import { isCovered } from '../systems/exit-wrap.ts';
import { toughnessOf } from '../toughness.ts';
import type { MazeWorld } from '../world.ts';
import { barriersOf, distancesTo, FAR, waysOut } from './distances.ts';
import type { Facts } from './facts.ts';
import { isOnlyPushed, PushBound } from './pushing.ts';

/** What a guess adds for each hp of the robots, each bare target, and each hazard or lock that could be cleared. */
const HP_COST = 12;
const TARGET_COST = 12;
const OBSTACLE_COST = 6;

/** A kind's reactions that win the level. */
function winsOf({ reactions }: Kind): Reaction[] {
  return reactions.filter(({ commands }) => commands.some(({ action }) => action.name === 'win'));
}

/** Whether a piece wins only when the player steps onto it, where it is now. */
function isWonOnFoot({ kinds, made }: Facts): boolean {
  return kinds.every((kind) =>
    winsOf(kind).every(
      ({ cause, by }) => cause === 'enter' && by === 'player' && !made.includes(kind),
    ),
  );
}

/** The distance from an entity to the nearest of some others, through walls; 0 if there are none. */
function gapTo(world: MazeWorld, eid: number, others: readonly number[]): number {
  const { x, y } = world.components.Position;
  let least = others.length > 0 ? Infinity : 0;
  for (const other of others)
    least = Math.min(least, Math.abs(x[other] - x[eid]) + Math.abs(y[other] - y[eid]));
  return least;
}

/** A guess at covering: the bare targets, how far each is from a pushable piece, and how far the player is. */
function guessCovering(world: MazeWorld): number {
  const { Target, Pushable } = world.components;
  const pieces = query(world, [Pushable]);
  const bare = query(world, [Target]).filter((target) => !isCovered(world, target));
  const pushes = bare.reduce((sum, target) => sum + TARGET_COST + gapTo(world, target, pieces), 0);
  return pushes + Math.min(gapTo(world, playerOf(world), pieces) >> 2, 2);
}

/** A guess at what stands in the way: hazards that a push could fill, and solids that react. */
function guessObstacles(world: MazeWorld, facts: Facts): number {
  const { Piece, Deadly, Pushable, Solid, Reacts } = world.components;
  const locks = facts.kinds.some(({ hears }) => hears.has('bump'))
    ? query(world, [Solid, Reacts]).length
    : 0;
  const pits = facts.hasPushables ? query(world, [Piece, Deadly]) : [];
  const gaps = pits.map((pit) => gapTo(world, pit, query(world, [Pushable])));
  return (
    OBSTACLE_COST * (locks + pits.length) +
    (gaps.length > 0 ? gaps.reduce((a, b) => Math.min(a, b)) : 0)
  );
}

/** A guess where shots never run out: only hp counts, since a player must often back off to get a shot in. */
function guessShootOut(world: MazeWorld, steps: number): number {
  const robots = robotsOf(world);
  if (robots.length === 0) return steps;
  return Math.min(HP_COST * toughnessOf(world) + world.width + world.height, 2 ** 24);
}

/** A guess at any level, given the steps from the player to a way out or a winning piece. */
function guessAny(world: MazeWorld, facts: Facts, steps: number): number {
  const { goal } = world.level.rules;
  if (goal === 'cover') return guessCovering(world);
  if (goal === 'clear' && world.level.rules.reload) return guessShootOut(world, steps);
  const robots = goal === 'clear' ? robotsOf(world) : [];
  const hp = robots.length > 0 ? toughnessOf(world) : 0;
  const walk =
    robots.length > 0 ? world.width + world.height + gapTo(world, playerOf(world), robots) : steps;
  return Math.min(HP_COST * hp + walk + guessObstacles(world, facts), 2 ** 24);
}

/** The guide's `bound` and `guess`. Scenery must have been marked. */
// oxlint-disable-next-line max-lines-per-function -- it works out what the two share, and then gives them
export function estimatesFor(
  world: MazeWorld,
  facts: Facts,
  isWalkingFree: boolean,
): Pick<Guide, 'bound' | 'guess'> {
  const barriers = barriersOf(world);
  const winners = query(world, [world.components.Reacts]).filter(
    (eid) => winsOf(kindOf(world, eid)).length > 0,
  );
  const openings = waysOut(barriers);
  const toOpening = distancesTo(barriers, openings);
  const toWinner =
    winners.length > 0
      ? distancesTo(
          barriers,
          winners.map((eid) => squareOf(world, eid)),
        )
      : undefined;
  const isCover = world.level.rules.goal === 'cover';
  const canWrap = toOpening[squareOf(world, playerOf(world))] !== FAR;
  const hasWins = facts.kinds.some((kind) => winsOf(kind).length > 0);
  const pushing =
    isCover && !hasWins && isOnlyPushed(world, facts)
      ? new PushBound(world, barriers, canWrap || isWalkingFree)
      : undefined;
  const walks = !isCover && facts.isUnderstood && !facts.carries && isWonOnFoot(facts);
  let throughPieces: Int32Array | undefined;
  /** The steps to a winning piece or, if that counts, off the board. */
  const steps = (mayLeave: boolean): number => {
    const square = squareOf(world, playerOf(world));
    return Math.min(toWinner?.[square] ?? FAR, mayLeave ? toOpening[square] + 1 : FAR);
  };
  return {
    bound() {
      if (!walks) return pushing?.turnsLeft() ?? 0;
      return steps(true) < FAR ? steps(true) : Infinity;
    },
    guess(bound) {
      if (pushing && bound < FAR) return bound;
      const walk = isCover ? 0 : steps(needsOpening(world.level));
      if (walk < FAR) return guessAny(world, facts, walk);
      // The way is barred for good, so the player's nearness goes by walls alone.
      throughPieces ??= distancesTo(world.walls, [
        ...openings,
        ...winners.map((eid) => squareOf(world, eid)),
      ]);
      const gap = throughPieces[squareOf(world, playerOf(world))];
      return guessAny(world, facts, gap < FAR ? gap : gapTo(world, playerOf(world), winners));
    },
  };
}
