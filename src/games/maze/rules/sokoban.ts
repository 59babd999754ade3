// A Sokoban board as a maze puzzle, in which a turn is one Sokoban move.
import type { LevelFile } from '../../../kernel/game.ts';
import { LEVEL_FORMAT } from '../../../kernel/level-fields.ts';

/** The map letter for each of Sokoban's symbols. `*` and `+` stay, as stacks. */
const LETTERS: Record<string, string> = { ' ': '.', '#': 'B', '@': 'P', $: 'C', '.': 'T' };
const PIECES = { B: 'block', C: 'crate', T: 'target', '*': ['T', 'C'], '+': ['T', 'P'] };

/** The level defines only the letters that its map and its stacks use. */
export function fromSokoban(rows: readonly string[]): LevelFile {
  const map = rows.map((row) => row.replaceAll(/[ #@$.]/g, (symbol) => LETTERS[symbol]));
  const all = Object.entries(structuredClone(PIECES));
  const drawn = all.filter(([letter]) => map.some((row) => row.includes(letter)));
  const used = new Set(drawn.flat(2));
  const pieces = Object.fromEntries(all.filter(([letter]) => used.has(letter)));
  const rules = { goal: 'cover', ammo: 0 };
  return { format: LEVEL_FORMAT, game: 'maze', puzzle: true, map, pieces, rules };
}
