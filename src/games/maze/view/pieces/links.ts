// Which pieces belong together: twins, the senders and hearers of a signal, and those that share an item.
// Each link has a letter, so that it can be told without colour.
import { pointOf, type Point } from '../../../../grid/square.ts';
import type { Kind, Legend } from '../../rules/pieces/kinds.ts';
import { kindOf, squareOf } from '../../rules/queries.ts';
import { nextOfKind } from '../../rules/reactions/actions/teleport.ts';
import {
  itemsGiven,
  itemsNamed,
  signalsAwaited,
  signalsSent,
} from '../../rules/reactions/names.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { actionView } from './actions.ts';

export interface Link {
  sort: 'twin' | 'signal' | 'item';
  /** The kind's letter, the signal or the item. */
  name: string;
  letter: string;
  /** Its place among the level's links of this sort, from 1; or 0 if it is the only one. */
  number: number;
  kinds: readonly Kind[];
}

/** Those that are easily told apart at three pixels by five, from each other and from digits. */
const LETTERS = 'ABCDEFHJKLPTUXY';

/** Whether the kind sends things to another of its own. */
function hasTwin({ reactions }: Kind): boolean {
  return reactions.some(({ commands }) => commands.some(({ action }) => actionView(action).links));
}

/** By the sort of link, the names of those that a kind is part of. */
const NAMES: Record<Link['sort'], (kind: Kind) => string[]> = {
  twin: ({ letter }) => [letter],
  signal: (kind) => [...signalsSent(kind), ...signalsAwaited(kind)],
  item: itemsNamed,
};

/** The signals that go to the whole board. One that only goes to neighbours needs no letter. */
function broadcasts({ kinds }: Legend): string[] {
  const commands = kinds.flatMap(({ reactions }) => reactions.flatMap((each) => each.commands));
  const sent = commands.filter(({ action, isAround }) => action.takes === 'signal' && !isAround);
  return [...new Set(sent.map(({ name }) => name))];
}

/** The level's links. With only one item, there is none to confuse it with. */
function findLinks(legend: Legend): Link[] {
  const { kinds, items } = legend;
  /** The links of one sort, by their names. */
  const linking = (sort: Link['sort'], names: readonly string[]): Omit<Link, 'letter'>[] =>
    names.map((name, i) => {
      const linked = kinds.filter((kind) => NAMES[sort](kind).includes(name));
      return { sort, name, number: names.length > 1 ? i + 1 : 0, kinds: linked };
    });
  const twins = kinds.filter(hasTwin).map(({ letter }) => letter);
  const links = [linking('twin', twins), linking('signal', broadcasts(legend))].flat();
  return [...links, ...linking('item', items.length > 1 ? items : [])].map(lettered);
}

/** Gives a link its letter. Once those run out, they come round again with a number. */
function lettered(link: Omit<Link, 'letter'>, place: number): Link {
  const lap = Math.floor(place / LETTERS.length);
  return { ...link, letter: LETTERS[place % LETTERS.length] + (lap > 0 ? lap + 1 : '') };
}

const known = new WeakMap<Legend, Link[]>();

/** They are worked out once for each level. */
export function linksIn(legend: Legend): readonly Link[] {
  if (!known.has(legend)) known.set(legend, findLinks(legend));
  return known.get(legend)!;
}

/** The links that a kind is part of. */
export function linksOf(legend: Legend, kind: Kind): Link[] {
  return linksIn(legend).filter(({ kinds }) => kinds.includes(kind));
}

/** A kind that gives an item, whose picture can stand for that. One that lies on the floor is best. */
export function giverOf({ kinds }: Legend, item: string): Kind | undefined {
  const givers = kinds.filter((kind) => itemsGiven(kind).includes(item));
  return givers.find(({ traits }) => !traits.solid && !traits.robot) ?? givers[0];
}

/** The square that a piece sends things to, if it has a twin. */
export function twinOf(world: MazeWorld, eid: number): Point | undefined {
  const kind = kindOf(world, eid);
  const square = hasTwin(kind) ? nextOfKind(world, kind, squareOf(world, eid)) : undefined;
  return square === undefined ? undefined : pointOf(world, square);
}
