// Which of a level's pieces the player has yet to be told about.
import { signal } from '@preact/signals';
import * as z from 'zod';
import { kept } from '../../../platform/storage/kept.ts';
import { kindsOf, type Kind } from '../rules/pieces/kinds.ts';
import type { MazeLevel } from '../rules/schema.ts';
import type { MazeWorld } from '../rules/world.ts';
import { summaryOf, titleOf } from './pieces/descriptions.ts';

const PIECES_PER_PAGE = 3;
/** A page is up for this many turns, and then counts as read. A reload before that shows it again. */
const TURNS_PER_PAGE = 5;
/** The oldest lines are forgotten past this many, since levels can invent pieces without end. */
const MOST_REMEMBERED = 500;

const known = kept('maze-pieces-introduced', z.array(z.string()), []);

/** A piece's introduction as text. Two pieces with the same one are introduced once. */
export function introductionOf(kind: Kind): string {
  return `${titleOf(kind)}: ${summaryOf(kind)}`;
}

/** The kinds on a level's map whose lines are not among `read`, in pages. The plain robot needs none. */
export function unreadPages(level: MazeLevel, read: readonly string[]): Kind[][] {
  const [robot, ...kinds] = kindsOf(level);
  const onMap = kinds.filter(({ letter }) => level.map?.some((row) => row.includes(letter)));
  const lines = new Set([introductionOf(robot), ...read]);
  const unread = onMap.filter((kind) => {
    const line = introductionOf(kind);
    return !lines.has(line) && lines.add(line);
  });
  return Array.from({ length: Math.ceil(unread.length / PIECES_PER_PAGE) }, (_, page) =>
    unread.slice(page * PIECES_PER_PAGE, (page + 1) * PIECES_PER_PAGE),
  );
}

export class Introductions {
  /** The pieces that were new when the level opened. */
  readonly pages = signal<Kind[][]>([]);
  #level?: MazeLevel;
  #firstTick = 0;

  /** The index of the page to show. The pages come round again, so none is missed for good. */
  pageAt({ tick }: MazeWorld): number {
    const turns = Math.max(0, tick - this.#firstTick);
    return Math.floor(turns / TURNS_PER_PAGE) % this.pages.peek().length;
  }

  /** Takes in any change of the world. Returns the pieces that are new, if it opens a level. */
  async update(world: MazeWorld): Promise<Kind[]> {
    const isNewLevel = world.level !== this.#level;
    this.#level = world.level;
    await known.ready;
    if (isNewLevel) {
      this.#firstTick = world.tick;
      this.pages.value = unreadPages(world.level, known.value);
    } else await this.#markRead(world);
    return isNewLevel ? this.pages.peek().flat() : [];
  }

  /** Remembers the pages that have had their turns, and the one that was up at a win. */
  async #markRead({ tick, status }: MazeWorld): Promise<void> {
    const finished = Math.floor(Math.max(0, tick - this.#firstTick) / TURNS_PER_PAGE);
    const read = this.pages.peek().slice(0, status === 'won' ? finished + 1 : finished);
    const lines = read.flat().map(introductionOf);
    const fresh = lines.filter((line) => !known.value.includes(line));
    if (fresh.length > 0) await known.set([...known.value, ...fresh].slice(-MOST_REMEMBERED));
  }
}
