// What the tests of the readers share.
import { deflateSync, gzipSync } from 'node:zlib';
import { readLevel } from '../../src/formats/read-level.ts';
import { catalogue } from '../../src/games/rules.ts';
import { InputError } from '../../src/kernel/problems.ts';

export const ROOM = ['###..###', '#P.....#', '#..##..#', '...#.R..', '###..###'];
export const WALLS = ROOM.map((row) => row.replaceAll(/[PR]/g, '.'));

export const read = (source, options = {}) =>
  readLevel(source, { name: 'f', catalogue, ...options });

export const mapOf = async (source, options = {}) =>
  (await read(source, { unplayable: 'warn', ...options })).file.map;

export const warningsOf = async (source, options = {}) =>
  (await read(source, options)).warnings.map(({ message }) => message).join('\n');

/** The message with which `source` is refused. */
export async function refusal(source, options = {}) {
  try {
    await read(source, options);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error('it was not refused');
}

/** `rows` with their letters swapped by `symbols` and joined by `separator`. */
export const drawn = (separator = '', symbols = {}, rows = ROOM) =>
  rows.map((row) => Array.from(row, (letter) => symbols[letter] ?? letter).join(separator));

/** A zstd frame of `blocks`, each raw bytes or a count of zeros, with a window of 128 KiB. */
export function zstd(...blocks) {
  const parts = blocks.flatMap((block, index) => {
    const zeros = typeof block === 'number';
    const header = Buffer.alloc(3);
    const last = index === blocks.length - 1;
    header.writeUIntLE((zeros ? block : block.length) * 8 + (zeros ? 2 : 0) + Number(last), 0, 3);
    return [header, zeros ? Buffer.alloc(1) : block];
  });
  return Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38]), ...parts]);
}

export const PACKERS = { '': (bytes) => bytes, zlib: deflateSync, gzip: gzipSync, zstd };

export const base64 = (ids, compression) =>
  PACKERS[compression](Buffer.from(Uint32Array.from(ids).buffer)).toString('base64');

export const idsOf = (rows, wall = 1) =>
  Array.from(rows.join(''), (letter) => (letter === '#' ? wall : 0));

const sized = { orientation: 'orthogonal', width: 8, height: 5, tilewidth: 16, tileheight: 16 };

export const tileLayer = (data, more = {}) => ({
  type: 'tilelayer',
  name: 'Tiles',
  visible: true,
  width: 8,
  height: 5,
  data,
  ...more,
});

export const tmj = (layers, more = {}) =>
  JSON.stringify({ type: 'map', ...sized, layers, ...more }, undefined, 1);

export function tmx(body, more = {}) {
  const attributes = Object.entries({ ...sized, ...more }).map(
    ([key, value]) => `${key}="${value}"`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map ${attributes.join(' ')}>\n${body}\n</map>\n`;
}

export const objectLayer = (objects, more = {}) => ({ type: 'objectgroup', objects, ...more });

/** Gives a map the `files` that it links to, by path. */
export const linked = (files) => async (path) => files[path] && Buffer.from(files[path]);
