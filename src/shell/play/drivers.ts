// What the clock does for each kind of driver: how often it steps a run, and what a step is.
import { advance, beginLogged, finishTick, perform } from '../../kernel/actions.ts';
import { isOver, type Run } from '../../kernel/run.ts';
import type { Play } from '../../ui/game-view.ts';
import type { Session } from './session.ts';

export interface Driver {
  /** Steps a second, or 0 while there is nothing to do. */
  pace(run: Run): number;
  step(session: Session): void;
}

/** Steps a second where a player would have been waited for: at a turn, and at a level's end. */
const UNATTENDED = { turn: 4, ending: 0.8 };

/** Ticks a second with nobody at the keys. */
function unattendedPace({ game, world }: Run): number {
  return world.status === 'playing' ? game.pace(world) || UNATTENDED.turn : UNATTENDED.ending;
}

const player: Driver = {
  pace: ({ game, world }) => (world.status === 'playing' ? game.pace(world) : 0),
  step(session) {
    if (perform(session.run, session.nextMove())) session.changed('tick');
  },
};

const recording: Driver = {
  pace: (run) => (run.position < run.log.length ? unattendedPace(run) : 0),
  step(session) {
    const { run } = session;
    const { world, ticks } = run;
    beginLogged(run);
    finishTick(run);
    if (run.world !== world) session.changed('start');
    else session.changed(run.ticks > ticks ? 'tick' : 'jump');
  },
};

const demo: Driver = {
  pace: unattendedPace,
  step(session) {
    const { run } = session;
    if (run.world.status === 'playing' && perform(run, session.botMove())) session.changed('tick');
    else if (advance(run)) session.changed('start');
    else {
      session.hold('over', true);
      session.restart();
    }
  },
};

/** It plays again what the overlay has gone back over, and then the module's moves as they come. */
const bot: Driver = {
  pace: (run) => (isOver(run) ? recording.pace(run) : unattendedPace(run)),
  step(session) {
    const { run } = session;
    const move = session.servedBot!.move;
    if (run.position < run.log.length) recording.step(session);
    else if (move && perform(run, move)) session.changed('tick');
    else if (advance(run)) session.changed('start');
  },
};

export const DRIVERS: Record<Play['driver'], Driver> = { player, recording, demo, bot };
