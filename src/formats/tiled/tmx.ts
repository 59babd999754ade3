// A Tiled map in XML to the shape of its JSON form.
import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { grouped, LIMITS } from '../../kernel/limits.ts';
import { quoted, refuse, type Place } from '../places.ts';
import { checkEscapes } from '../text.ts';
import { PLACE, type Fields, type TiledNode } from './node.ts';

const MOST_PARTS = 1_500_000;
const MOST_ATTRIBUTES = 100;
const LAYER_TYPES = { layer: 'tilelayer', objectgroup: 'objectgroup', group: 'group' };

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
interface Open {
  name: string;
  fields?: Fields;
}

/** A document as far as it is read. */
interface Progress {
  open: Open[];
  root?: TiledNode;
  parts: number;
  /** Where the latest tag began. */
  place: Place;
}

/** Adds `item` to the list under `key` of `fields`. */
function append(fields: Fields, key: string, item: unknown): void {
  if (!Array.isArray(fields[key])) fields[key] = [];
  (fields[key] as unknown[]).push(item);
}

/** The part for `tag`, counted in `progress`. */
function partFor(progress: Progress, { name, attributes }: SaxesTagPlain): Fields {
  if (++progress.parts > MOST_PARTS) {
    refuse(
      `the map is over the limit of ${grouped(MOST_PARTS)} layers and objects`,
      progress.place,
    );
  }
  const fields: Fields = { ...attributes, [PLACE]: progress.place };
  if (Object.hasOwn(LAYER_TYPES, name)) fields.type = LAYER_TYPES[name as 'layer'];
  return fields;
}

/** Two opposite corners of the box round `points`, a list such as `0,0 8,4` at `place`. */
function cornersOf(points: string, place: Place): Fields[] {
  const pairs = points.trim().split(/\s+/, MOST_PARTS);
  const [xs, ys] = [0, 1].map((axis) =>
    Float64Array.from(pairs, (pair) => Number(pair.split(',')[axis])).sort(),
  );
  return [0, -1].map((end) => ({ x: xs.at(end), y: ys.at(end), [PLACE]: place }));
}

/** Takes `tag` into the part of `parent`, in `progress`. Returns the part that it goes on to fill. */
function takeTag(progress: Progress, parent: Open, tag: SaxesTagPlain): Fields | undefined {
  const { name, fields } = parent;
  if (!fields) return undefined;
  const route = `${name}/${tag.name}`;
  const { gid = '0', encoding, compression, points } = tag.attributes;
  if (route === 'data/tile' || route === 'chunk/tile') append(fields, 'data', Number(gid));
  if (route === 'layer/data') return Object.assign(fields, { encoding, compression });
  if (name === 'object' && points) fields.polygon = cornersOf(points, progress.place);
  const list = LISTS.get(route);
  if (!list) return undefined;
  const part = partFor(progress, tag);
  append(fields, list, part);
  return part;
}

/** Takes `tag`, which must be a map's, as the root in `progress`. Returns its part. */
function takeRoot(progress: Progress, tag: SaxesTagPlain): Fields {
  if (tag.name !== 'map') {
    const known = tag.name === 'tileset' || tag.name === 'template';
    const kind = known ? `a Tiled ${tag.name}` : `XML with the root ${quoted(tag.name)}`;
    refuse(`this is ${kind}, not a map; bring the .tmx or .tmj file`, progress.place);
  }
  progress.root = { fields: partFor(progress, tag), where: progress.place };
  return progress.root.fields;
}

/** Opens the element `tag` in `progress`. */
function openTag(progress: Progress, tag: SaxesTagPlain): void {
  const { open, place } = progress;
  if (open.length === LIMITS.nesting) {
    refuse(`the nesting is over the limit of ${LIMITS.nesting}`, place);
  }
  const parent = open.at(-1);
  const fields = parent ? takeTag(progress, parent, tag) : takeRoot(progress, tag);
  open.push({ name: tag.name, fields });
}

/** Adds `text` to the tile data of the innermost of the `open` elements, if it holds any. */
function addText(open: readonly Open[], text: string): void {
  const { name, fields } = open.at(-1) ?? {};
  if (!fields || (name !== 'data' && name !== 'chunk') || !/\S/.test(text)) return;
  fields.data = (typeof fields.data === 'string' ? fields.data : '') + text;
}

/** The map in the XML `text`. Throws an InputError. */
// oxlint-disable-next-line max-lines-per-function -- one table of the parser's events
export function parseTmx(text: string): TiledNode {
  checkEscapes(text, '&');
  const parser = new SaxesParser();
  let attributes = 0;
  const progress: Progress = { open: [], parts: 0, place: { line: 1, column: 1 } };
  parser.on('opentagstart', ({ name }) => {
    attributes = 0;
    progress.place = { line: parser.line, column: Math.max(1, parser.column - name.length - 1) };
  });
  parser.on('attribute', () => {
    if (++attributes <= MOST_ATTRIBUTES) return;
    refuse(`this tag is over the limit of ${MOST_ATTRIBUTES} attributes`, progress.place);
  });
  parser.on('opentag', (tag) => openTag(progress, tag));
  parser.on('closetag', () => void progress.open.pop());
  parser.on('text', (data) => addText(progress.open, data));
  parser.on('cdata', (data) => addText(progress.open, data));
  parser.on('error', ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, '').slice(0, 100);
    const place = { line: parser.line, column: Math.max(1, parser.column) };
    refuse(`the XML is broken (${cause}); mend it, or save the map again from Tiled`, place);
  });
  // The text is decoded already, and a pasted one may have blank lines before its declaration.
  parser.write(text.replace(/<\?xml\s[^>\n]{0,200}>/, (found) => ' '.repeat(found.length))).close();
  return progress.root!;
}
