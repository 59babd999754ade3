// A set of keys, each a list of whole numbers below 2³⁰, packed into typed arrays and numbered from 0.
// Keys are compared in full, never by their hashes alone.
import { enlarged } from '../components.ts';
import { roomFor } from './room.ts';

/** A unit holds 15 bits of a number. Its 16th is set if the number goes on in the next. */
const MORE = 2 ** 15;

export class KeyTable {
  #units = new Uint16Array(4096);
  /** Where each key starts, and then where the next will. */
  #starts = new Uint32Array(1024);
  #hashes = new Int32Array(1024);
  /** An open-addressed table of each key's number plus 1. It is never over half full. */
  #slots = new Int32Array(2048);
  /** The key that was last looked for: where it ends, its hash, and the empty slot that it would get. */
  #end = 0;
  #hash = 0;
  #slot = 0;
  size = 0;

  /** The memory that it has used. */
  get bytes(): number {
    return 2 * this.#starts[this.size] + 8 * this.size + this.#slots.byteLength;
  }

  /** The key's number, or else -1, after which `add` may keep it. */
  find(key: readonly number[]): number {
    this.#pack(key);
    const slots = this.#slots;
    let slot = this.#hash & (slots.length - 1);
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      if (this.#isPacked(slots[slot] - 1)) return slots[slot] - 1;
    }
    this.#slot = slot;
    return -1;
  }

  /** Keeps the key that `find` has just missed, and returns its number. */
  add(): number {
    this.#hashes[this.size] = this.#hash;
    this.#slots[this.#slot] = ++this.size;
    if (this.size === this.#starts.length) this.#growLists();
    if (2 * this.size === this.#slots.length) this.#growSlots();
    this.#starts[this.size] = this.#end;
    return this.size - 1;
  }

  /** The key with this number, in a new array. */
  keyOf(number: number): number[] {
    const units = this.#units;
    const key: number[] = [];
    for (let at = this.#starts[number]; at < this.#starts[number + 1]; at++) {
      key.push(units[at] < MORE ? units[at] : (units[at] - MORE) * MORE + units[++at]);
    }
    return key;
  }

  /** Writes a key just past the last one, without keeping it. */
  #pack(key: readonly number[]): void {
    let at = this.#starts[this.size];
    const needed = at + 2 * key.length;
    if (needed > this.#units.length) this.#units = enlarged(this.#units, roomFor(needed));
    let hash = 0;
    for (const number of key) {
      if (number >= MORE) this.#units[at++] = MORE | (number >> 15);
      this.#units[at++] = number & (MORE - 1);
      hash = Math.imul(hash ^ (hash >>> 15) ^ number, 0x2c1b3c6d) + 1;
    }
    this.#end = at;
    this.#hash = hash ^ (hash >>> 15);
  }

  /** Whether the key with this number is the one that was last packed. */
  #isPacked(number: number): boolean {
    const from = this.#starts[this.size];
    const other = this.#starts[number];
    const length = this.#end - from;
    if (this.#hashes[number] !== this.#hash || this.#starts[number + 1] - other !== length)
      return false;
    for (let i = 0; i < length; i++)
      if (this.#units[from + i] !== this.#units[other + i]) return false;
    return true;
  }

  /** Makes room for more keys. */
  #growLists(): void {
    this.#starts = enlarged(this.#starts, roomFor(this.size));
    this.#hashes = enlarged(this.#hashes, roomFor(this.size));
  }

  /** Doubles the table, and enters each key again. */
  #growSlots(): void {
    const slots = (this.#slots = new Int32Array(4 * this.size));
    for (let number = 0; number < this.size; number++) {
      let slot = this.#hashes[number] & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = number + 1;
    }
  }
}
