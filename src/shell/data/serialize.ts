// Stored records as plain JSON. They hold nothing else but typed arrays, which become base64.
import { decodeBase64, encodeBase64 } from '../../formats/base64.ts';
import { isObject, sortedJson } from '../../formats/json-values.ts';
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

/** Anything but a list or an object is returned as it is. */
function mapMembers(value: unknown, change: (member: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(change);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, change(member)]));
}

/** Each typed array becomes `{ typedArray, base64 }`. */
export function toPlain(value: unknown): unknown {
  if (!ArrayBuffer.isView(value)) return mapMembers(value, toPlain);
  const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return { typedArray: value.constructor.name, base64: encodeBase64(bytes) };
}

/** Undoes `toPlain`. Throws if an array's data is damaged. */
export function fromPlain(value: unknown): unknown {
  if (!isObject(value)) return mapMembers(value, fromPlain);
  const { typedArray, base64 } = value;
  const Kind = ARRAYS.get(typedArray);
  if (!Kind || typeof base64 !== 'string') return mapMembers(value, fromPlain);
  return new Kind(decodeBase64(base64).buffer);
}

/** The order of keys does not change it. Stored ids are made of it, so it must never change. */
export function checksumOf(value: unknown): string {
  return hashText(sortedJson(value));
}
