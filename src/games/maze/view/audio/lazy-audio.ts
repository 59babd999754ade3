// The maze's audio, whose sounds, music and speech load after the page's first frame.
import { computed, type ReadonlySignal } from '@preact/signals';
import type { Change, Play } from '../../../../ui/game-view.ts';
import { loadAfterFirstFrame } from '../../../../ui/lazy.tsx';
import type { MazeWorld } from '../../rules/world.ts';
import type { MazeAudio } from './maze-audio.ts';

const code = loadAfterFirstFrame(() => import('./maze-audio.ts'));

/** Stands in for the audio of one play, and catches it up when its code arrives. */
export class LazyAudio {
  /** What a robot is saying; empty while none is. */
  readonly caption: ReadonlySignal<string>;

  readonly #audio: ReadonlySignal<MazeAudio | undefined>;
  #missed?: Change;

  /** Has the audio at once if its code is there. */
  constructor(play: Play<MazeWorld>) {
    this.#audio = computed(() => code.value && new code.value.MazeAudio(play));
    this.caption = computed(() => this.#audio.value?.taunts.caption.value ?? '');
    const unsubscribe = this.#audio.subscribe((audio) => this.#missed && audio?.show(this.#missed));
    play.lifetime.addEventListener('abort', unsubscribe);
  }

  /** Sounds the world after a change. Several missed ones count as a jump, which only starts the music. */
  show(change: Change): void {
    const audio = this.#audio.peek();
    if (audio) audio.show(change);
    else this.#missed = this.#missed ? 'jump' : change;
  }
}
