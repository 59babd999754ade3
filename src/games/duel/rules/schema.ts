// The duel's level file: one boss, and the terms of the fight.
import * as z from 'zod';
import { commonKeys, wholeNumber } from '../../../kernel/level-fields.ts';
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

/** A schema for one of `names`. */
function oneOf<const Names extends readonly string[]>(
  names: Names,
): z.ZodEnum<{ [Name in Names[number]]: Name }> {
  return z.enum(names, { error: `must be one of ${names.join(', ')}` });
}

const error = 'must be a weight from 0 to 1,000,000, such as 2';
const weight = z.number({ error }).min(0, { error }).max(LIMITS.amount, { error }).default(1);
const text = z.string({ error: 'must be text in quotes' });

const hands = z.strictObject({
  rock: weight.describe('The weight of rock.'),
  paper: weight.describe('The weight of paper.'),
  scissors: weight.describe('The weight of scissors.'),
});

const boss = z.strictObject({
  style: oneOf(STYLES)
    .default('regular')
    .describe('How often it attacks: aggro 3 times in 4, regular 2, defensive 1.'),
  hp: wholeNumber(1).optional().describe('Its full hp. By default rules.hp.'),
  hands: hands.prefault({}).describe('How likely each hand is, beside the others.'),
  script: z
    .array(oneOf(PICKS), { error: 'must be a list of picks, such as ["rock+attack"]' })
    .min(1, { error: 'needs a pick, such as "rock+attack"; or leave the script out' })
    .optional()
    .describe('Its picks, in order and repeating, in place of chance.'),
  face: oneOf(FACES).default('sentry').describe('What it looks like.'),
});

const rules = z.strictObject({
  hp: wholeNumber(1).default(10).describe('The full hp of each side.'),
  damage: wholeNumber(0).default(2).describe('The base damage of each side.'),
});

export const levelSchema = z.strictObject({
  ...commonKeys,
  game: z.literal('duel').describe('The game that this level is for.'),
  story: text.optional().describe('A few lines on the boss, which should hint at its habit.'),
  mode: oneOf(['normal', 'hard'])
    .default('normal')
    .describe("In hard mode the boss predicts the hero's hand two times in three."),
  boss: boss.prefault({}).describe('The opponent.'),
  rules: rules.prefault({}).describe('The numbers that both sides start with.'),
});

export type DuelLevel = z.infer<typeof levelSchema>;

/** What the schema cannot see wrong with `level`. */
export function checkLevel({ boss }: DuelLevel): Problem[] {
  if (boss.script || Object.values(boss.hands).some((share) => share > 0)) return [];
  const message = 'every weight is 0, so the boss has no hand to play; raise one of them';
  return [{ path: ['boss', 'hands'], message }];
}

/** What to call the boss of `level`. */
export function bossName(level: DuelLevel): string {
  return level.name?.trim() || 'The Boss';
}
