// The duel's level file: one boss, and the terms of the fight.
import * as z from 'zod/mini';
import {
  commonKeys,
  described,
  optional,
  text,
  wholeNumber,
  withDefault,
} from '../../../kernel/level-fields.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import type { Problem } from '../../../kernel/problems.ts';
import { PICKS } from './picks.ts';

const STYLES = ['regular', 'aggro', 'defensive'] as const;
export const FACES = [
  'sentry',
  'golem',
  'crab',
  'mummy',
  'robot',
  'cat',
  'ogre',
  'jester',
  'ghost',
  'witch',
  'skull',
  'dragon',
] as const;

/** An enum whose error lists the choices. */
function oneOf<const Names extends readonly string[]>(
  names: Names,
): z.ZodMiniEnum<{ [Name in Names[number]]: Name }> {
  return z.enum(names, { error: `must be one of ${names.join(', ')}` });
}

const error = 'must be a weight from 0 to 1,000,000, such as 2';
const weight = z._default(
  z.number({ error }).check(z.minimum(0, { error }), z.maximum(LIMITS.amount, { error })),
  1,
);

const hands = z.strictObject({
  rock: described(weight, 'The weight of rock.'),
  paper: described(weight, 'The weight of paper.'),
  scissors: described(weight, 'The weight of scissors.'),
});

const boss = z.strictObject({
  style: withDefault(
    oneOf(STYLES),
    'regular',
    'How often it attacks: aggro 3 times in 4, regular 2, defensive 1.',
  ),
  hp: optional(wholeNumber(1), 'Its full hp. By default rules.hp.'),
  hands: described(z.prefault(hands, {}), 'How likely each hand is, beside the others.'),
  script: optional(
    z
      .array(oneOf(PICKS), { error: 'must be a list of picks, such as ["rock+attack"]' })
      .check(
        z.minLength(1, { error: 'needs a pick, such as "rock+attack"; or leave the script out' }),
      ),
    'Its picks, in order and repeating, in place of chance.',
  ),
  face: withDefault(oneOf(FACES), 'sentry', 'What it looks like.'),
});

const rules = z.strictObject({
  hp: withDefault(wholeNumber(1), 10, 'The full hp of each side.'),
  damage: withDefault(wholeNumber(0), 2, 'The base damage of each side.'),
});

export const levelSchema = z.strictObject({
  ...commonKeys,
  game: described(z.literal('duel'), 'The game that this level is for.'),
  story: optional(text(), 'A few lines on the boss, which should hint at its habit.'),
  mode: withDefault(
    oneOf(['normal', 'hard']),
    'normal',
    "In hard mode the boss predicts the hero's hand two times in three.",
  ),
  boss: described(z.prefault(boss, {}), 'The opponent.'),
  rules: described(z.prefault(rules, {}), 'The numbers that both sides start with.'),
});

export type DuelLevel = z.infer<typeof levelSchema>;

/** A boss needs a script, or a hand with some weight. */
export function checkLevel({ boss }: DuelLevel): Problem[] {
  if (boss.script || Object.values(boss.hands).some((share) => share > 0)) return [];
  const message = 'every weight is 0, so the boss has no hand to play; raise one of them';
  return [{ path: ['boss', 'hands'], message }];
}

/** The level's name, unless that is blank. */
export function bossName(level: DuelLevel): string {
  return level.name?.trim() || 'The Boss';
}
