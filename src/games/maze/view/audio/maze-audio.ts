// All that the maze sounds like: each turn's effects, the robots' taunts and the music.
import type { Signal } from '@preact/signals';
import { prepareSounds } from '../../../../platform/audio/mixer.ts';
import type { Change, Play } from '../../../../ui/game-view.ts';
import { robotsOf } from '../../rules/queries.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { isOver } from '../../../../kernel/run.ts';
import { createTauntScheduler, type TauntScheduler } from './taunt-scheduler.ts';
import { createMusicSelector } from './music-selector.ts';
import { PIECE_SOUNDS } from './piece-sounds.ts';
import { SOUNDS } from './sounds.ts';
import { tauntTriggerIn } from './taunt-triggers.ts';
import { eventSounds } from './event-sounds.ts';

export interface MazeAudio {
  /** Sounds the world after `change`. */
  show(change: Change): void;
  /** What a robot is saying; empty while none is. */
  readonly caption: Signal<string>;
}

/** The last turn's effects, and a taunt if it earns one. */
function soundTurn(play: Play<MazeWorld>, taunts: TauntScheduler): void {
  const { world } = play.run;
  for (const sound of eventSounds(world, isOver(play.run))) play.sound(sound);
  const trigger = tauntTriggerIn(world);
  if (trigger) taunts.request(trigger);
}

/** A level's opening chord, and a greeting if it has robots. */
function soundStart(play: Play<MazeWorld>, taunts: TauntScheduler): void {
  play.sound(SOUNDS.levelStarts);
  if (robotsOf(play.run.world).length > 0) taunts.request('arrival');
}

/** Renders a level's sounds ahead of need. The pieces' are left out of a level that has none. */
function prepareFor(world: MazeWorld): void {
  prepareSounds(Object.values(world.pieces ? { ...SOUNDS, ...PIECE_SOUNDS } : SOUNDS));
}

/** The demonstration behind the home screen is silent. */
export function createMazeAudio(play: Play<MazeWorld>): MazeAudio {
  const taunts = createTauntScheduler((sound) => play.sound(sound));
  const selectMusic = createMusicSelector();
  return {
    caption: taunts.caption,
    show(change) {
      if (change === 'system' || play.driver === 'demo') return;
      if (change === 'tick') soundTurn(play, taunts);
      else prepareFor(play.run.world);
      if (change === 'start') soundStart(play, taunts);
      if (change === 'jump') taunts.clearCaption();
      play.music(selectMusic(play.run.world, change !== 'tick'));
    },
  };
}
