// Small levels and ways to fly them, for Star Run's tests.
import { readdirSync, readFileSync } from 'node:fs';
import { shooter } from '../../../src/games/shooter/rules/game.ts';
import { state } from '../../../src/games/shooter/rules/state.ts';
import { moveFor } from '../../../src/games/shooter/rules/moves.ts';
import type { ShooterWorld } from '../../../src/games/shooter/rules/world.ts';
import { perform, switchOff } from '../../../src/kernel/actions.ts';
import { startRun, type Run } from '../../../src/kernel/run.ts';

export type Flight = Run<ShooterWorld>;

const folder = new URL('../../../levels/shooter/', import.meta.url);
export const campaign = readdirSync(folder)
  .sort()
  .map((name) => JSON.parse(readFileSync(new URL(name, folder), 'utf8')));

export const level = (spawns: object[], more = {}) => ({
  game: 'shooter',
  seconds: 600,
  spawns,
  ...more,
});

/** A power-up that lands on the ship's starting place `at` a time. */
export const gift = (type: string, at = 0) => ({ at, type, x: 200, y: 450 });

export function start(spawns: object[], more = {}, off: string[] = []): Flight {
  const run = startRun(shooter, {
    mode: 'custom',
    levels: [level(spawns, more)],
    seed: 1,
    start: 1,
  });
  switchOff(run, off);
  return run;
}

export const look = (run: Flight) => state(run.world);

/** Plays up to `ticks` ticks, and returns the state after each. */
export function fly(run: Flight, ticks: number, move: string | (() => string) = 'wait') {
  const states = [];
  while (ticks-- > 0 && perform(run, typeof move === 'string' ? move : move())) {
    states.push({ ...look(run), tick: run.world.tick, events: run.world.events });
  }
  return states;
}

type States = ReturnType<typeof fly>;

export const ticksOf = (states: States, type: string, weapon?: string) =>
  states.flatMap(({ tick, events }) =>
    events.filter((event) => event.type === type && event.weapon === weapon).map(() => tick),
  );

/** The different gaps between the volleys of `weapon`. */
export function gaps(states: States, weapon: string) {
  const ticks = ticksOf(states, 'fired', weapon);
  return [...new Set(ticks.slice(1).map((tick, i) => tick - ticks[i]))];
}

/** Shoots at the boss until `left` weak points are left. */
export function wearBoss(run: Flight, left: number) {
  const aim = () =>
    moveFor(0, Math.trunc((look(run).boss!.weakPoints[0].y - look(run).ship.y) / 9));
  while ((look(run).boss?.weakPoints.length ?? 0) > left && fly(run, 1, aim).length > 0);
}
