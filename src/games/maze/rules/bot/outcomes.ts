// Dice that go through every outcome of the rolls that matter, one outcome for each play of a turn.
import type { Point } from '../../../../grid/square.ts';
import { roll } from '../../../../kernel/random.ts';
import type { Dice } from '../chance.ts';

/** The options taken at some rolls, by the name of each roll, and the chance of taking all of them. */
interface Outcome {
  choices: Map<number, number>;
  weight: number;
}

/** The name of the room's roll for a shooter. */
const PICK = -1;
/** More than the rolls that one square has in a turn, and the squares in a row of any window. */
const ROLLS_PER_SQUARE = 16;
const SQUARES_PER_ROW = 1024;

/**
 * A roll is named by its square and by how many that square has had, since the order in which
 * entities roll may change from one play to the next. Rolls that do not matter go by the seed.
 */
export class OutcomeDice implements Dice {
  /** Whether the rolls of the thing on a square can decide a hit. */
  readonly #matters: (place: Point) => boolean;
  readonly #waiting: Outcome[] = [];
  #current: Outcome = { choices: new Map(), weight: 1 };
  #rolled: number[] = [];
  /** How many guns take part in the room's roll but are not in the scratch world. */
  readonly #unseenGuns: number;
  readonly #seed: number;

  /** Starts at the outcome in which nothing that matters happens. */
  constructor(matters: (place: Point) => boolean, unseenGuns: number, seed: number) {
    this.#matters = matters;
    this.#unseenGuns = unseenGuns;
    this.#seed = seed;
  }

  /** The chance of the outcome that has just been played. */
  get weight(): number {
    return this.#current.weight;
  }

  /** Goes on to another outcome. Returns false once all have been played. */
  next(): boolean {
    const outcome = this.#waiting.pop();
    this.#current = outcome ?? this.#current;
    this.#rolled = [];
    return outcome !== undefined;
  }

  /** A roll that matters becomes a branch, named by its square and its turn among the rolls there. */
  decide(chance: number, place: Point, rolled: boolean): boolean {
    if (chance === 0 || chance === 1 || !this.#matters(place)) return rolled;
    let name = (place.y * SQUARES_PER_ROW + place.x) * ROLLS_PER_SQUARE;
    while (this.#rolled.includes(name)) name++;
    this.#rolled.push(name);
    return this.#choose(name, [1 - chance, chance]) === 1;
  }

  /** The guns that matter are an option each, and all the rest are one. */
  pick(chance: number, places: readonly Point[], rolled: number): number {
    const guns = places.length + this.#unseenGuns;
    const near = [];
    for (let i = 0; i < places.length; i++) if (this.#matters(places[i])) near.push(i);
    const isFar = rolled >= 0 && !near.includes(rolled);
    const otherwise = isFar && roll(this.#seed) * guns < places.length ? rolled : -1;
    if (near.length === 0) return otherwise;
    near.sort((a, b) => places[a].y - places[b].y || places[a].x - places[b].x);
    const weights = [1 - (chance * near.length) / guns, ...near.map(() => chance / guns)];
    return near[this.#choose(PICK, weights) - 1] ?? otherwise;
  }

  /** The option that this outcome takes at a roll. At a new roll that is the first, and the others wait. */
  #choose(name: number, weights: readonly number[]): number {
    const { choices, weight } = this.#current;
    const known = choices.get(name);
    if (known !== undefined) return known;
    const [first, ...others] = [...weights.keys()].filter((option) => weights[option] > 0);
    for (const option of others) {
      this.#waiting.push({
        choices: new Map(choices).set(name, option),
        weight: weight * weights[option],
      });
    }
    choices.set(name, first);
    this.#current.weight *= weights[first];
    return first;
  }
}
