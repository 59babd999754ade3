// Has the robots speak: one line at a time, not too often, and each with its caption.
import { signal, type Signal } from '@preact/signals';
import { soundLength, type Sound } from '../../../../platform/audio/sound.ts';
import { TAUNTS, type Occasion } from './taunts.ts';

export interface Heckler {
  /** The words being said; empty between lines. */
  readonly caption: Signal<string>;
  /** Says a line for `occasion`, unless that would be too soon after the last. */
  remark(occasion: Occasion): void;
  /** Takes the caption away. */
  hush(): void;
}

/** The milliseconds of quiet after a line, before small talk; and that a caption outlasts its line. */
const QUIET = 7000;
const LINGER = 1200;
/** These wait only for the line before to end. */
const URGENT: readonly Occasion[] = ['playerHit', 'gameLost', 'hunterWarning', 'hunterEnters'];

/** A heckler who is heard through `say`. */
// oxlint-disable-next-line max-lines-per-function -- one small object and the state that it closes over
export function createHeckler(say: (sound: Sound) => void): Heckler {
  const caption = signal('');
  const said: Partial<Record<Occasion, number>> = {};
  let silentFrom = -Infinity;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Takes the caption away. */
  const hush = (): void => {
    clearTimeout(timer);
    caption.value = '';
  };
  /** Says the next line for `occasion`, if it is not too soon. */
  const remark = (occasion: Occasion): void => {
    if (performance.now() < silentFrom + (URGENT.includes(occasion) ? 0 : QUIET)) return;
    const count = said[occasion] ?? 0;
    const { text, sound } = TAUNTS[occasion][count % TAUNTS[occasion].length];
    const length = soundLength(sound) * 1000;
    said[occasion] = count + 1;
    silentFrom = performance.now() + length;
    clearTimeout(timer);
    timer = setTimeout(hush, length + LINGER);
    caption.value = text;
    say(sound);
  };
  return { caption, remark, hush };
}
