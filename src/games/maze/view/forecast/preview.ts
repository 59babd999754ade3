// When the arrows are on, and which move they are for.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { across, DIRECTION_NAMES, upOrDown } from '../../../../grid/direction.ts';
import { distance, type Point } from '../../../../grid/square.ts';
import type { Run } from '../../../../kernel/run.ts';
import { optionOn } from '../../../../platform/settings.ts';
import type { Play } from '../../../../ui/game-view.ts';
import { liveRun } from '../../../../ui/live-run.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { FORESIGHT, NO_ARROWS } from '../controls.ts';
import { playerFacing, playerSquare } from '../nearby.ts';
import { forecast, type Forecast } from './forecast.ts';
import { outcomeOf, stepsOf } from './words.ts';

/** Whether the level is in the first chapter of the shipped puzzles, which teaches the robots' rule. */
export function isTutorial({ plan, world }: Run<MazeWorld>): boolean {
  return plan.mode === 'puzzles' && world.level.chapter === plan.levels[0].chapter;
}

/** The move that pointing at a square asks about: a step beside the player, or a shot farther ahead. */
export function moveToward(world: MazeWorld, square: Point): string | undefined {
  const player = playerSquare(world);
  const sideways = across(square.x - player.x);
  const upright = upOrDown(square.y - player.y);
  if (sideways && upright) return undefined;
  const direction = sideways || upright;
  if (distance(player, square) === 1) return DIRECTION_NAMES[direction];
  return direction === playerFacing(world) ? 'fire' : undefined;
}

export class Preview {
  /** What the arrows show; nothing while they are off, or if that turn has chance in it. */
  readonly forecast: ReadonlySignal<Forecast | undefined>;
  readonly #play: Play<MazeWorld>;
  readonly #move = signal('wait');

  /** It starts with a wait. */
  constructor(play: Play<MazeWorld>) {
    this.#play = play;
    this.forecast = computed(() =>
      this.isOn ? forecast(liveRun(play).world, this.#move.value) : undefined,
    );
  }

  /** The arrows come with Foresight, and in some modes unasked. They assume that every system is on. */
  get isOn(): boolean {
    const run = liveRun(this.#play);
    const awaited = run.world.status === 'playing' && run.cursor === undefined;
    const unasked =
      (run.world.level.drawn !== undefined || isTutorial(run)) && !optionOn(NO_ARROWS);
    const shown = this.#play.driver !== 'demo' && run.off.length === 0;
    return awaited && shown && (unasked || optionOn(FORESIGHT));
  }

  /** Shows the arrows for a move; with none, for a wait again. */
  point(move = 'wait'): void {
    this.#move.value = move;
  }

  /** As `point`, for a move that is held: its outcome is on the strip too, and is read out. */
  hold(move?: string): void {
    const { messages } = this.#play;
    this.point(move);
    if (!move) return messages.remove('preview');
    const foreseen = this.forecast.peek();
    const text = foreseen ? outcomeOf(foreseen) : 'That turn has chance in it.';
    messages.post({ id: 'preview', text, tone: 'advice', silent: true });
    this.#play.announce([text, ...(foreseen ? stepsOf(foreseen) : [])].join(' '));
  }
}
