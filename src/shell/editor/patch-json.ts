// Changing JSON in place: only the values that differ are written again, and no comment is lost.
// jsonc-parser's own `modify` drops the comments beside a key that it removes.
import { parseTree, type Node } from 'jsonc-parser';
import { isObject } from '../../formats/json-values.ts';
import { matchName } from '../../formats/nearest.ts';
import { writeValue } from '../../formats/write-level.ts';
import {
  commentsIn,
  endsInLineComment,
  hasComma,
  itemsOf,
  textOf,
  withoutComma,
  type Item,
} from './json-items.ts';

type Key = string | number;
type Values = Record<Key, unknown>;

/** One value of a text: where it is, what it was read as, and what it is to be. */
interface Change {
  text: string;
  node: Node;
  path: readonly Key[];
  before: unknown;
  after: unknown;
}

/** An item of the changed list or object. One that is removed has no body, and leaves its comments. */
type Slot = Omit<Item, 'body'> & { key: Key; body?: string };

/** Comments to stand before something, each after `gap`. A line comment always ends its line. */
function asLead(comments: readonly string[], gap: string): string {
  const lineEnd = gap.includes('\n') ? '' : '\n';
  return comments.map((one) => gap + one + (one.startsWith('//') ? lineEnd : '')).join('');
}

/** What goes before a new item: a line end and the indent of the others, or a space if they share a line. */
function gapAmong(items: readonly Item[]): string {
  const lead = items.findLast((item) => item.lead.includes('\n'))?.lead;
  return lead === undefined ? ' ' : /\n[ \t]*/.exec(lead.slice(lead.lastIndexOf('\n')))![0];
}

/** The proper spelling of a property's key, which the text may have in another case. */
function keyOf(property: Node, before: Values): string {
  const written: string = property.children![0].value;
  return written in before ? written : (matchName(written, Object.keys(before)) ?? written);
}

/** An item of the text, changed or removed. */
function changedSlot(change: Change, item: Item, index: number, gap: string): Slot {
  const [before, after] = [change.before, change.after] as Values[];
  const child = change.node.children![index];
  const [key, node] =
    child.type === 'property' ? [keyOf(child, before), child.children![1]] : [index, child];
  if (before[key] !== undefined && after[key] === undefined)
    return { key, lead: asLead(commentsIn(item.lead + item.body + item.tail), gap), tail: '' };
  const path = [...change.path, key];
  const value = patched({ text: change.text, node, path, before: before[key], after: after[key] });
  return { ...item, key, body: item.body.slice(0, node.offset - child.offset) + value };
}

/** Adds what is new, each after the key that it follows in the new value. */
function addSlots(slots: Slot[], { after, path }: Change, lead: string): void {
  const entries = Array.isArray(after) ? [...after.entries()] : Object.entries(after as Values);
  const keys = new Set(slots.map(({ key }) => key));
  let previous: Key | undefined;
  for (const [key, value] of entries.filter((entry) => entry[1] !== undefined)) {
    const name = typeof key === 'string' ? `${JSON.stringify(key)}: ` : '';
    if (!keys.has(key)) {
      const slot = { key, lead, body: name + writeValue(value, [...path, key]), tail: '' };
      slots.splice(slots.findLastIndex((other) => other.key === previous) + 1, 0, slot);
    }
    previous = key;
  }
}

/** Puts the items together with their commas. The last has one only if the author's last had. */
function joinSlots(slots: readonly Slot[], closing: string, endsInComma: boolean): string {
  const last = endsInComma ? undefined : slots.findLast(({ body }) => body !== undefined);
  const parts = slots.map((slot, index) => {
    const { lead, body, tail } = slot;
    const ended = slot === last ? withoutComma(tail) : hasComma(tail) ? tail : `,${tail}`;
    const next = slots[index + 1]?.lead ?? closing;
    const wouldSwallow = endsInLineComment(body ? tail : lead) && !next.startsWith('\n');
    return lead + (body ? body + ended : '') + (wouldSwallow ? '\n' : '');
  });
  return parts.join('') + closing;
}

/** The text of a list or an object that has items, changed item by item. */
function patchedItems(change: Change): string {
  const { items, closing } = itemsOf(change.text, change.node);
  const gap = gapAmong(items);
  const slots = items.map((item, index) => changedSlot(change, item, index, gap));
  addSlots(slots, change, gap);
  const left = slots.filter(({ lead, body }) => lead || body);
  const inside = joinSlots(left, closing, hasComma(items.at(-1)!.tail));
  return change.node.type === 'array' ? `[${inside}]` : `{${inside}}`;
}

/** The new text of one value. */
function patched(change: Change): string {
  const { text, node, path, before, after } = change;
  const isAlike = { array: Array.isArray, object: isObject }[node.type as string];
  if (node.children?.length && isAlike?.(before) && isAlike(after)) return patchedItems(change);
  const own = textOf(text, node);
  if (before === after || JSON.stringify(before) === JSON.stringify(after)) return own;
  return asLead(commentsIn(own), ' ') + writeValue(after, path);
}

/** Makes a text that was read as `before` say `after`. It must be sound JSON, comments aside. */
export function patchJson(text: string, before: unknown, after: unknown): string {
  const node = parseTree(text)!;
  const value = patched({ text, node, path: [], before, after });
  return text.slice(0, node.offset) + value + text.slice(node.offset + node.length);
}
