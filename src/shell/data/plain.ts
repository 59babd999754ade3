// Stored records as plain JSON. They hold nothing else but typed arrays, which become base64.
import { decodeBase64, encodeBase64 } from '../../formats/base64.ts';
import { isObject } from '../../formats/is-object.ts';
import { hashText } from '../../kernel/hash.ts';

const ARRAYS = new Map<unknown, new (buffer: ArrayBuffer) => ArrayBufferView>(
  Object.entries({
    Int8Array,
    Uint8Array,
    Int16Array,
    Uint16Array,
    Int32Array,
    Uint32Array,
    Float32Array,
    Float64Array,
  }),
);

/** `value` with `change` made to each of its members, if it is a list or an object. */
function mapMembers(value: unknown, change: (member: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(change);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, change(member)]));
}

/** `value` with each typed array in it as `{ typedArray, base64 }`. */
export function toPlain(value: unknown): unknown {
  if (!ArrayBuffer.isView(value)) return mapMembers(value, toPlain);
  const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return { typedArray: value.constructor.name, base64: encodeBase64(bytes) };
}

/** What `toPlain` made `value` from. Throws if an array in it is not sound. */
export function fromPlain(value: unknown): unknown {
  if (!isObject(value)) return mapMembers(value, fromPlain);
  const { typedArray, base64 } = value;
  const Kind = ARRAYS.get(typedArray);
  if (!Kind || typeof base64 !== 'string') return mapMembers(value, fromPlain);
  return new Kind(decodeBase64(base64).buffer);
}

/** For JSON.stringify: `value` with its keys sorted. */
function sorted(_key: string, value: unknown): unknown {
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A fingerprint of the plain `value`, whatever the order of its keys. */
export function checksumOf(value: unknown): string {
  return hashText(JSON.stringify(value, sorted));
}
