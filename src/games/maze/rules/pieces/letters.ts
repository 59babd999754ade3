// The letters of a map. Any printable character can be one, in either case.

/** A letter that would become two, as ß would, stays as it is. */
export function upperCase(letter: string): string {
  const upper = letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}

/** A row of a map in upper case, with as many squares as it had. */
export function upperCaseRow(row: string): string {
  const upper = row.toUpperCase();
  return upper.length === row.length ? upper : Array.from(row, upperCase).join('');
}

/** For sorting by code points. Two letters of one level differ in their first, unless both are names. */
export function compareLetters(a: string, b: string): number {
  return a.codePointAt(0)! - b.codePointAt(0)! || (a < b ? -1 : 1);
}

/** Stand-ins come from Unicode's private use area, which holds no printable character. */
const FIRST_STAND_IN = 0xe000;

/** One UTF-16 unit for a letter: itself, or a stand-in if it takes two, as an emoji does. */
export function unitOf(letter: string, index: number): string {
  return letter.length === 1 ? letter : String.fromCharCode(FIRST_STAND_IN + index);
}

/** Replaces each letter of two units by its stand-in, so that `row[x]` is a square. */
export function withUnits(
  map: readonly string[],
  kinds: readonly { letter: string; unit: string }[],
): readonly string[] {
  return kinds.reduce(
    (rows, { letter, unit }) =>
      letter === unit ? rows : rows.map((row) => row.replaceAll(letter, unit)),
    map,
  );
}
