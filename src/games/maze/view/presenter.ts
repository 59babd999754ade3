// The maze's side of one play: it turns presses into moves, and changes into pictures and words.
import { computed, effect, signal } from '@preact/signals';
import { directionNamed, STILL } from '../../../grid/direction.ts';
import { neighbour, type Point } from '../../../grid/square.ts';
import type { Stage } from '../../../platform/graphics/stage.ts';
import { optionOn, setOption } from '../../../platform/settings.ts';
import type { Change, Frame, Play, PlayProps } from '../../../ui/game-view.ts';
import { GamePresenter } from '../../../ui/presenter.ts';
import { foresee, shotCrossings } from '../rules/bot/foresight.ts';
import { happened } from '../rules/events.ts';
import { turnMoves } from '../rules/moves.ts';
import type { MazeWorld } from '../rules/world.ts';
import { LazyAudio } from './audio/lazy-audio.ts';
import { FORESIGHT, GUARD } from './controls.ts';
import { Chooser } from './descent/chooser.ts';
import { moveToward, Preview } from './forecast/preview.ts';
import { HORDE } from './horde/sizes.ts';
import { timeSystems } from './horde/stopwatch.ts';
import { Inspector } from './inspector.tsx';
import { introductionOf, newKinds } from './introductions.ts';
import { playerSquare } from './nearby.ts';
import { hazardAt, openingBanner, turnBanner, type Banner } from './banners.ts';
import { postIntro, postNewKind } from './briefing.tsx';
import { updatePrompts } from './prompts.tsx';
import type { Aids } from './scene/aids.ts';
import { percent, type Foresight } from './scene/foresight.ts';
import { steerByMouse, watchPointing } from './scene/pointer.ts';
import { MazeScene } from './scene/scene.ts';
import { GLIDE_SECONDS } from './timeline.ts';
import { announcementOf } from './announcements.ts';

export type MazeProps = PlayProps<MazeWorld, MazePresenter>;

const BANNER_MS = 2400;
/** Lives lost closer together than this share one flash. */
const FLASH_GAP_MS = 400;
const ZOOM_STEP = 1.4;
/** How long the last explosion, or the walk out, has the screen before the ending. */
const ENDING_DELAY_MS = { won: 350, lost: 900 };

export class MazePresenter extends GamePresenter<MazeWorld, MazeScene> {
  readonly audio = new LazyAudio(this.play);
  /** Its `id` goes up with each, so that the same words show again. */
  readonly banner = signal<(Banner & { id: number }) | undefined>(undefined);
  /** The lives lost so far, for the flash and the breaking icon. */
  readonly livesLost = signal(0);
  readonly hint = signal<string | undefined>(undefined);
  /** Goes up ahead of the play's revision, so that what is announced of a turn is not the last one's. */
  readonly #changes = signal(0);
  readonly foresight = computed(() => this.#foresee(this.#changes.value));
  readonly arrows = new Preview(this.play);
  readonly inspector = new Inspector(this.play);
  readonly chooser = new Chooser(this.play);
  /** In Horde, what each system last took. */
  readonly times = this.play.run.plan.mode === HORDE ? timeSystems(this.play.run) : undefined;

  /** The deadly step that the guard has refused once. */
  #guarded?: string;
  /** The stage whose briefing has been posted. */
  #briefed?: object;
  #lastFlash = -Infinity;
  #bannerTimer?: ReturnType<typeof setTimeout>;

  /** The scene follows the aids from now on. */
  constructor(play: Play<MazeWorld>, stage: Stage) {
    super(play, new MazeScene(stage, play.run));
    steerByMouse(stage.canvas, this.scene.camera, play.lifetime);
    if (play.driver !== 'demo' && !this.times)
      watchPointing(stage, this.#pointing(), play.lifetime);
    const stopAids = effect(() => this.scene.showAids(this.#aids()));
    play.lifetime.addEventListener('abort', stopAids);
    play.lifetime.addEventListener('abort', () => clearTimeout(this.#bannerTimer));
  }

  /** Any change takes down the hint, a plain banner and what was pointed at, and arms the guard again. */
  show(change: Change): void {
    this.#changes.value++;
    this.hint.value = this.#guarded = undefined;
    if (change === 'jump' || this.banner.peek()?.tone === 'plain') this.banner.value = undefined;
    this.inspector.clear();
    this.arrows.hold();
    this.chooser.show(change);
    this.audio.show(change);
    super.show(change);
    if (this.play.driver === 'demo' || change === 'system') return;
    if (this.#briefed !== this.world.stage) void this.#brief(this.world);
    else if (this.play.driver === 'player') void updatePrompts(this.play);
  }

  /** The glides keep the stage's own time. */
  draw({ now }: Frame): boolean {
    return this.scene.draw(now);
  }

  /** Foresight and the zoom work while a recording plays, too. */
  press(control: string): void {
    if (control === 'foresight') this.#toggleForesight();
    else if (control === 'look') this.inspector.lookNext();
    else if (control === 'restart') this.#restartPuzzle();
    else if (control === 'zoom-in') this.scene.camera.zoom(ZOOM_STEP);
    else if (control === 'zoom-out') this.scene.camera.zoom(1 / ZOOM_STEP);
    else if (this.play.driver !== 'player') return;
    else if (control === 'hint') this.#askForHint();
    else if (this.chooser.press(control)) return;
    else if (this.world.status === 'playing' && !this.#guards(control)) this.play.move(control);
  }

  /** Only a move can be tried, and only while the arrows are on. */
  canPreview(control: string): boolean {
    return turnMoves(this.world.level).includes(control) && this.arrows.isOn;
  }

  /** Has the arrows show a move that is held; with none, a wait again. */
  preview(control?: string): void {
    this.arrows.hold(control);
  }

  /** A listener that says what is on the square pointed at, and turns the arrows to the move that it asks about. */
  #pointing(): (square?: Point, isOver?: boolean) => void {
    let last = '';
    return (square, isOver) => {
      const key = [square?.x, square?.y, isOver, this.play.revision.peek()].join();
      if (key === last) return;
      last = key;
      if (square) this.inspector.show(square);
      else this.inspector.clear();
      this.arrows.point(square && !isOver ? moveToward(this.world, square) : undefined);
    };
  }

  /** What the scene draws over the board just now. */
  #aids(): Aids {
    const ahead = { foresight: this.foresight.value, forecast: this.arrows.forecast.value };
    return { ...ahead, hint: this.hint.value, inspected: this.inspector.square.value };
  }

  /** A lost puzzle still has a hint: how far to undo. */
  #askForHint(): void {
    const { status, level } = this.world;
    const hasHint = status === 'playing' || (status === 'lost' && level.puzzle);
    if (hasHint) this.play.hint((move) => this.#showHint(move));
  }

  /** A puzzle needs no banner: its name stands above the board. */
  protected afterCut(change: Change): void {
    if (change === 'start') this.#tell(openingBanner(this.world), !this.world.level.puzzle);
  }

  /** The level's last turn gets no banner, since the ending follows. */
  protected afterTick(): void {
    const { world, off } = this.play.run;
    if (happened(world, 'player-hit') && !off.includes('scoring')) this.#loseLife();
    const bumped = this.play.driver === 'player' ? this.inspector.explainBump() : [];
    this.#tell(turnBanner(world, off), true, bumped);
    if (world.status === 'playing') return;
    this.banner.value = undefined;
    if (world.status === 'won') this.play.messages.dismiss();
    this.play.delayEnding(
      ENDING_DELAY_MS[world.status] + (this.scene.turnSeconds - GLIDE_SECONDS) * 1000,
    );
  }

  /** Posts a level's intro, and for a player its new pieces. Those depend on storage, so they are announced late. */
  async #brief(world: MazeWorld): Promise<void> {
    const { messages, driver } = this.play;
    this.#briefed = world.stage;
    postIntro(messages, world.level);
    if (driver !== 'player') return;
    const kinds = await newKinds(world.level);
    if (this.#briefed !== world.stage) return;
    for (const kind of kinds) postNewKind(messages, kind, world.legend);
    const lines = kinds.map((kind) => introductionOf(kind, world.legend));
    if (lines.length > 0) this.#announce(openingBanner(world), lines);
    await updatePrompts(this.play);
  }

  /** Flashes for a lost life, and lets go of the key that led to it. */
  #loseLife(): void {
    this.play.breakRepeat();
    if (performance.now() < this.#lastFlash + FLASH_GAP_MS) return;
    this.#lastFlash = performance.now();
    this.livesLost.value++;
  }

  /** Announces how things stand, with any banner's words, and puts that up for a while if it is `shown`. */
  #tell(banner?: Banner, shown = true, more: string[] = []): void {
    if (this.play.driver === 'demo') return;
    this.#announce(banner, more);
    if (!banner || !shown) return;
    this.banner.value = { ...banner, id: (this.banner.peek()?.id ?? 0) + 1 };
    clearTimeout(this.#bannerTimer);
    this.#bannerTimer = setTimeout(() => (this.banner.value = undefined), BANNER_MS);
  }

  /** Before the first turn, the level's intro is read out too. */
  #announce(banner?: Banner, more: string[] = []): void {
    const { world } = this;
    const intro = world.tick === 0 && world.level.intro ? [world.level.intro] : [];
    const lines = [announcementOf(world, banner), ...this.#dangers(), ...intro, ...more];
    this.play.announce(lines.map((line) => line.replace(/\.$/, '')).join('. '));
  }

  /** The moves that foresight finds dangerous, in words. */
  #dangers(): string[] {
    const risks = Object.entries(this.foresight.peek()?.risks ?? {});
    return risks
      .filter(([, { chance }]) => chance > 0)
      .map(([move, risk]) => `${move} ${percent(risk).replace('~', 'about ')}`);
  }

  /** Nothing unless it is on and a move is awaited. The count is read only to follow the world. */
  #foresee(_changes: number): Foresight | undefined {
    const { run, driver } = this.play;
    const awaited = run.world.status === 'playing' && run.cursor === undefined;
    if (!optionOn(FORESIGHT) || !awaited || driver === 'demo') return undefined;
    return { risks: foresee(run.world), crossings: shotCrossings(run.world) };
  }

  /** Elsewhere a restart would throw a whole run away, so there it is only in the pause menu. */
  #restartPuzzle(): void {
    if (this.play.driver === 'player' && this.world.level.puzzle) this.play.restart();
  }

  /** It is a setting, so it lasts beyond this play. The messages make way for its table. */
  #toggleForesight(): void {
    const on = !optionOn(FORESIGHT);
    setOption(FORESIGHT, on);
    if (on) this.play.messages.dismissAll();
    this.play.announce([`Foresight ${on ? 'on' : 'off'}`, ...this.#dangers()].join('. '));
  }

  /** A puzzle needs no banner: its hints are on the strip. */
  #showHint(move: string): void {
    if (this.chooser.follow(move)) return;
    this.hint.value = move;
    const words = directionNamed(move) === STILL ? move : `step ${move}`;
    this.#tell({ text: `Hint: ${words}`, tone: 'plain' }, !this.world.level.puzzle);
  }

  /** Refuses a first press toward something deadly, if the guard is on. A held key is no second press. */
  #guards(move: string): boolean {
    const direction = directionNamed(move);
    if (!optionOn(GUARD) || direction === STILL || move === this.#guarded) return false;
    const hazard = hazardAt(this.world, neighbour(playerSquare(this.world), direction));
    if (!hazard) return false;
    this.#guarded = move;
    this.play.breakRepeat();
    this.#tell({ text: `That is ${hazard}`, detail: 'Press again to step into it', tone: 'plain' });
    return true;
  }
}
