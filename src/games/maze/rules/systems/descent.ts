// The end of a room of Descent: its points, and the choice of an upgrade and an exit.
import { query, removeComponent } from '../../../../kernel/ecs.ts';
import { addToIndex, removeFromIndex } from '../board.ts';
import { removeThing } from '../entities.ts';
import { emit, eventsOf } from '../events.ts';
import { playerOf, robotsOf } from '../queries.ts';
import { restartClocks } from '../vars.ts';
import type { MazeSystem, MazeWorld } from '../world.ts';
import {
  CHOICES,
  isBossRoom,
  type DrawnRoom,
  type Payout,
  type RoomVars,
} from '../descent/room.ts';

export const POINTS = { threat: 10, boss: 200, unhurt: 100, turnSaved: 5, life: 250 };
/** A room that is cleared in fewer turns than this earns points for each one saved. */
const SLOW_TURNS = 30;
/** A prize adds no life to this many, and pays its points in place of that. */
export const MOST_LIVES = 3;

export const descent: MazeSystem = {
  name: 'descent',
  summary: 'A clear room pays out and powers down. Choosing an upgrade and an exit then wins it.',
  events: ['room-cleared', 'upgrade-taken'],
  usedIn: (level) => level.drawn !== undefined,
  run(world) {
    const room = world.level.drawn!;
    const vars = (world.vars.descent ??= {});
    noteHit(world, vars);
    if (world.status !== 'playing') return;
    if (vars.payout) choose(world, room, vars);
    else if (robotsOf(world).length === 0 || world.turn.isWon) clear(world, room, vars);
    if (vars.payout) powerDown(world);
  },
};

/* oxlint-disable voltmaze/solver-blind -- the solver refuses a sector, and a room's own file has no such system */

/** Keeps a lost life, for the bonus and the end screen. */
function noteHit(world: MazeWorld, vars: RoomVars): void {
  const hit = eventsOf(world).find((event) => event.type === 'player-hit');
  if (hit) (vars.hits ??= []).push({ turn: world.tick, cause: hit.cause });
}

/** The points go by the room's threat and not by its dead, so a factory's robots earn nothing. */
function payoutFor(world: MazeWorld, drawn: DrawnRoom, vars: RoomVars): Payout {
  const lives = world.components.Player.lives[playerOf(world)];
  const room = POINTS.threat * drawn.threat + (isBossRoom(drawn) ? POINTS.boss : 0);
  const unhurt = vars.hits ? 0 : POINTS.unhurt;
  const speed = POINTS.turnSaved * Math.max(0, SLOW_TURNS - world.tick);
  const spareLife = lives < MOST_LIVES ? 0 : POINTS.life;
  const prize = { none: 0, life: spareLife, double: room + unhurt + speed }[drawn.route.prize];
  return { room, unhurt, speed, prize, lives: drawn.exits.length > 0 ? 0 : POINTS.life * lives };
}

/** Pays for the room. The last room of a run has no choice to wait for, so it is won at once. */
function clear(world: MazeWorld, room: DrawnRoom, vars: RoomVars): void {
  const { lives } = world.components.Player;
  const player = playerOf(world);
  vars.payout = payoutFor(world, room, vars);
  const points = Object.values(vars.payout).reduce<number>((sum, part) => sum + part, 0);
  world.score += points;
  emit(world, { type: 'room-cleared', points });
  if (room.route.prize === 'life' && lives[player] < MOST_LIVES) {
    lives[player]++;
    emit(world, { type: 'extra-life' });
  }
  world.turn.isWon = room.exits.length === 0;
}

/* oxlint-enable voltmaze/solver-blind */

/** Any move but a choice does nothing. */
function choose(world: MazeWorld, { offer }: DrawnRoom, vars: RoomVars): void {
  const choice = CHOICES.get(world.input);
  if (!choice || !offer[choice.card]) return;
  vars.choice = { ...choice };
  emit(world, { type: 'upgrade-taken', upgrade: offer[choice.card].upgrade, exit: choice.side });
  world.turn.isWon = true;
}

/** Nothing harms a player who is choosing: what flies is gone, and no piece reacts or fires. */
function powerDown(world: MazeWorld): void {
  const { Flying, Piece, Reacts, Timer, Gun } = world.components;
  for (const eid of [...query(world, [Flying]), ...robotsOf(world)]) removeThing(world, eid);
  for (const eid of query(world, [Piece]).slice()) {
    removeFromIndex(world, eid);
    for (const component of [Reacts, Timer, Gun]) removeComponent(world, eid, component);
    addToIndex(world, eid);
  }
  restartClocks(world.vars);
}
