// Telling a JSON object from other values. It stands apart from the parser, which the first frame does not need.

/** Unlike `typeof`, this is false for null and for lists. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
