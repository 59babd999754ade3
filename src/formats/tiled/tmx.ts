// A Tiled map or tileset in XML to the shape of its JSON form.
import { formatNumber } from '../../kernel/limits.ts';
import { otherXmlFormat } from '../other-formats.ts';
import { refuse, type TextPosition } from '../errors.ts';
import { walkXml, type Tag } from '../xml.ts';
import { POSITION, type Fields, type TiledNode } from './node.ts';

const MOST_PARTS = 1_500_000;
const LAYER_TYPES = {
  layer: 'tilelayer',
  objectgroup: 'objectgroup',
  imagelayer: 'imagelayer',
  group: 'group',
};
/** The children of an object that make it something other than a rectangle. */
const SHAPES = new Set(['ellipse', 'capsule', 'point', 'text']);

/** The elements that matter, as `parent/child`, each with the list of its parent that it joins. */
const LISTS = new Map([
  ...['map', 'group'].flatMap((parent) =>
    Object.keys(LAYER_TYPES).map((layer) => [`${parent}/${layer}`, 'layers'] as const),
  ),
  ['map/tileset', 'tilesets'],
  ['tileset/tile', 'tiles'],
  ['data/chunk', 'chunks'],
  ['objectgroup/object', 'objects'],
]);

/** An open element, and the part that it fills in, if it matters. */
interface OpenElement {
  name: string;
  fields?: Fields;
}

/** A document as far as it is read. */
interface ParseState {
  /** The name that the root element must have. */
  rootName: string;
  open: OpenElement[];
  root?: TiledNode;
  parts: number;
  /** Where the latest tag began. */
  position: TextPosition;
}

/** Starts the list if there is none, even over an attribute of the same name. */
function append(fields: Fields, key: string, item: unknown): void {
  if (!Array.isArray(fields[key])) fields[key] = [];
  (fields[key] as unknown[]).push(item);
}

/** An element's attributes and place. Refuses the one that passes the limit. */
function partFor(state: ParseState, { name, attributes }: Tag): Fields {
  if (++state.parts > MOST_PARTS) {
    refuse(
      `the map is over the limit of ${formatNumber(MOST_PARTS)} layers and objects`,
      state.position,
    );
  }
  const fields: Fields = { ...attributes, [POSITION]: state.position };
  if (Object.hasOwn(LAYER_TYPES, name)) fields.type = LAYER_TYPES[name as 'layer'];
  return fields;
}

/** Two opposite corners of the box round a list such as `0,0 8,4`: only a polygon's centre is needed. */
function cornersOf(points: string, position: TextPosition): Fields[] {
  const pairs = points.trim().split(/\s+/, MOST_PARTS);
  const [xs, ys] = [0, 1].map((axis) =>
    Float64Array.from(pairs, (pair) => Number(pair.split(',')[axis])).sort(),
  );
  return [0, -1].map((end) => ({ x: xs.at(end), y: ys.at(end), [POSITION]: position }));
}

/** Copies into its parent's fields an element that JSON has as a value and not as a part. */
function takeValue(fields: Fields, parent: string, tag: Tag, position: TextPosition): void {
  const route = `${parent}/${tag.name}`;
  const { gid = '0', points, name, value } = tag.attributes;
  if (route === 'data/tile' || route === 'chunk/tile') append(fields, 'data', Number(gid));
  if (route === 'properties/property' && name && value)
    append(fields, 'properties', { name, value });
  if (parent === 'object' && points) fields.polygon = cornersOf(points, position);
  if (parent === 'object' && SHAPES.has(tag.name)) fields[tag.name] = true;
}

/** Returns the fields that the element's children fill in; nothing if they do not matter. */
function takeTag(state: ParseState, parent: OpenElement, tag: Tag): Fields | undefined {
  const { name, fields } = parent;
  if (!fields) return undefined;
  const route = `${name}/${tag.name}`;
  const { encoding, compression } = tag.attributes;
  if (route === 'layer/data') return Object.assign(fields, { encoding, compression });
  if (tag.name === 'properties') return fields;
  takeValue(fields, name, tag, state.position);
  const list = LISTS.get(route);
  if (!list) return undefined;
  const part = partFor(state, tag);
  append(fields, list, part);
  return part;
}

/** Refuses any root but the one that is wanted, saying what the file is. */
function takeRoot(state: ParseState, tag: Tag): Fields {
  if (tag.name !== state.rootName) {
    const kind = state.rootName === 'map' ? otherXmlFormat(tag.name) : `not a ${state.rootName}`;
    refuse(`this is ${kind}`, state.position);
  }
  state.root = { fields: partFor(state, tag), where: state.position };
  return state.root.fields;
}

/** Pushes an element on the stack. */
function openTag(state: ParseState, tag: Tag, position: TextPosition): void {
  const { open } = state;
  state.position = position;
  const parent = open.at(-1);
  const fields = parent ? takeTag(state, parent, tag) : takeRoot(state, tag);
  open.push({ name: tag.name, fields });
}

/** Text counts only as tile data, which the parser may hand over in several pieces. */
function addText(open: readonly OpenElement[], text: string): void {
  const { name, fields } = open.at(-1) ?? {};
  if (!fields || (name !== 'data' && name !== 'chunk') || !/\S/.test(text)) return;
  fields.data = (typeof fields.data === 'string' ? fields.data : '') + text;
}

/** Keeps only the elements that a level needs. Throws an InputError. */
export function parseTmx(text: string, rootName = 'map'): TiledNode {
  const state: ParseState = { rootName, open: [], parts: 0, position: { line: 1, column: 1 } };
  walkXml(text, {
    open: (tag, position) => openTag(state, tag, position),
    close: () => void state.open.pop(),
    text: (data) => addText(state.open, data),
  });
  return state.root!;
}
