// The base of every game's presenter.
import type { World } from '../kernel/world.ts';
import type { Song } from '../platform/audio/song.ts';
import type { Sound } from '../platform/audio/sound.ts';
import type { Scene } from '../platform/graphics/scene.ts';
import type { Change, Frame, Play, Presenter } from './game-view.ts';

export abstract class GamePresenter<W extends World, S extends Scene<W>> implements Presenter {
  /** The view's components may read both. */
  constructor(
    readonly play: Play<W>,
    readonly scene: S,
  ) {}

  abstract draw(frame: Frame): boolean;
  abstract press(control: string): void;
  /** Sounds and announces the tick that has just been played. */
  protected abstract afterTick(): void;
  /** Catches up with a world that no tick has led to. */
  protected abstract afterCut(change: 'start' | 'jump'): void;

  /** Another object on each level. */
  get world(): W {
    return this.play.run.world;
  }

  /** A single system's change goes to the scene alone. */
  show(change: Change): void {
    this.scene.show(change);
    if (change === 'tick') this.afterTick();
    else if (change !== 'system') this.afterCut(change);
  }

  /** List the most important first: in a crowd, the last are dropped. */
  protected playSounds(sounds: readonly Sound[]): void {
    for (const sound of sounds) this.play.sound(sound);
  }

  /** Once the level is over, it stops the music instead. */
  protected playMusic(song: Song): void {
    this.play.music(this.world.status === 'playing' ? song : undefined);
  }
}
