// The maze's level file.
import * as z from 'zod/mini';
import {
  chance,
  commonKeys,
  described,
  optional,
  text,
  wholeNumber,
  withDefault,
  yesOrNo,
} from '../../../kernel/level-fields.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import type { DrawnRoom } from './descent/room.ts';
import { descentSchema } from './descent/schema.ts';
import { upperCaseRow } from './pieces/letters.ts';
import { piecesSchema } from './pieces/schema.ts';
import { FACINGS } from './pieces/trait.ts';
import { upgradesSchema } from './upgrades/schema.ts';

export const GOALS = ['clear', 'escape', 'cover', 'custom'] as const;

/** The defaults that depend on whether the level is a puzzle. */
const USUAL_RULES = { moveChance: 0.5, shootChance: 0.3, lives: 3, ties: 'random' } as const;
export const PUZZLE_RULES = {
  moveChance: 1,
  shootChance: 0,
  lives: 1,
  ties: 'horizontal',
} as const;

/** A rule that a puzzle defaults differently. The schema only shows the usual value; `withDefaults` fills it in. */
function variableDefault<Schema extends z.ZodMiniType>(
  key: keyof typeof USUAL_RULES,
  schema: Schema,
  description: string,
): z.ZodMiniOptional<Schema> {
  return optional(schema.check(z.meta({ default: USUAL_RULES[key] })), description);
}

const rulesSchema = z.strictObject({
  moveChance: variableDefault(
    'moveChance',
    chance(),
    'The chance that each robot steps in a turn.',
  ),
  shootChance: variableDefault(
    'shootChance',
    chance(),
    'The chance that one robot fires in a turn.',
  ),
  lives: variableDefault('lives', wholeNumber(1), 'The lives of a run that starts on this level.'),
  robotPoints: withDefault(wholeNumber(0), 10, 'The points for each robot that dies.'),
  ties: variableDefault(
    'ties',
    z.enum(['random', 'horizontal'], { error: 'must be "random" or "horizontal"' }),
    'The axis that a robot takes when the player is as far away on both.',
  ),
  wallSense: withDefault(
    z.union([chance(), z.tuple([chance(), chance()])], {
      error: 'must be a chance from 0 to 1, or a pair of them such as [0.85, 1]',
    }),
    0,
    'The chance that a robot avoids a wall. A pair goes from one to the other, 0.05 a level.',
  ),
  hunterAfter: withDefault(wholeNumber(0), 0, 'The turns before the Hunter enters; 0 for never.'),
  clearBonus: withDefault(wholeNumber(0), 0, 'Points for each robot, when the last one dies.'),
  extraLifeEvery: withDefault(wholeNumber(0), 0, 'The points that earn a life; 0 for never.'),
  friendlyFire: withDefault(yesOrNo(), false, 'Whether robot shots kill other robots.'),
  ammo: optional(wholeNumber(0), "The player's shots at the start; by default unlimited."),
  reload: optional(yesOrNo(), 'Whether each step gives a shot back, up to "ammo".'),
  goal: withDefault(
    z.enum(GOALS, { error: 'must be "clear", "escape", "cover" or "custom"' }),
    'clear',
    'How it is won: by leaving once every robot is dead, by leaving, by covering every target, or by a piece\'s "win".',
  ),
});

const scatterSchema = z.strictObject({
  width: described(wholeNumber(1, LIMITS.boardSide), 'The squares across.'),
  height: described(wholeNumber(1, LIMITS.boardSide), 'The squares down.'),
  wallChance: withDefault(chance(), 0.01, 'The share of squares that are walls.'),
  shares: optional(
    z.record(z.string(), chance(), {
      error: 'must give letters a share each, as in { "O": 0.01 }',
    }),
    'For letters of "pieces", the share of squares that have each.',
  ),
});

const fileSchema = z.strictObject({
  ...commonKeys,
  game: optional(z.literal('maze'), 'The game that this level is for.'),
  intro: optional(text(), 'A line that players see as the level starts.'),
  puzzle: optional(yesOrNo(), 'Whether the level leaves nothing to chance.'),
  level: optional(wholeNumber(1), "The level's number; by default its place in its campaign."),
  map: optional(
    z.array(
      z.string({ error: 'must be a row of squares, in quotes' }).check(z.overwrite(upperCaseRow)),
      {
        error: 'must be a list of rows, such as ["#.#", "#P#"]',
      },
    ),
    'The board, a row a line: # wall, . floor, P player, R robot, or a letter of "pieces".',
  ),
  pieces: optional(
    piecesSchema,
    "What each further letter of the map means: a standard piece's name, traits, or a stack of other letters.",
  ),
  room: optional(
    z.tuple([wholeNumber(0, 255), wholeNumber(0, 255)], {
      error: 'must be [x, y], each from 0 to 255',
    }),
    'In place of a map: the room of the arcade maze at [x, y].',
  ),
  scatter: optional(
    scatterSchema,
    'In place of a map: an open field of single walls, with the player at its centre.',
  ),
  endless: optional(
    yesOrNo(),
    'Whether leaving the cleared room leads to the room next door, for ever.',
  ),
  robots: optional(
    wholeNumber(0, LIMITS.wallsAndRobots),
    'The robots to add at random: by default 0 in a puzzle or if the map has any, else 4 + 2 × level.',
  ),
  facing: withDefault(
    z.enum(FACINGS, { error: 'must be "up", "down", "left" or "right"' }),
    'right',
    'The way that the player faces at the start.',
  ),
  rules: described(z.prefault(rulesSchema, {}), 'The numbers of the game, and its extras.'),
  upgrades: optional(upgradesSchema, 'The upgrades that the player starts with.'),
  descent: optional(
    descentSchema,
    'Makes the level a sector of Descent: rooms that are drawn from the seed, and then its own map.',
  ),
  hint: optional(text(), 'A line that players see when they first ask for a hint.'),
  par: optional(wholeNumber(1), 'The turns that a good win takes.'),
  solution: optional(text(), 'Moves that win, such as "right*3 fire wait".'),
});

type Parsed = z.output<typeof fileSchema>;
export type Rules = Parsed['rules'] & Required<Pick<Parsed['rules'], keyof typeof USUAL_RULES>>;
/** No file has `drawn`: a room of Descent gets it as it is drawn. */
export type MazeLevel = Omit<Parsed, 'rules'> & { rules: Rules; drawn?: DrawnRoom };

/** A puzzle's defaults leave nothing to chance. */
function withDefaults(level: Parsed): MazeLevel {
  const { rules } = level;
  const usual = level.puzzle ? PUZZLE_RULES : USUAL_RULES;
  const { moveChance = usual.moveChance, shootChance = usual.shootChance } = rules;
  const { lives = usual.lives, ties = usual.ties } = rules;
  return { ...level, rules: { ...rules, moveChance, shootChance, lives, ties } };
}

export const levelSchema = fileSchema.check(
  z.overwrite(withDefaults),
) as unknown as z.ZodMiniType<MazeLevel>;
