// When the robots speak: one line at a time, not too often, and each with its caption.
import { signal } from '@preact/signals';
import { soundLength, type Sound } from '../../../../platform/audio/sound.ts';
import { eventsOf, happened } from '../../rules/events.ts';
import { robotsOf } from '../../rules/queries.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { TAUNTS, type TauntTrigger } from './taunts.ts';

/** The robots remark on a room that has gone on for each such number of turns. */
const DAWDLE_TURNS = 25;
/** The milliseconds of quiet after a line, before small talk; and that a caption outlasts its line. */
const QUIET = 7000;
const LINGER = 1200;
/** These wait only for the line before to end. */
const URGENT: readonly TauntTrigger[] = ['playerHit', 'gameLost', 'hunterWarning', 'hunterEnters'];

/** The most pressing, if the last turn had any. A room with no robots is all but silent. */
export function tauntTriggerIn(world: MazeWorld): TauntTrigger | undefined {
  if (happened(world, 'lost')) return 'gameLost';
  if (happened(world, 'hunter-entered')) return 'hunterEnters';
  const robots = robotsOf(world).length;
  if (robots === 0) return undefined;
  if (happened(world, 'hunter-warning')) return 'hunterWarning';
  if (happened(world, 'player-hit')) return 'playerHit';
  if (happened(world, 'wrapped')) return 'wrapped';
  const causes = eventsOf(world).flatMap((one) => (one.type === 'robot-died' ? one.cause : []));
  if (causes.length > 0 && robots === 1) return 'lastRobot';
  if (causes.includes('shot')) return 'robotShot';
  return world.tick % DAWDLE_TURNS === 0 ? 'dawdling' : undefined;
}

export class TauntScheduler {
  /** The words being said; empty between lines. */
  readonly caption = signal('');
  readonly #said: Partial<Record<TauntTrigger, number>> = {};
  #silentFrom = -Infinity;
  #timer?: ReturnType<typeof setTimeout>;

  /** Captions the trigger's next line and returns its sound; nothing if that would be too soon. */
  request(trigger: TauntTrigger): Sound | undefined {
    const pause = URGENT.includes(trigger) ? 0 : QUIET;
    if (performance.now() < this.#silentFrom + pause) return undefined;
    const count = this.#said[trigger] ?? 0;
    const { text, sound } = TAUNTS[trigger][count % TAUNTS[trigger].length];
    const length = soundLength(sound) * 1000;
    this.#said[trigger] = count + 1;
    this.#silentFrom = performance.now() + length;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.caption.value = ''), length + LINGER);
    this.caption.value = text;
    return sound;
  }
}
