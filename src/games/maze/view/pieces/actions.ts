// How each action is shown, said and heard. One with no row gets the badge `other`, and its summary from the rules.
import { formatCount } from '../../../../kernel/limits.ts';
import type { Action, Command } from '../../rules/reactions/action.ts';
import type { Aspect } from './aspect.ts';

/** The words that an action's phrase is made with. */
export interface Terms extends Command {
  /** Whom it moves: "you", or "the robot". */
  mover: string;
  /** The piece that it makes, with an article. */
  piece: string;
}

interface ActionView extends Aspect {
  /** What the piece does, to follow "it". */
  phrase(terms: Terms): string;
  /** What links the pieces that have it, if it has no name to do that: their `kind`. */
  links?: 'kind';
}

/** As "a coin", or "2 coins". */
export function itemPhrase(item: string, count: number): string {
  if (count === 1) return `${/^[aeiou]/.test(item) ? 'an' : 'a'} ${item}`;
  return formatCount(count, item, item.endsWith('s') ? item : `${item}s`);
}

/** How many of an item are left after an event. */
function holding({ item, held }: Record<string, unknown>): string {
  return `You have ${held === 0 ? `no ${String(item)}` : itemPhrase(String(item), Number(held))}`;
}

const TABLE: Record<string, ActionView | undefined> = {
  slide: {
    phrase: ({ mover }) => `slides ${mover} on`,
    badges: { slide: 'slippery' },
    events: { slid: { effect: 'spray', sound: 'skid', words: (_, name) => `${name} slid` } },
  },
  carry: {
    phrase: ({ mover }) => `carries ${mover} the way that it points`,
    badges: { carry: 'carries things' },
    events: { carried: { sound: 'rollers', words: (_, name) => `${name} rode along` } },
  },
  teleport: {
    phrase: ({ mover }) => `sends ${mover} to the next of its kind`,
    badges: { teleport: 'teleports' },
    links: 'kind',
    events: {
      teleported: { effect: 'warp', sound: 'warp', words: (_, name) => `${name} teleported` },
    },
  },
  become: {
    phrase: ({ piece }) => `turns into ${piece}`,
    badges: { become: 'changes' },
    events: {
      'piece-changed': {
        effect: 'morph',
        sound: 'morph',
        words: (_, name, made) => `${name} turned into ${made}`,
      },
    },
  },
  spawn: {
    phrase: ({ piece, isAround }) => `makes ${piece}${isAround ? ' on each side' : ''}`,
    badges: { spawn: 'makes things' },
    events: {
      'piece-spawned': {
        effect: 'closeIn',
        sound: 'assembly',
        words: (_, name) => `${name} appeared`,
      },
    },
  },
  rotate: {
    phrase: () => 'turns clockwise',
    badges: { rotate: 'turns round' },
    events: {
      'piece-rotated': {
        effect: 'closeIn',
        sound: 'ratchet',
        words: ({ facing }, name) => `${name} turned ${String(facing)}`,
      },
    },
  },
  remove: {
    phrase: () => 'vanishes',
    events: {
      'piece-vanished': { effect: 'vanish', sound: 'pop', words: (_, name) => `${name} gone` },
    },
  },
  destroy: { phrase: () => 'is destroyed' },
  give: {
    phrase: ({ name, count }) => `gives you ${itemPhrase(name, count)}`,
    badges: { give: 'gives an item' },
    events: { 'item-given': { effect: 'gain', sound: 'itemGained', words: holding } },
  },
  take: {
    phrase: ({ name, count }) => `takes ${itemPhrase(name, count)}`,
    badges: { take: 'takes an item' },
    events: { 'item-taken': { effect: 'ring', sound: 'itemSpent', words: holding } },
  },
  signal: {
    phrase: ({ name, isAround }) => `signals “${name}”${isAround ? ' to its neighbours' : ''}`,
    badges: { signal: 'sends a signal' },
    events: { 'signal-sent': { effect: 'broadcast', sound: 'relay' } },
  },
  win: {
    phrase: () => 'wins the level',
    badges: { win: 'wins the level' },
    events: { 'goal-reached': { effect: 'gain', sound: 'flagFlies' } },
  },
};

/** An action's row, or a stand-in. */
export function actionView({ name, summary }: Action): ActionView {
  return TABLE[name] ?? { phrase: () => `acts (${summary})`, badges: { other: 'something else' } };
}
