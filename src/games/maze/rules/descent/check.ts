// What can be wrong with a sector, beyond what its schema can see. Its maps are checked as the rooms that they become.
import type { Problem } from '../../../../kernel/problems.ts';
import { layoutOf } from '../layout.ts';
import { letterFault } from '../pieces/check.ts';
import { legendOf } from '../pieces/kinds.ts';
import { upperCase } from '../pieces/letters.ts';
import { chanceIn } from '../puzzle.ts';
import type { MazeLevel } from '../schema.ts';
import { fillSlots, type SectorLevel } from './draw.ts';
import { LONGEST_SIDE } from './schema.ts';

type Check = (level: MazeLevel) => Problem[];

/** The keys that would give a sector another board, goal or way to go on. */
function keyProblems(level: MazeLevel): Problem[] {
  const clashes = (['room', 'scatter', 'endless', 'puzzle', 'robots', 'solution'] as const)
    .filter((key) => level[key])
    .map((key) => ({ path: [key], message: `a sector draws its own rooms; remove "${key}"` }));
  const noMap = { path: ['descent'], message: 'a sector needs a "map": the room of its boss' };
  const goal = { path: ['rules', 'goal'], message: 'a sector\'s rooms are cleared; remove "goal"' };
  return [
    ...clashes,
    ...(level.map ? [] : [noMap]),
    ...(level.rules.goal === 'clear' ? [] : [goal]),
  ];
}

/** Each letter of `robots` must be a robot's. */
function robotProblems(level: SectorLevel): Problem[] {
  return Object.keys(level.descent.robots)
    .filter((key) => !legendOf(level).byLetter.get(upperCase(key))?.traits.robot)
    .map((key) => ({
      path: ['descent', 'robots', key],
      message: `"${key}" is not R, or the letter of a robot in "pieces"`,
    }));
}

/** A slot's letter must be free, and its list must hold floor, walls or pieces. */
function slotProblems({ descent: { slots = {} }, pieces = {} }: SectorLevel): Problem[] {
  const known = ['.', '#', 'R', ...Object.keys(pieces).map(upperCase)];
  return Object.entries(slots).flatMap(([key, list], index) => {
    const earlier = [...Object.keys(pieces), ...Object.keys(slots).slice(0, index)];
    const unknown = Array.from(list).find((letter) => !known.includes(letter));
    const fault = unknown && `"${unknown}" is not . or #, or a letter of "pieces"`;
    const message = letterFault(key, earlier) ?? fault;
    return message ? { path: ['descent', 'slots', key], message } : [];
  });
}

/** What is wrong with one filling of a map. The sector's robots are all counted as in play. */
function roomProblems(level: SectorLevel, map: string[], check: Check): Problem[] {
  const room = { ...level, map, robots: 0, descent: undefined };
  const problems = check(room);
  if (problems.length > 0) return problems;
  if (!map.some((row) => row.includes('P')))
    return [{ path: ['map'], message: 'the map needs a P, where the player comes in' }];
  const withRobots = [...map, Object.keys(level.descent.robots).map(upperCase).join('')];
  const chance = chanceIn({ ...room, map: withRobots }, layoutOf(room), 1);
  return chance
    ? [{ ...chance, message: `nothing rolls inside a room, but ${chance.message}` }]
    : [];
}

/** Checks a map with its slots all on their first letter, then all on their second, and so on. */
function mapProblems(level: SectorLevel, map: string[], check: Check): Problem[] {
  const message = `a sector's maps are at most ${LONGEST_SIDE} squares each way`;
  const isLarge = [map, ...map.map((row) => Array.from(row))].some(
    ({ length }) => length > LONGEST_SIDE,
  );
  if (isLarge) return [{ path: ['map'], message }];
  const lists = Object.values(level.descent.slots ?? {}).map((list) => new Set(list).size);
  for (let nth = 0; nth < Math.max(1, ...lists); nth++) {
    const squares = fillSlots(level.descent, map, (list) => [...new Set(list)][nth] ?? list[0]);
    const rows = squares.map((row) => row.join(''));
    const problems = roomProblems(level, rows, check);
    if (problems.length > 0) return problems;
  }
  return [];
}

/** What is wrong with the templates, each at its place in the file. */
function templateProblems(level: SectorLevel, check: Check): Problem[] {
  return level.descent.templates.flatMap(({ name, map }, index) =>
    mapProblems(level, map, check).map(({ path = [], message, offset, malformed }) => {
      const place = path[0] === 'map' ? ['descent', 'templates', index, ...path] : path;
      return { path: place, message: `template "${name}": ${message}`, offset, malformed };
    }),
  );
}

/** What is wrong with the level's own map, which is the boss's room. */
function bossProblems(level: SectorLevel, check: Check): Problem[] {
  return mapProblems(level, level.map, check);
}

/** `check` is the check of a plain level. Each step needs those before it to have passed. */
export function sectorProblems(level: MazeLevel, check: Check): Problem[] {
  for (const step of [keyProblems, robotProblems, slotProblems, bossProblems, templateProblems]) {
    const problems = step(level as SectorLevel, check);
    if (problems.length > 0) return problems;
  }
  return [];
}
