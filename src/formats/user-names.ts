// Names in rankings: which are allowed, and which count as the same.
import { splitGraphemes } from 'unicode-segmenter/grapheme';
import { InputError } from '../kernel/problems.ts';

const LONGEST = 24;
/** Room for the longest emoji in every place, but not for a tower of accents. */
const MOST_CODE_POINTS_EACH = 12;
/** Controls, broken characters, and marks that turn or hide text. Joiners and flags' tags are fine. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]|(?!\p{Join_Control}|[\u{e0020}-\u{e007f}])\p{Cf}/u;
/** Spaces, and characters that are drawn as one: in Braille, hieroglyphs, music and Khitan. */
const ALL_BLANK = /^(?:[\s\u2800\u{13441}\u{13442}\u{1d159}]|\u{16fe4})*$/u;

/** Equal for spellings that differ only in letter case, width or unseen marks. */
export function nameKey(name: string): string {
  const seen = name.normalize('NFKC').replaceAll(/\p{Default_Ignorable_Code_Point}/gu, '');
  return seen.toLowerCase().toUpperCase().toLowerCase().normalize('NFKC').trim();
}

/** Characters are counted as a reader would: an emoji, or a letter with its accents, is one. */
function isTooLong(name: string): boolean {
  if (name.length > LONGEST * MOST_CODE_POINTS_EACH * 2) return true;
  const characters = [...splitGraphemes(name)];
  const towers = characters.some((each) => Array.from(each).length > MOST_CODE_POINTS_EACH);
  return towers || characters.length > LONGEST;
}

/** Trimmed, composed, and with single spaces. */
export function tidyName(text: string): string {
  return text
    .trim()
    .normalize('NFC')
    .replaceAll(/\p{Zs}+/gu, ' ');
}

/** A new user's name, tidied. Throws an InputError if it is not allowed. */
export function readName(value: unknown): string {
  if (typeof value !== 'string') throw new InputError('give the name as text: {"name": "…"}');
  const name = tidyName(value);
  if (UNPRINTABLE.test(name)) throw new InputError('a name may hold only printable characters');
  if (isTooLong(name) || name === '') {
    throw new InputError(`a name must be 1 to ${LONGEST} characters long`);
  }
  if (ALL_BLANK.test(nameKey(name))) throw new InputError('a name needs a visible character');
  return name;
}
