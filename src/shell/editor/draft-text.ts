// Working on a draft's text without writing it afresh, so that its comments and mistakes are kept.
import { getNodeValue, parseTree, type Node } from 'jsonc-parser';
import { looksLikeJson, parseJson } from '../../formats/json.ts';
import { matchName } from '../../formats/nearest.ts';
import { MOST_LEVELS, PACK_FORMAT, packKeys, packText } from '../../formats/pack.ts';
import { isPack, mayBePack } from '../../formats/read-pack.ts';
import { writeLevel } from '../../formats/write-level.ts';
import type { DraftState } from './draft-state.ts';

const COMMENTS = /\/\/.*|\/\*[^]*?\*\//g;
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

/** A level's own text within its pack, without the pack's indent. One that was on one line gets a row a line. */
function levelTextAt(text: string, level: Node): string {
  const own = text.slice(level.offset, level.offset + level.length);
  if (level.type === 'object' && !/\n|\/\*/.test(own)) return writeLevel(getNodeValue(level));
  const indent = /^[ \t]*/.exec(own.slice(own.lastIndexOf('\n') + 1))![0];
  return `${own.replaceAll(`\n${indent}`, '\n')}\n`;
}

/** The text of each level in a pack's list, with the comments that stand before it. */
function levelTexts(text: string, list: Node, game?: string): string[] {
  return list.children!.map((level, index) => {
    const before = list.children![index - 1];
    const gap = text.slice(before ? before.offset + before.length : list.offset, level.offset);
    const own = [...(gap.match(COMMENTS) ?? []), levelTextAt(text, level)].join('\n');
    return game && !valueNode(level, 'game') ? withTopKey(own, 'game', game) : own;
  });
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
  const pack = { name: own('name'), author: own('author') };
  return { levels: levelTexts(text, list, own('game')), index: 0, pack };
}

/** A level's text as an item of a JSON list. A last line that is a comment must not swallow the comma. */
function asListItem(text: string): string {
  if (!looksLikeJson(text)) return JSON.stringify(text);
  const item = text.trim();
  return item.slice(item.lastIndexOf('\n') + 1).includes('//') ? `${item}\n` : item;
}

/** The text of a pack's file, with each level as it was typed. */
export function joinPack({ levels, pack }: DraftState): string {
  return packText(pack ?? {}, levels.map(asListItem));
}
