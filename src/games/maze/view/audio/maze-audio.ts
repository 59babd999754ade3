// All that the maze sounds like: each turn's effects, the robots' taunts and the pulse.
import type { Signal } from '@preact/signals';
import { prepareSounds } from '../../../../platform/audio/mixer.ts';
import type { Change, Play } from '../../../../ui/game-view.ts';
import { robotsOf } from '../../rules/queries.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { isOver } from '../../../../kernel/run.ts';
import { createHeckler, type Heckler } from './heckler.ts';
import { createPulse } from './pulse.ts';
import { SOUNDS } from './sounds.ts';
import { occasionIn, turnSounds } from './turn-sounds.ts';

export interface MazeAudio {
  /** Sounds the world after `change`. */
  show(change: Change): void;
  /** What a robot is saying; empty while none is. */
  readonly caption: Signal<string>;
}

/** Sounds the turn that `play` has just had, with any remark of `heckler`. */
function soundTurn(play: Play<MazeWorld>, heckler: Heckler): void {
  const { world } = play.run;
  for (const sound of turnSounds(world, isOver(play.run))) play.sound(sound);
  const occasion = occasionIn(world);
  if (occasion) heckler.remark(occasion);
}

/** Sounds the start of a level of `play`, with a greeting from `heckler`. */
function soundStart(play: Play<MazeWorld>, heckler: Heckler): void {
  play.sound(SOUNDS.levelStarts);
  if (robotsOf(play.run.world).length > 0) heckler.remark('arrival');
}

/** The audio of `play`. The demonstration behind the home screen has none. */
export function createMazeAudio(play: Play<MazeWorld>): MazeAudio {
  const [heckler, pulse] = [createHeckler((sound) => play.sound(sound)), createPulse()];
  if (play.driver !== 'demo') prepareSounds(Object.values(SOUNDS));
  return {
    caption: heckler.caption,
    show(change) {
      if (change === 'system' || play.driver === 'demo') return;
      if (change === 'tick') soundTurn(play, heckler);
      else if (change === 'start') soundStart(play, heckler);
      else heckler.hush();
      play.music(pulse(play.run.world, change !== 'tick'));
    },
  };
}
