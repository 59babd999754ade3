// The maze's side of one play: it turns presses into moves, and changes into pictures and words.
import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import { hasPoint } from '../../../grid/bit-grid.ts';
import { directionNamed, STILL } from '../../../grid/direction.ts';
import { positionOf } from '../../../grid/position.ts';
import { neighbour } from '../../../grid/square.ts';
import type { Stage } from '../../../platform/graphics/stage.ts';
import { calm, optionOn, setOption, settings } from '../../../platform/settings.ts';
import { Curtain } from '../../../ui/curtain.ts';
import type { Change, Frame, Play, PlayProps, Presenter } from '../../../ui/game-view.ts';
import { hitChances, shotCrossings } from '../rules/bot/foresight.ts';
import { playerOf } from '../rules/queries.ts';
import { eventsOf } from '../rules/events.ts';
import type { MazeWorld } from '../rules/world.ts';
import { createMazeAudio, type MazeAudio } from './audio/maze-audio.ts';
import { FORESIGHT, GUARD } from './controls.ts';
import { HORDE } from './horde/sizes.ts';
import { timeSystems } from './horde/stopwatch.ts';
import { openingNews, turnNews, type News } from './news.ts';
import { Prompts } from './prompts.ts';
import { percent, type Foresight } from './scene/foresight.ts';
import { steerByMouse } from './scene/pointer.ts';
import { MazeScene } from './scene/scene.ts';
import { spoken } from './spoken.ts';

export type MazeProps = PlayProps<MazeWorld, MazePresenter>;

const BANNER_MS = 2400;
/** Lives lost closer together than this share one flash. */
const FLASH_GAP_MS = 400;
const ZOOM_STEP = 1.4;
/** How long the last explosion, or the walk out, has the screen before the ending. */
const CURTAIN_MS = { won: 350, lost: 900 };

export class MazePresenter implements Presenter {
  readonly scene: MazeScene;
  readonly audio: MazeAudio;
  readonly prompts = new Prompts();
  /** The banner. Its `id` goes up with each, so that the same words show again. */
  readonly news = signal<(News & { id: number }) | undefined>(undefined);
  /** The lives lost so far, for the flash and the breaking icon. */
  readonly blows = signal(0);
  readonly hint = signal<string | undefined>(undefined);
  readonly foresight: ReadonlySignal<Foresight | undefined>;
  /** In Horde, what each system last took. */
  readonly times?: ReadonlyMap<string, number>;

  readonly #play: Play<MazeWorld>;
  readonly #curtain: Curtain;
  readonly #stops: (() => void)[];
  /** The step into a wall that the guard has refused once. */
  #guarded?: string;
  #lastBlow = -Infinity;
  #banner?: ReturnType<typeof setTimeout>;

  /** Shows `play` on `stage`. */
  constructor(play: Play<MazeWorld>, stage: Stage) {
    this.#play = play;
    this.#curtain = new Curtain(play);
    this.scene = new MazeScene(stage, play.run.world);
    this.audio = createMazeAudio(play);
    if (play.run.plan.mode === HORDE) this.times = timeSystems(play.run);
    this.foresight = computed(() => this.#foresee(play.revision.value));
    this.#stops = [
      steerByMouse(stage.canvas, this.scene.camera),
      effect(() => this.scene.aid({ foresight: this.foresight.value, hint: this.hint.value })),
      ...[settings, calm].map((source) => source.subscribe(() => this.scene.redraw())),
    ];
  }

  /** Takes in the world after a `change`. */
  show(change: Change): void {
    const { world } = this.#play.run;
    this.hint.value = this.#guarded = undefined;
    this.scene.show(world, change);
    this.audio.show(change);
    if (change === 'jump' || this.news.peek()?.tone === 'plain') this.news.value = undefined;
    if (change === 'start') this.#tell(openingNews(world));
    if (change === 'tick') this.#afterTurn(world);
    if (this.#play.driver === 'player' && change !== 'system') void this.prompts.update(world);
  }

  /** Updates the scene for `frame`. Returns whether anything is moving. */
  draw({ now }: Frame): boolean {
    return this.scene.draw(now);
  }

  /** Takes a press of `control`. */
  press(control: string): void {
    if (control === 'foresight') this.#toggleForesight();
    else if (control === 'zoom-in') this.scene.camera.zoom(ZOOM_STEP);
    else if (control === 'zoom-out') this.scene.camera.zoom(1 / ZOOM_STEP);
    else if (this.#play.driver !== 'player' || this.#play.run.world.status !== 'playing') return;
    else if (control === 'hint') this.#play.hint((move) => this.#showHint(move));
    else if (this.#slips(control)) this.#guard(control);
    else this.#play.move(control);
  }

  /** Drops listeners and timers. */
  dispose(): void {
    for (const stop of this.#stops) stop();
    clearTimeout(this.#banner);
    this.#curtain.dispose();
  }

  /** Tells of the turn that `world` has just had. */
  #afterTurn(world: MazeWorld): void {
    const hit = eventsOf(world).some(({ type }) => type === 'player-hit');
    if (hit && !this.#play.run.off.includes('scoring')) this.#loseLife();
    this.#tell(turnNews(world, this.#play.run.off));
    if (world.status !== 'playing') this.#holdEnding(CURTAIN_MS[world.status]);
  }

  /** Flashes for a lost life, and lets go of the key that led to it. */
  #loseLife(): void {
    this.#play.breakRepeat();
    if (performance.now() < this.#lastBlow + FLASH_GAP_MS) return;
    this.#lastBlow = performance.now();
    this.blows.value++;
  }

  /** Keeps the ending off the screen for `milliseconds`. */
  #holdEnding(milliseconds: number): void {
    this.news.value = undefined;
    this.#curtain.delay(milliseconds);
  }

  /** Shows `news`, if there is any, and tells a screen reader that and how things stand. */
  #tell(news?: News): void {
    if (this.#play.driver === 'demo') return;
    if (news) this.#raise(news);
    this.#play.announce([spoken(this.#play.run.world, news), ...this.#dangers()].join('. '));
  }

  /** Puts `news` on the banner for a while. */
  #raise(news: News): void {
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

  /** Switches foresight. */
  #toggleForesight(): void {
    const on = !optionOn(FORESIGHT);
    setOption(FORESIGHT, on);
    this.#play.announce([`Foresight ${on ? 'on' : 'off'}`, ...this.#dangers()].join('. '));
  }

  /** Shows the bot's choice of move. */
  #showHint(move: string): void {
    this.hint.value = move;
    const words = directionNamed(move) === STILL ? move : `step ${move}`;
    this.#tell({ text: `Hint: ${words}`, tone: 'plain' });
  }

  /** Whether `move` is a first press toward a wall, with the guard on. */
  #slips(move: string): boolean {
    const { world } = this.#play.run;
    const direction = directionNamed(move);
    if (!optionOn(GUARD) || direction === STILL || move === this.#guarded) return false;
    return hasPoint(world.walls, neighbour(positionOf(world, playerOf(world)), direction));
  }

  /** Refuses `move` this once. A key that is merely held does not count as the second press. */
  #guard(move: string): void {
    this.#guarded = move;
    this.#play.breakRepeat();
    this.#tell({ text: 'That is a wall', detail: 'Press again to step into it', tone: 'plain' });
  }
}
