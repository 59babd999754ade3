// Lists of whole numbers as compact texts, which a Set can compare in full.

/** A character holds 15 bits of a number. Its 16th is set if the number goes on in the next. */
const MORE = 2 ** 15;
/** How many arguments a call can safely take. */
const CHUNK = 8192;

/** A text that differs for any two lists of whole numbers below 2³⁰. */
export function packNumbers(numbers: readonly number[]): string {
  const codes: number[] = [];
  for (const number of numbers) {
    if (number >= MORE) codes.push(MORE | (number >> 15));
    codes.push(number % MORE);
  }
  if (codes.length <= CHUNK) return String.fromCharCode(...codes);
  const chunks = Array.from({ length: Math.ceil(codes.length / CHUNK) }, (_, i) =>
    String.fromCharCode(...codes.slice(i * CHUNK, (i + 1) * CHUNK)),
  );
  return chunks.join('');
}

/** Undoes `packNumbers`. */
export function unpackNumbers(text: string): number[] {
  const numbers: number[] = [];
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    numbers.push(code < MORE ? code : (code - MORE) * MORE + text.charCodeAt(++i));
  }
  return numbers;
}
