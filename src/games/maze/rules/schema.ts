// The maze's level file.
import * as z from 'zod';
import { chance, commonKeys, text, wholeNumber, yesOrNo } from '../../../kernel/level-fields.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { upperCaseRow } from './pieces/letters.ts';
import { piecesSchema } from './pieces/schema.ts';

/** The defaults that depend on whether the level is a puzzle. */
export const USUAL_RULES = { moveChance: 0.5, shootChance: 0.3, lives: 3, ties: 'random' } as const;
export const PUZZLE_RULES = {
  moveChance: 1,
  shootChance: 0,
  lives: 1,
  ties: 'horizontal',
} as const;

/** `schema` as the rule `key`, whose default is filled in once it is known if the level is a puzzle. */
function variableDefault<Schema extends z.ZodType>(
  key: keyof typeof USUAL_RULES,
  schema: Schema,
): z.ZodOptional<Schema> {
  return schema.meta({ default: USUAL_RULES[key] }).optional();
}

const rulesSchema = z.strictObject({
  moveChance: variableDefault('moveChance', chance()).describe(
    'The chance that each robot steps in a turn.',
  ),
  shootChance: variableDefault('shootChance', chance()).describe(
    'The chance that one robot fires in a turn.',
  ),
  lives: variableDefault('lives', wholeNumber(1)).describe(
    'The lives of a run that starts on this level.',
  ),
  robotPoints: wholeNumber(0).default(10).describe('The points for each robot that dies.'),
  ties: variableDefault(
    'ties',
    z.enum(['random', 'horizontal'], { error: 'must be "random" or "horizontal"' }),
  ).describe('The axis that a robot takes when the player is as far away on both.'),
  wallSense: z
    .union([chance(), z.tuple([chance(), chance()])], {
      error: 'must be a chance from 0 to 1, or a pair of them such as [0.85, 1]',
    })
    .default(0)
    .describe(
      'The chance that a robot avoids a wall. A pair goes from one to the other, 0.05 a level.',
    ),
  hunterAfter: wholeNumber(0)
    .default(0)
    .describe('The turns before the Hunter enters; 0 for never.'),
  clearBonus: wholeNumber(0).default(0).describe('Points for each robot, when the last one dies.'),
  extraLifeEvery: wholeNumber(0).default(0).describe('The points that earn a life; 0 for never.'),
  friendlyFire: yesOrNo().default(false).describe('Whether robot shots kill other robots.'),
  ammo: wholeNumber(0)
    .optional()
    .describe("The player's shots at the start; by default unlimited."),
  goal: z
    .enum(['clear', 'escape'], { error: 'must be "clear" or "escape"' })
    .default('clear')
    .describe('Whether every robot must die before leaving wins, or leaving is enough.'),
});

const scatterSchema = z.strictObject({
  width: wholeNumber(1, LIMITS.boardSide).describe('The squares across.'),
  height: wholeNumber(1, LIMITS.boardSide).describe('The squares down.'),
  wallChance: chance().default(0.01).describe('The share of squares that are walls.'),
});

const fileSchema = z.strictObject({
  ...commonKeys,
  game: z.literal('maze').optional().describe('The game that this level is for.'),
  intro: text().optional().describe('A line that players see as the level starts.'),
  puzzle: yesOrNo().optional().describe('Whether the level leaves nothing to chance.'),
  level: wholeNumber(1)
    .optional()
    .describe("The level's number; by default its place in its campaign."),
  map: z
    .array(z.string({ error: 'must be a row of squares, in quotes' }).overwrite(upperCaseRow), {
      error: 'must be a list of rows, such as ["#.#", "#P#"]',
    })
    .optional()
    .describe(
      'The board, a row a line: # wall, . floor, P player, R robot, or a letter of "pieces".',
    ),
  pieces: piecesSchema
    .optional()
    .describe("What each further letter of the map means: a standard piece's name, or traits."),
  room: z
    .tuple([wholeNumber(0, 255), wholeNumber(0, 255)], {
      error: 'must be [x, y], each from 0 to 255',
    })
    .optional()
    .describe('In place of a map: the room of the arcade maze at [x, y].'),
  scatter: scatterSchema
    .optional()
    .describe('In place of a map: an open field of single walls, with the player at its centre.'),
  endless: yesOrNo()
    .optional()
    .describe('Whether leaving the cleared room leads to the room next door, for ever.'),
  robots: wholeNumber(0, LIMITS.wallsAndRobots)
    .optional()
    .describe(
      'The robots to add at random: by default 0 in a puzzle or if the map has any, else 4 + 2 × level.',
    ),
  facing: z
    .enum(['up', 'down', 'left', 'right'], { error: 'must be "up", "down", "left" or "right"' })
    .default('right')
    .describe('The way that the player faces at the start.'),
  rules: rulesSchema.prefault({}).describe('The numbers of the game, and its extras.'),
  hint: text().optional().describe('A line that players see when they first ask for a hint.'),
  par: wholeNumber(1).optional().describe('The turns that a good win takes.'),
  solution: text().optional().describe('Moves that win, such as "right*3 fire wait".'),
});

type Parsed = z.output<typeof fileSchema>;
export type Rules = Parsed['rules'] & Required<Pick<Parsed['rules'], keyof typeof USUAL_RULES>>;
export type MazeLevel = Omit<Parsed, 'rules'> & { rules: Rules };

/** `level` with the defaults that depend on whether it is a puzzle. */
function withDefaults(level: Parsed): MazeLevel {
  const { rules } = level;
  const usual = level.puzzle ? PUZZLE_RULES : USUAL_RULES;
  const { moveChance = usual.moveChance, shootChance = usual.shootChance } = rules;
  const { lives = usual.lives, ties = usual.ties } = rules;
  return { ...level, rules: { ...rules, moveChance, shootChance, lives, ties } };
}

export const levelSchema = fileSchema.overwrite(withDefaults) as unknown as z.ZodType<MazeLevel>;
