// A reaction as a sentence, such as "When you step on it, it gives you a coin and vanishes."
import { capitalise } from '../../../../ui/wording.ts';
import type { Reaction } from '../../rules/reactions/parse.ts';
import type { When } from '../../rules/reactions/schema.ts';
import { actionView, itemPhrase } from './actions.ts';

/** By a reaction's `by`: who sets it off, and what they are called afterwards. */
const MOVERS = {
  player: { who: 'you', mover: 'you' },
  robot: { who: 'a robot', mover: 'the robot' },
  pushable: { who: 'a pushed piece', mover: 'that piece' },
  any: { who: 'anything', mover: 'that' },
};

/** The words that a cause is put in. `s` ends a verb of which `who` is the subject. */
interface Subject {
  who: string;
  s: string;
  it: string;
  signal?: string;
  every: number;
}

const CAUSES: Record<When, (subject: Subject) => string> = {
  enter: ({ who, s, it }) => `when ${who} step${s} on ${it}`,
  leave: ({ who, s, it }) => `when ${who} leave${s} ${it}`,
  stand: ({ who, s, it }) => `each turn that ${who} stand${s} on ${it}`,
  bump: ({ who, s, it }) => `when ${who} walk${s} into ${it}`,
  shot: ({ it }) => `when a shot hits ${it}`,
  destroyed: ({ it }) => `when ${it} is destroyed`,
  turn: ({ every }) => (every > 1 ? `every ${every} turns` : 'each turn'),
  signal: ({ signal }) => `on the signal “${signal}”`,
};

/** As "a, b and c". */
function listed(phrases: string[]): string {
  return [phrases.slice(0, -1).join(', '), phrases.at(-1)].filter(Boolean).join(' and ');
}

/** What sets a reaction off, as "when you step on it with a key". The piece is called `it`. */
export function causeOf({ cause, by, signal, needs }: Reaction, it: string, every = 1): string {
  const { who } = MOVERS[by ?? 'any'];
  const when = CAUSES[cause]({ who, s: by === 'player' ? '' : 's', it, signal, every });
  if (!needs) return when;
  return `${when}${by === 'player' ? ' with' : ', if you have'} ${itemPhrase(needs.item, needs.count)}`;
}

/** `nameOf` gives the name, with an article, of the kind that a letter stands for. */
export function sentenceOf(
  reaction: Reaction,
  every: number | undefined,
  nameOf: (letter: string) => string,
): string {
  const { mover } = MOVERS[reaction.by ?? 'any'];
  const phrases = reaction.commands.map((command) => {
    const piece = command.action.takes === 'piece' ? nameOf(command.name) : '';
    return actionView(command.action).phrase({ ...command, mover, piece });
  });
  return `${capitalise(causeOf(reaction, 'it', every))}, it ${listed(phrases) || 'does nothing'}.`;
}
