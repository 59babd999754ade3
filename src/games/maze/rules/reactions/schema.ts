// The trait `on` in a level file. The schema sees to its shape, and parse.ts to the words in it.
import * as z from 'zod/mini';
import { didYouMean } from '../../../../formats/nearest.ts';
import { described, optional } from '../../../../kernel/level-fields.ts';
import { MOVERS } from '../trail.ts';
import type { Action } from './action.ts';
import { ACTIONS } from './actions/list.ts';

export const MOST_REACTIONS = 8;
export const MOST_ACTIONS = 8;

/** Each `when`: what sets it off, and what it has for an action that `needs` something. */
export const WHENS = {
  enter: {
    has: ['mover', 'step', 'piece'],
    summary: 'A mover steps, slides, or is pushed or carried onto its square.',
  },
  leave: { has: ['mover', 'step', 'piece'], summary: 'A mover goes off its square.' },
  stand: { has: ['mover', 'piece'], summary: 'A mover is on its square, once a turn.' },
  bump: { has: ['mover', 'step', 'piece'], summary: 'It is solid, and stops a mover.' },
  shot: { has: ['piece'], summary: 'A shot strikes it, or it turns one.' },
  destroyed: { has: [], summary: 'A shot, a blast, a wall, a hazard or "destroy" ends it.' },
  turn: { has: ['piece'], summary: 'Each turn, or as "every" says.' },
  signal: { has: ['piece'], summary: 'The signal that it names has been sent.' },
} satisfies Record<string, { has: Action['needs'][]; summary: string }>;

export type When = keyof typeof WHENS;
export const WHEN_NAMES = Object.keys(WHENS) as When[];

const EXAMPLE_NAMES = { piece: 'pit', item: 'key', signal: 'switch' };

/** The action as a level file might spell it, such as `give key`. */
export function exampleOf({ name, takes }: Action): string {
  return takes ? `${name} ${EXAMPLE_NAMES[takes]}` : name;
}

/** A text, with the examples that an editor offers for it. */
function words(examples: string[]): z.ZodMiniString {
  return z
    .string({ error: `must be text in quotes, such as "${examples[0]}"` })
    .check(z.meta({ examples }));
}

const actions = z
  .array(words(ACTIONS.map(exampleOf)), {
    error: 'must be a list of actions, such as ["give key", "remove"]',
  })
  .check(z.maxLength(MOST_ACTIONS, { error: `must have at most ${MOST_ACTIONS} actions` }));

/** The message for a `by` that is no sort of mover, or is not text. */
function unknownMover(given: unknown): string {
  if (typeof given === 'string') return didYouMean(given, 'mover', MOVERS);
  return 'must be "player", "robot" or "pushable"';
}

const shape = {
  when: described(
    words(WHEN_NAMES.map((when) => (when === 'signal' ? 'signal switch' : when))),
    'What sets it off.',
  ),
  by: optional(
    z.enum(MOVERS, { error: ({ input }) => unknownMover(input) }),
    'The sort of mover that must have set it off.',
  ),
  if: optional(words(['key', 'coin 3']), 'An item that the player must hold, and how many.'),
  do: described(
    actions,
    `Its actions, in order. ${ACTIONS.map(({ name, summary }) => `${name}: ${summary}`).join(' ')}`,
  ),
};

const reactionSchema = z.strictObject(shape, {
  error: (issue) =>
    issue.code === 'unrecognized_keys'
      ? didYouMean(issue.keys[0], 'key', Object.keys(shape))
      : 'must be like { "when": "enter", "do": ["slide"] }',
});

/** A reaction as a level file spells it. */
export type ReactionFile = z.output<typeof reactionSchema>;

export const reactionsSchema = z
  .array(reactionSchema, {
    error: 'must be a list of reactions, such as [{ "when": "enter", "do": ["slide"] }]',
  })
  .check(z.maxLength(MOST_REACTIONS, { error: `must have at most ${MOST_REACTIONS} reactions` }));
