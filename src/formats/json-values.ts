// Plain JSON values. This stands apart from the parser, which the first frame does not need.

/** Unlike `typeof`, this is false for null and for lists. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The same text whatever the order of the keys. Stored checksums are of this, so it must never change. */
export function sortedJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) => {
    if (!isObject(item)) return item;
    return Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** What a level file is called, or the `fallback` if its `name` is missing or is not text. */
export function levelName({ name }: Record<string, unknown>, fallback: string): string {
  return typeof name === 'string' ? name : fallback;
}
