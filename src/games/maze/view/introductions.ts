// Which of a level's pieces the player has yet to be told about.
import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { storedValue } from '../../../platform/storage/stored-value.ts';
import { kindsOnMap } from '../rules/pieces/check.ts';
import { definedKinds, kindsOf, type Kind } from '../rules/pieces/kinds.ts';
import type { MazeLevel } from '../rules/schema.ts';
import type { MazeWorld } from '../rules/world.ts';
import { summaryOf, titleOf } from './pieces/descriptions.ts';

/** A window like this has room for three lines at once. A smaller one gets one, to leave room for the board. */
const ROOMY = '(min-width: 1100px) and (min-height: 700px)';
/** A page is up for this many turns, and then counts as read. A reload before that shows it again. */
const TURNS_PER_PAGE = 5;
/** The oldest lines are forgotten past this many, since levels can invent pieces without end. */
const MOST_REMEMBERED = 500;

const known = storedValue('maze-pieces-introduced', z.array(z.string()), []);

/** A piece's introduction as text. Two pieces with the same one are introduced once. */
export function introductionOf(kind: Kind): string {
  return `${titleOf(kind)}: ${summaryOf(kind)}`;
}

/** The kinds on a level's map whose lines have not been read, in pages. The plain robot needs none. */
export function unreadPages(level: MazeLevel, read: readonly string[], perPage: number): Kind[][] {
  const [robot] = kindsOf(level);
  const onMap = kindsOnMap(level, definedKinds(level));
  const lines = new Set([introductionOf(robot), ...read]);
  const unread = onMap.filter((kind) => {
    const line = introductionOf(kind);
    return !lines.has(line) && lines.add(line);
  });
  return Array.from({ length: Math.ceil(unread.length / perPage) }, (_, page) =>
    unread.slice(page * perPage, (page + 1) * perPage),
  );
}

export class Introductions {
  /** The pieces that were new when the level opened. */
  readonly pages = signal<Kind[][]>([]);
  /** The index of the page that is up. */
  readonly page = signal(0);
  #level?: MazeLevel;
  /** The tick at which that page came up. */
  #shownAt = 0;

  /** Takes in any change of the world. Returns the pieces that are new, if it opens a level. */
  async update(world: MazeWorld): Promise<Kind[]> {
    const isNewLevel = world.level !== this.#level;
    this.#level = world.level;
    await known.ready;
    if (isNewLevel) this.#open(world);
    else if (world.status === 'won' || world.tick >= this.#shownAt + TURNS_PER_PAGE)
      this.turnPage(world);
    return isNewLevel ? this.pages.peek().flat() : [];
  }

  /** Remembers the page that is up as read, and shows the next. After the last comes the first. */
  turnPage({ tick }: MazeWorld): void {
    const pages = this.pages.peek();
    if (pages.length === 0) return;
    const lines = pages[this.page.peek()].map(introductionOf);
    const fresh = lines.filter((line) => !known.value.includes(line));
    if (fresh.length > 0) void known.set([...known.value, ...fresh].slice(-MOST_REMEMBERED));
    this.page.value = (this.page.peek() + 1) % pages.length;
    this.#shownAt = tick;
  }

  /** Puts up a level's first page. */
  #open({ level, tick }: MazeWorld): void {
    this.pages.value = unreadPages(level, known.value, matchMedia(ROOMY).matches ? 3 : 1);
    this.page.value = 0;
    this.#shownAt = tick;
  }
}
