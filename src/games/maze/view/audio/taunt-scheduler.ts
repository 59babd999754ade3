// Has the robots speak: one line at a time, not too often, and each with its caption.
import { signal, type Signal } from '@preact/signals';
import { soundLength, type Sound } from '../../../../platform/audio/sound.ts';
import { TAUNTS, type TauntTrigger } from './taunts.ts';

export interface TauntScheduler {
  /** The words being said; empty between lines. */
  readonly caption: Signal<string>;
  /** Says a line for `trigger`, unless that would be too soon after the last. */
  request(trigger: TauntTrigger): void;
  /** Takes the caption away. */
  clearCaption(): void;
}

/** The milliseconds of quiet after a line, before small talk; and that a caption outlasts its line. */
const QUIET = 7000;
const LINGER = 1200;
/** These wait only for the line before to end. */
const URGENT: readonly TauntTrigger[] = ['playerHit', 'gameLost', 'hunterWarning', 'hunterEnters'];

/** It plays each line through `say`. */
// oxlint-disable-next-line max-lines-per-function -- one small object and the state that it closes over
export function createTauntScheduler(say: (sound: Sound) => void): TauntScheduler {
  const caption = signal('');
  const said: Partial<Record<TauntTrigger, number>> = {};
  let silentFrom = -Infinity;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Takes the caption away. */
  const clearCaption = (): void => {
    clearTimeout(timer);
    caption.value = '';
  };
  /** Says the next line for `trigger`, if it is not too soon. */
  const request = (trigger: TauntTrigger): void => {
    if (performance.now() < silentFrom + (URGENT.includes(trigger) ? 0 : QUIET)) return;
    const count = said[trigger] ?? 0;
    const { text, sound } = TAUNTS[trigger][count % TAUNTS[trigger].length];
    const length = soundLength(sound) * 1000;
    said[trigger] = count + 1;
    silentFrom = performance.now() + length;
    clearTimeout(timer);
    timer = setTimeout(clearCaption, length + LINGER);
    caption.value = text;
    say(sound);
  };
  return { caption, request, clearCaption };
}
