// The maze's side of one play: it turns presses into moves, and changes into pictures and words.
import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import { directionNamed, STILL } from '../../../grid/direction.ts';
import { neighbour } from '../../../grid/square.ts';
import type { Stage } from '../../../platform/graphics/stage.ts';
import { optionOn, setOption } from '../../../platform/settings.ts';
import type { Change, Frame, Play, PlayProps, Presenter } from '../../../ui/game-view.ts';
import { hitChances, shotCrossings } from '../rules/bot/foresight.ts';
import { eventsOf } from '../rules/events.ts';
import type { MazeWorld } from '../rules/world.ts';
import { LazyAudio } from './audio/lazy-audio.ts';
import { FORESIGHT, GUARD } from './controls.ts';
import { HORDE } from './horde/sizes.ts';
import { timeSystems } from './horde/stopwatch.ts';
import { introductionOf, Introductions } from './introductions.ts';
import { playerSquare } from './nearby.ts';
import { hazardAt, openingBanner, turnBanner, type Banner } from './banners.ts';
import { Prompts } from './prompts.ts';
import { percent, type Foresight } from './scene/foresight.ts';
import { steerByMouse } from './scene/pointer.ts';
import { MazeScene } from './scene/scene.ts';
import { announcementOf } from './announcements.ts';

export type MazeProps = PlayProps<MazeWorld, MazePresenter>;

const BANNER_MS = 2400;
/** Lives lost closer together than this share one flash. */
const FLASH_GAP_MS = 400;
const ZOOM_STEP = 1.4;
/** How long the last explosion, or the walk out, has the screen before the ending. */
const ENDING_DELAY_MS = { won: 350, lost: 900 };

export class MazePresenter implements Presenter {
  readonly scene: MazeScene;
  readonly audio: LazyAudio;
  readonly prompts = new Prompts();
  readonly introductions = new Introductions();
  /** The banner. Its `id` goes up with each, so that the same words show again. */
  readonly news = signal<(Banner & { id: number }) | undefined>(undefined);
  /** The lives lost so far, for the flash and the breaking icon. */
  readonly livesLost = signal(0);
  readonly hint = signal<string | undefined>(undefined);
  readonly foresight: ReadonlySignal<Foresight | undefined>;
  /** In Horde, what each system last took. */
  readonly times?: ReadonlyMap<string, number>;

  readonly #play: Play<MazeWorld>;
  /** The deadly step that the guard has refused once. */
  #guarded?: string;
  #lastFlash = -Infinity;
  #banner?: ReturnType<typeof setTimeout>;

  /** Shows `play` on `stage`. */
  constructor(play: Play<MazeWorld>, stage: Stage) {
    this.#play = play;
    this.scene = new MazeScene(stage, play.run.world);
    this.audio = new LazyAudio(play);
    if (play.run.plan.mode === HORDE) this.times = timeSystems(play.run);
    this.foresight = computed(() => this.#foresee(play.revision.value));
    steerByMouse(stage.canvas, this.scene.camera, play.lifetime);
    const stopAids = effect(() =>
      this.scene.aid({ foresight: this.foresight.value, hint: this.hint.value }),
    );
    play.lifetime.addEventListener('abort', stopAids);
    play.lifetime.addEventListener('abort', () => clearTimeout(this.#banner));
  }

  /** Takes in the world after a `change`. */
  show(change: Change): void {
    const { world } = this.#play.run;
    this.hint.value = this.#guarded = undefined;
    this.scene.show(world, change);
    this.audio.show(change);
    if (change === 'jump' || this.news.peek()?.tone === 'plain') this.news.value = undefined;
    if (change === 'start') this.#tell(openingBanner(world), !world.level.puzzle);
    if (change === 'tick') this.#afterTurn(world);
    if (this.#play.driver !== 'player' || change === 'system') return;
    void this.prompts.update(world);
    void this.#introduce(world);
  }

  /** Updates the scene for `frame`. Returns whether anything is moving. */
  draw({ now }: Frame): boolean {
    return this.scene.draw(now);
  }

  /** Takes a press of `control`. */
  press(control: string): void {
    if (control === 'foresight') this.#toggleForesight();
    else if (control === 'restart') this.#restartPuzzle();
    else if (control === 'zoom-in') this.scene.camera.zoom(ZOOM_STEP);
    else if (control === 'zoom-out') this.scene.camera.zoom(1 / ZOOM_STEP);
    else if (this.#play.driver !== 'player' || this.#play.run.world.status !== 'playing') return;
    else if (control === 'hint') this.#play.hint((move) => this.#showHint(move));
    else if (!this.#guards(control)) this.#play.move(control);
  }

  /** Keeps the lines on new pieces up to date. They are read from storage, so they are announced late. */
  async #introduce(world: MazeWorld): Promise<void> {
    const lines = (await this.introductions.update(world)).map(introductionOf);
    if (lines.length > 0) this.#announce(openingBanner(world), lines);
  }

  /** Tells of the turn that `world` has just had. */
  #afterTurn(world: MazeWorld): void {
    const hit = eventsOf(world).some(({ type }) => type === 'player-hit');
    if (hit && !this.#play.run.off.includes('scoring')) this.#loseLife();
    this.#tell(turnBanner(world, this.#play.run.off));
    if (world.status === 'playing') return;
    this.news.value = undefined;
    this.#play.delayEnding(ENDING_DELAY_MS[world.status]);
  }

  /** Flashes for a lost life, and lets go of the key that led to it. */
  #loseLife(): void {
    this.#play.breakRepeat();
    if (performance.now() < this.#lastFlash + FLASH_GAP_MS) return;
    this.#lastFlash = performance.now();
    this.livesLost.value++;
  }

  /** Shows and announces any news. A puzzle's name and hints need no `banner`: they stand above its board. */
  #tell(news?: Banner, banner = true): void {
    if (this.#play.driver === 'demo') return;
    if (news && banner) this.#raise(news);
    this.#announce(news);
  }

  /** Tells a screen reader the news and how things stand, then the level's intro and any `more`. */
  #announce(news?: Banner, more: string[] = []): void {
    const { world } = this.#play.run;
    const intro = world.tick === 0 && world.level.intro ? [world.level.intro] : [];
    this.#play.announce([announcementOf(world, news), ...this.#dangers(), ...intro, ...more].join('. '));
  }

  /** Puts `news` on the banner for a while. */
  #raise(news: Banner): void {
    this.news.value = { ...news, id: (this.news.peek()?.id ?? 0) + 1 };
    clearTimeout(this.#banner);
    this.#banner = setTimeout(() => (this.news.value = undefined), BANNER_MS);
  }

  /** The moves that foresight finds dangerous, in words. */
  #dangers(): string[] {
    const chances = Object.entries(this.foresight.peek()?.chances ?? {});
    return chances
      .filter(([, chance]) => chance > 0)
      .map(([move, chance]) => `${move} ${percent(chance)}`);
  }

  /** What foresight shows at `_revision`, if it is on and a move is awaited. */
  #foresee(_revision: number): Foresight | undefined {
    const { run, driver } = this.#play;
    const awaited = run.world.status === 'playing' && run.cursor === undefined;
    if (!optionOn(FORESIGHT) || !awaited || driver === 'demo') return undefined;
    return { chances: hitChances(run.world), crossings: shotCrossings(run.world) };
  }

  /** Elsewhere a restart would throw a whole run away, so there it is only in the pause menu. */
  #restartPuzzle(): void {
    if (this.#play.driver === 'player' && this.#play.run.world.level.puzzle) this.#play.restart();
  }

  /** Switches foresight. */
  #toggleForesight(): void {
    const on = !optionOn(FORESIGHT);
    setOption(FORESIGHT, on);
    this.#play.announce([`Foresight ${on ? 'on' : 'off'}`, ...this.#dangers()].join('. '));
  }

  /** Marks a suggested move on the board. */
  #showHint(move: string): void {
    this.hint.value = move;
    const words = directionNamed(move) === STILL ? move : `step ${move}`;
    this.#tell({ text: `Hint: ${words}`, tone: 'plain' }, !this.#play.run.world.level.puzzle);
  }

  /** Refuses a first press toward something deadly, if the guard is on. A held key is no second press. */
  #guards(move: string): boolean {
    const { world } = this.#play.run;
    const direction = directionNamed(move);
    if (!optionOn(GUARD) || direction === STILL || move === this.#guarded) return false;
    const ahead = neighbour(playerSquare(world), direction);
    const hazard = hazardAt(world, ahead);
    if (!hazard) return false;
    this.#guarded = move;
    this.#play.breakRepeat();
    this.#tell({ text: `That is ${hazard}`, detail: 'Press again to step into it', tone: 'plain' });
    return true;
  }
}
