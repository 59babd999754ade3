// All that the maze sounds like: each turn's effects, the robots' taunts and the music.
import { isOver } from '../../../../kernel/run.ts';
import { prepareSounds } from '../../../../platform/audio/mixer.ts';
import type { Sound } from '../../../../platform/audio/sound.ts';
import type { Change, Play } from '../../../../ui/game-view.ts';
import { robotsOf } from '../../rules/queries.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { eventSounds } from './event-sounds.ts';
import { createMusicSelector } from './music-selector.ts';
import { PIECE_SOUNDS } from './piece-sounds.ts';
import { SOUNDS } from './sounds.ts';
import { TauntScheduler, tauntTriggerIn } from './taunt-scheduler.ts';
import type { TauntTrigger } from './taunts.ts';

export class MazeAudio {
  readonly taunts = new TauntScheduler();
  readonly #selectMusic = createMusicSelector();

  /** The demonstration behind the home screen is silent. */
  constructor(readonly play: Play<MazeWorld>) {}

  /** A start or a jump also renders the level's sounds, ahead of need. */
  show(change: Change): void {
    const { run, driver } = this.play;
    const { world } = run;
    if (change === 'system' || driver === 'demo') return;
    if (change === 'tick') this.#sound(eventSounds(world, isOver(run)), tauntTriggerIn(world));
    else
      prepareSounds(
        Object.values(world.legend.kinds.length > 1 ? { ...SOUNDS, ...PIECE_SOUNDS } : SOUNDS),
      );
    if (change === 'start')
      this.#sound([SOUNDS.levelStarts], robotsOf(world).length > 0 ? 'arrival' : undefined);
    if (change === 'jump') this.taunts.caption.value = '';
    this.play.music(this.#selectMusic(world, change !== 'tick'));
  }

  /** The taunt comes last, and only if the robots are ready to speak again. */
  #sound(effects: Sound[], trigger?: TauntTrigger): void {
    const taunt = trigger && this.taunts.request(trigger);
    for (const sound of taunt ? [...effects, taunt] : effects) this.play.sound(sound);
  }
}
