// The `descent` of a level file, which makes it a sector: rooms that are drawn from the seed, and then its own map.
import * as z from 'zod/mini';
import {
  described,
  optional,
  text,
  wholeNumber,
  withDefault,
  yesOrNo,
} from '../../../../kernel/level-fields.ts';
import { upperCaseRow } from '../pieces/letters.ts';

export const THEMES = ['foundry', 'frost', 'reactor'] as const;
export const PRIZES = ['none', 'life', 'double'] as const;
export type Prize = (typeof PRIZES)[number];

/** The most squares across or down in a template. */
export const LONGEST_SIDE = 32;
const MOST_THREAT = 200;

/** A list that needs this many items. */
function listOf<Item extends z.ZodMiniType>(
  item: Item,
  fewest: number,
  example: string,
): z.ZodMiniArray<Item> {
  const error = `must be a list of ${fewest} or more, such as ${example}`;
  return z.array(item, { error }).check(z.minLength(fewest, { error }));
}

const letters = text().check(z.overwrite(upperCaseRow));

const templateSchema = z.strictObject({
  name: described(text(), 'The name of the rooms that are drawn from it.'),
  map: described(
    listOf(letters, 1, '["#.#", "#P#"]'),
    'As a level\'s map, with a P near its left edge. It may have the letters of "slots".',
  ),
});

const routeSchema = z.strictObject({
  threat: withDefault(wholeNumber(0, MOST_THREAT), 0, "What it adds to the room's threat."),
  prize: withDefault(
    z.enum(PRIZES, { error: 'must be "none", "life" or "double"' }),
    'none',
    'What clearing the room earns: a life, or double points.',
  ),
});

export const descentSchema = z.strictObject({
  theme: withDefault(
    z.enum(THEMES, { error: 'must be "foundry", "frost" or "reactor"' }),
    'foundry',
    "The sector's floor and music.",
  ),
  rooms: described(
    listOf(wholeNumber(1, MOST_THREAT), 1, '[6, 8, 4]'),
    "Each room's threat, which is spent on robots. The last room is the level's own map, with its boss.",
  ),
  boss: optional(text(), 'The name of the last room.'),
  last: optional(yesOrNo(), 'Whether the run ends with its boss, so that no choice follows.'),
  capacity: withDefault(
    wholeNumber(1, 100),
    5,
    'How many upgrades the player holds beside an ability. Past that, each new one replaces another.',
  ),
  robots: described(
    z.record(z.string(), wholeNumber(1, MOST_THREAT), {
      error: 'must give each letter its threat, as in { "R": 2, "T": 3 }',
    }),
    'The robots to draw from, each with its threat.',
  ),
  slots: optional(
    z.record(z.string(), letters.check(z.minLength(1, { error: 'must have a letter or more' })), {
      error: 'must give each letter those that it can become, as in { "?": "UC.." }',
    }),
    'Letters of the maps that become one of a list, drawn square by square.',
  ),
  routes: described(
    listOf(routeSchema, 1, '[{}, { "threat": 3, "prize": "life" }]'),
    'What an exit may lead to. Two are drawn, with different prizes if there are any.',
  ),
  templates: described(
    listOf(templateSchema, 1, '[{ "name": "Hall", "map": ["P...."] }]'),
    'The maps that the other rooms are drawn from.',
  ),
});

export type Sector = z.output<typeof descentSchema>;
export type Route = z.output<typeof routeSchema>;
