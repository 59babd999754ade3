// The reactions that have no meaning, and those that are probably a mistake.
import { didYouMean } from '../../../../formats/nearest.ts';
import type { Problem } from '../../../../kernel/problems.ts';
import { SLOTS } from '../components.ts';
import type { Kind, Legend } from '../pieces/kinds.ts';
import { STANDARD_NAMES } from '../pieces/standard.ts';
import type { Traits } from '../pieces/traits.ts';
import type { Command } from './action.ts';
import { itemsGiven, itemsNamed, signalsAwaited, signalsSent } from './names.ts';
import { parseReaction, type Reaction } from './parse.ts';
import { WHENS, type ReactionFile } from './schema.ts';

export const MOST_ITEMS = SLOTS.length;
export const MOST_SIGNALS = 16;

const FOR_FLOORS = ['enter', 'leave', 'stand'];
const LACKING = {
  mover: 'it has no mover',
  step: 'its mover has taken no step',
  piece: 'the piece is gone by then',
};

/** Why an action cannot name this letter, if it cannot. */
function pieceFault({ byLetter, stacks }: Legend, letter: string): string | undefined {
  if (byLetter.has(letter) || STANDARD_NAMES.some((name) => name === letter)) return undefined;
  if (stacks.some((stack) => stack.letter === letter))
    return `"${letter}" is a stack; name one of its pieces`;
  if (Array.from(letter).length > 1) return didYouMean(letter, 'piece', STANDARD_NAMES);
  const letters = [...byLetter.values()].flatMap((kind) => (kind.isMade ? [] : kind.letter));
  return `no piece has the letter "${letter}"; use ${letters.join(', ')} or a standard piece's name`;
}

/** Why an action has no meaning in its reaction, if it has none. */
function commandFault(
  { action, name }: Command,
  { cause }: Reaction,
  traits: Traits,
  legend: Legend,
): string | undefined {
  const has: readonly string[] = WHENS[cause].has;
  if (action.needs && !has.includes(action.needs)) {
    const lacking = action.needs === 'step' && !has.includes('mover') ? 'mover' : action.needs;
    return `"${action.name}" has no meaning with "${cause}": ${LACKING[lacking]}`;
  }
  if (action.trait && !(action.trait in traits))
    return `"${action.name}" needs a piece with "${action.trait}"; add that trait`;
  return action.takes === 'piece' ? pieceFault(legend, name) : undefined;
}

/** Why a cause has no meaning on a piece with these traits, if it has none. */
function whenFault({ cause }: Reaction, traits: Traits): string | undefined {
  if (!FOR_FLOORS.includes(cause) || !(traits.robot ?? traits.pushable)) return undefined;
  return `"${cause}" has no meaning on a robot or a pushable piece: it is for floors`;
}

/** Why a reaction cannot ask for a sort of mover, if it does and cannot. */
function byFault({ cause, by }: Reaction): string | undefined {
  const hasMover = WHENS[cause].has.some((thing) => thing === 'mover');
  return by && !hasMover ? `"by" has no meaning with "${cause}": ${LACKING.mover}` : undefined;
}

/** What is wrong with one reaction of a piece with these traits, each with its path inside the reaction. */
export function reactionProblems(file: ReactionFile, traits: Traits, legend: Legend): Problem[] {
  const reaction = parseReaction(file);
  if (Array.isArray(reaction)) return reaction;
  const faults = [
    { path: ['when'], message: whenFault(reaction, traits) },
    { path: ['by'], message: byFault(reaction) },
    ...reaction.commands.map((command, i) => {
      return { path: ['do', i], message: commandFault(command, reaction, traits, legend) };
    }),
  ];
  return faults.flatMap(({ path, message }) => (message ? { path, message } : []));
}

/** A problem if the level names too many items or signals. */
export function countProblems({ items, signals }: Legend): Problem[] {
  const counts = [
    ['items', items, MOST_ITEMS],
    ['signals', [...signals.keys()], MOST_SIGNALS],
  ] as const;
  return counts.flatMap(([what, names, most]) => {
    const message = `${names.length} ${what} are over the limit of ${most} in a level: ${names.slice(0, 20).join(', ')}`;
    return names.length > most ? { path: ['pieces'], message } : [];
  });
}

/** For each sort of loose end: the names that a kind uses, those that answer them, and what to say. */
const LOOSE_ENDS: [(kind: Kind) => string[], (kind: Kind) => string[], string][] = [
  [itemsNamed, itemsGiven, 'nothing gives the item'],
  [signalsAwaited, signalsSent, 'nothing sends the signal'],
  [signalsSent, signalsAwaited, 'nothing hears the signal'],
];

/** A warning for each item that none of the kinds gives, and each signal that none sends or hears. */
export function looseEnds(kinds: readonly Kind[]): { kind: Kind; message: string }[] {
  return LOOSE_ENDS.flatMap(([uses, answers, words]) => {
    const answered = new Set(kinds.flatMap(answers));
    const loose = kinds
      .flatMap((kind) => uses(kind).map((name) => [name, kind] as const))
      .filter(([name]) => !answered.has(name));
    return [...new Map(loose)].map(([name, kind]) => ({ kind, message: `${words} "${name}"` }));
  });
}
