// The letters of a map. Any printable character can be one, in either case.

/** `letter` in upper case, unless that would make two letters of it, as it would of ß. */
export function upperCase(letter: string): string {
  const upper = letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}

/** A row of a map in upper case, with as many squares as it had. */
export function upperCaseRow(row: string): string {
  const upper = row.toUpperCase();
  return upper.length === row.length ? upper : Array.from(row, upperCase).join('');
}

/** Stand-ins come from Unicode's private use area, which holds no printable character. */
const FIRST_STAND_IN = 0xe000;

/** The one UTF-16 unit that stands for the `index`th letter of a level: itself, unless it takes two. */
export function unitOf(letter: string, index: number): string {
  return letter.length === 1 ? letter : String.fromCharCode(FIRST_STAND_IN + index);
}

/** `map` with a stand-in for each of `letters` that is an emoji or the like, so that `row[x]` is a square. */
export function withUnits(map: readonly string[], letters: readonly string[]): readonly string[] {
  return letters.reduce(
    (rows, letter, index) =>
      letter.length === 1 ? rows : rows.map((row) => row.replaceAll(letter, unitOf(letter, index))),
    map,
  );
}
