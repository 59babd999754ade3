// All that the maze sounds like: each turn's effects, the robots' taunts and the music.
import { isOver } from '../../../../kernel/run.ts';
import { prepareSounds } from '../../../../platform/audio/mixer.ts';
import type { Sound } from '../../../../platform/audio/sound.ts';
import type { Change, Play } from '../../../../ui/game-view.ts';
import { robotsOf } from '../../rules/queries.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { GLIDE_SECONDS } from '../timeline.ts';
import { eventSounds, NAMED_SOUNDS } from './event-sounds.ts';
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
    if (change === 'tick') this.#soundTurn(world, isOver(run));
    else prepareSounds(soundsFor(world));
    if (change === 'start') {
      this.play.sound(SOUNDS.levelStarts);
      this.#taunt(robotsOf(world).length > 0 ? 'arrival' : undefined);
    }
    if (change === 'jump') this.taunts.caption.value = '';
    this.play.music(this.#selectMusic(world, change !== 'tick'));
  }

  /** What comes of the turn's own steps sounds at once, and each round of reactions as it is shown. */
  #soundTurn(world: MazeWorld, isLastLevel: boolean): void {
    for (const [sound, time] of eventSounds(world, isLastLevel)) {
      if (time <= GLIDE_SECONDS) this.play.sound(sound);
      else setTimeout(() => this.play.sound(sound), (time - GLIDE_SECONDS / 2) * 1000);
    }
    this.#taunt(tauntTriggerIn(world));
  }

  /** Only if the robots are ready to speak again. */
  #taunt(trigger?: TauntTrigger): void {
    const taunt = trigger && this.taunts.request(trigger);
    if (taunt) this.play.sound(taunt);
  }
}

/** The sounds that a level is likely to need. */
function soundsFor({ legend, traits }: MazeWorld): Sound[] {
  const ofPieces =
    traits.on || traits.moves || traits.target || traits.oneWay ? NAMED_SOUNDS : PIECE_SOUNDS;
  return Object.values(legend.kinds.length > 1 ? { ...SOUNDS, ...ofPieces } : SOUNDS);
}
