// The maze's autoplayer: it does what makes progress, unless looking ahead finds something much safer.
import type { Bot } from '../../../../kernel/game.ts';
import type { Move } from '../turn.ts';
import type { MazeWorld } from '../world.ts';
import { seesChoice, wiseChoice } from './choosing.ts';
import { Intent } from './intent.ts';
import { LookAhead } from './look-ahead.ts';
import { Scratch } from './scratch.ts';
import { hasPieces, see, type Sight } from './sight.ts';
import { isTactical, Tactician } from './tactician.ts';

/** The extra risk that it takes to make progress; and how that grows, for each turn without any. */
const DARING = 0.004;
const IMPATIENCE = 0.0005;
/** Where the goal is only to get out, hanging back lets the robots gather, so it dares far more. */
const DARING_TO_ESCAPE = 0.15;
/** It grows impatient after this many turns in which no robot has died. Tanks and bombers must be dared sooner. */
const PATIENCE = 40;
const PATIENCE_AMONG_PIECES = 8;

/** `wanted`, unless another move is safer by more than `daring`, on `luck`; then the safest. */
function safest(ahead: LookAhead, wanted: Move, daring: number, luck: number): string {
  const risk = ahead.riskOf(wanted, luck);
  let best: string = wanted;
  let least = risk >= 1 ? 1 : risk - daring;
  for (const move of ahead.escapes) {
    if (move === wanted || least <= 0) continue;
    const other = ahead.riskOf(move, luck, least);
    if (other >= least) continue;
    best = move;
    least = other;
  }
  return best;
}

class MazeBot {
  readonly #intent = new Intent();
  readonly #tactician = new Tactician();
  #scratch?: Scratch;
  #robotCount = 0;
  #idleTurns = 0;
  #turns = 0;

  /** The next move. The same sights, in the same order, always lead to the same moves. */
  choose(sight: Sight): string {
    if (seesChoice(sight)) return wiseChoice(sight);
    if (isTactical(sight)) return this.#tactician.choose(sight);
    this.#idleTurns = sight.robotCount === this.#robotCount ? this.#idleTurns + 1 : 0;
    this.#robotCount = sight.robotCount;
    this.#scratch = Scratch.holding(sight, this.#scratch);
    const wanted = this.#intent.next(sight, this.#scratch);
    const patience = hasPieces(sight) ? PATIENCE_AMONG_PIECES : PATIENCE;
    const usual = sight.level.rules.goal === 'escape' ? DARING_TO_ESCAPE : DARING;
    const daring = usual + IMPATIENCE * Math.max(0, this.#idleTurns - patience);
    return safest(new LookAhead(this.#scratch, sight), wanted, daring, ++this.#turns);
  }
}

export const bot: Bot<MazeWorld, Sight> = {
  see: (world) => see(world),
  create: () => new MazeBot(),
};
