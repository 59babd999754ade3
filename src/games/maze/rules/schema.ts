// The maze's level file.
import * as z from 'zod';
import { chance, commonKeys, wholeNumber } from '../../../kernel/level-fields.ts';
import { LIMITS } from '../../../kernel/limits.ts';

const rulesSchema = z.strictObject({
  moveChance: chance().default(0.5).describe('The chance that each robot steps in a turn.'),
  shootChance: chance().default(0.3).describe('The chance that one robot fires in a turn.'),
  lives: wholeNumber(1).default(3).describe('The lives of a run that starts on this level.'),
  robotPoints: wholeNumber(0).default(10).describe('The points for each robot that dies.'),
  ties: z
    .enum(['random', 'horizontal'], { error: 'must be "random" or "horizontal"' })
    .default('random')
    .describe('The axis that a robot takes when the player is as far away on both.'),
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
  friendlyFire: z
    .boolean({ error: 'must be true or false' })
    .default(false)
    .describe('Whether robot shots kill other robots.'),
});

const scatterSchema = z.strictObject({
  width: wholeNumber(1, LIMITS.boardSide).describe('The squares across.'),
  height: wholeNumber(1, LIMITS.boardSide).describe('The squares down.'),
  wallChance: chance().default(0.01).describe('The share of squares that are walls.'),
});

export const levelSchema = z.strictObject({
  ...commonKeys,
  game: z.literal('maze').optional().describe('The game that this level is for.'),
  level: wholeNumber(1)
    .optional()
    .describe("The level's number; by default its place in its campaign."),
  map: z
    .array(z.string({ error: 'must be a row of squares, in quotes' }).toUpperCase(), {
      error: 'must be a list of rows, such as ["#.#", "#P#"]',
    })
    .optional()
    .describe('The board, a row a line: # wall, . floor, P player, R robot.'),
  room: z
    .tuple([wholeNumber(0, 255), wholeNumber(0, 255)], {
      error: 'must be [x, y], each from 0 to 255',
    })
    .optional()
    .describe('In place of a map: the room of the arcade maze at [x, y].'),
  scatter: scatterSchema
    .optional()
    .describe('In place of a map: an open field of single walls, with the player at its centre.'),
  endless: z
    .boolean({ error: 'must be true or false' })
    .optional()
    .describe('Whether leaving the cleared room leads to the room next door, for ever.'),
  robots: wholeNumber(0, LIMITS.wallsAndRobots)
    .optional()
    .describe('The robots to add at random: by default 0 if the map has an R, else 4 + 2 × level.'),
  facing: z
    .enum(['up', 'down', 'left', 'right'], { error: 'must be "up", "down", "left" or "right"' })
    .default('right')
    .describe('The way that the player faces at the start.'),
  rules: rulesSchema.prefault({}).describe('The numbers of the game, and its extras.'),
});

export type MazeLevel = z.output<typeof levelSchema>;
export type Rules = MazeLevel['rules'];
