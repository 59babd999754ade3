// Working on a draft's text without writing it afresh, so that its comments and mistakes are kept.
import { getNodeValue, parseTree, type Node } from 'jsonc-parser';
import { looksLikeJson, parseJson } from '../../formats/json.ts';
import { matchName } from '../../formats/nearest.ts';
import { MOST_LEVELS, PACK_FORMAT, packKeys, packText } from '../../formats/pack.ts';
import { isPack, mayBePack } from '../../formats/read-pack.ts';
import { writeLevel } from '../../formats/write-level.ts';
import type { DraftState } from './draft-state.ts';
import { commentsIn, endsInLineComment, itemsOf, withoutComma, type Item } from './json-items.ts';
import { patchJson } from './patch-json.ts';

const PACK_KEYS = [...Object.keys(packKeys), 'levels'];

/** The value under a key of an object, in whatever letter case that is written. */
function valueNode(object: Node, key: string): Node | undefined {
  if (object.type !== 'object') return undefined;
  return object.children!.find(({ children }) => matchName(children![0].value, [key]))
    ?.children![1];
}

/** The name in a level's text, as far as that can be parsed. */
export function nameInText(text: string): string | undefined {
  const root = looksLikeJson(text) ? parseTree(text) : undefined;
  return root && valueNode(root, 'name')?.value?.toString();
}

/** Sets a key of a level; a new key comes first. A text that is no JSON object stays as it is. */
export function withTopKey(text: string, key: string, value: string): string {
  const root = looksLikeJson(text) ? parseTree(text) : undefined;
  if (root?.type !== 'object') return text;
  const written = JSON.stringify(value);
  const old = valueNode(root, key);
  if (old) return text.slice(0, old.offset) + written + text.slice(old.offset + old.length);
  const rest = text.slice(root.offset + 1);
  const gap = /^\s*/.exec(rest)![0];
  return `${text.slice(0, root.offset + 1)}${gap}"${key}": ${written},${rest}`;
}

/** A level's own text with its comments, less the pack's indent. One that was on one line gets a row a line. */
function levelTextOf({ lead, body, tail }: Item, level: Node): string {
  const above = lead + body;
  const indent = /^[ \t]*/.exec(above.slice(above.lastIndexOf('\n') + 1))![0];
  /** Takes the pack's indent off each line but the first. */
  const outdent = (lines: string): string => lines.replaceAll(`\n${indent}`, '\n');
  const isOneLine = level.type === 'object' && !/\n|\/\*/.test(body);
  const own = isOneLine ? writeLevel(getNodeValue(level)).trimEnd() : outdent(body);
  return `${[...commentsIn(lead), own].join('\n')}${outdent(withoutComma(tail)).trimEnd()}\n`;
}

/** The text of each level in a pack's list. The comments at the end of the list go with the last. */
function levelTexts(text: string, list: Node, game?: string): string[] {
  const { items, closing } = itemsOf(text, list);
  items.at(-1)!.tail += closing;
  return list.children!.map((level, index) => {
    const own = levelTextOf(items[index], level);
    return game && !valueNode(level, 'game') ? withTopKey(own, 'game', game) : own;
  });
}

/** A pack's text with other text in place of its list of levels. */
function withList(text: string, list: Node, written: string): string {
  return text.slice(0, list.offset) + written + text.slice(list.offset + list.length);
}

/** The syntax tree of a pack whose JSON and own keys are sound; its levels need not be. */
function packTree(text: string): Node | undefined {
  try {
    const value = mayBePack(text) && parseJson(text, 'draft');
    const isSound = isPack(value) && Object.keys(value).every((key) => matchName(key, PACK_KEYS));
    return isSound ? parseTree(text) : undefined;
  } catch {
    return undefined;
  }
}

/** A pack's text as a draft. Nothing for any other text, or for a pack too broken to tell its levels apart. */
export function splitPack(text: string): DraftState | undefined {
  const root = packTree(text);
  if (!root) return undefined;
  /** One of the pack's own keys. */
  const own = (key: string): string | undefined => valueNode(root, key)?.value?.toString();
  const list = valueNode(root, 'levels')!;
  const count = list.type === 'array' ? list.children!.length : 0;
  const isNewer = Number(own('format') ?? PACK_FORMAT) !== PACK_FORMAT;
  if (count === 0 || count > MOST_LEVELS || isNewer) return undefined;
  const frame = withList(text, list, '[]');
  const pack = { name: own('name'), author: own('author') };
  if (commentsIn(frame).length > 0) Object.assign(pack, { frame });
  return { levels: levelTexts(text, list, own('game')), index: 0, pack };
}

/** A level's text as an item of a JSON list. A last line that is a comment must not swallow the comma. */
function asListItem(text: string): string {
  if (!looksLikeJson(text)) return JSON.stringify(text);
  const item = text.trim();
  return endsInLineComment(item) ? `${item}\n` : item;
}

/** The text of a pack's file, with each level, and any comments round them, as they were typed. */
export function joinPack({ levels, pack = {} }: DraftState): string {
  const { frame, name, author } = pack;
  const items = levels.map(asListItem);
  if (!frame) return packText({ name, author }, items);
  const root = parseTree(frame)!;
  const title = { name: valueNode(root, 'name')?.value, author: valueNode(root, 'author')?.value };
  const titled = patchJson(frame, title, { name, author });
  const list = `[\n    ${items.join(',\n').replaceAll('\n', '\n    ')}\n  ]`;
  return withList(titled, valueNode(parseTree(titled)!, 'levels')!, list);
}
