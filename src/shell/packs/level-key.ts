// What identifies a level for its player: all that decides how it plays, and nothing else.
import type { LevelFile } from '../../kernel/game.ts';
import { checksumOf } from '../data/serialize.ts';

/** The keys that an author may change, or a link leave out, while the level stays the same. */
const NOT_CONTENT = new Set(
  '$schema format game name author chapter intro hint par solution'.split(' '),
);

const known = new WeakMap<LevelFile, string>();

/** Stored progress is found by this, so it must give the same in every release. */
export function levelKey(game: string, file: LevelFile): string {
  if (!known.has(file)) {
    const content = Object.entries(file).filter(([key]) => !NOT_CONTENT.has(key));
    known.set(file, checksumOf(Object.fromEntries(content)));
  }
  return `${game}-${known.get(file)}`;
}
