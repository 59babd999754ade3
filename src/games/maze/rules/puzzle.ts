// Where chance comes into a level. A puzzle may have none, and the solver takes only levels without it.
import type { Problem } from '../../../kernel/problems.ts';
import { robotsToAdd, type Layout } from './layout.ts';
import { kindsInPlay, kindsOf } from './pieces/kinds.ts';
import type { Traits } from './pieces/traits.ts';
import type { MazeLevel } from './schema.ts';

/** A setting that leaves something to chance, and how to mend it. */
interface Source {
  path: string[];
  fault: string;
  /** Whether anything in the level is there for it to act on. */
  acts: boolean;
}

/** Whether a roll with this chance can go either way. */
function isUncertain(chance: number | readonly number[] | undefined): boolean {
  if (typeof chance === 'object') return chance[0] !== chance[1] || isUncertain(chance[0]);
  return chance !== undefined && chance > 0 && chance < 1;
}

/** The chance in how the level is set up. */
function setUpSources(level: MazeLevel, layout: Layout, levelNumber: number): Source[] {
  const sources = [
    level.descent !== undefined && {
      path: ['descent'],
      fault: 'its rooms are drawn from the seed; solve the "descent.file" of a room\'s first state',
    },
    !layout.player && { path: ['map'], fault: 'the player starts at random; put a P on the map' },
    robotsToAdd(level, layout, levelNumber) > 0 && {
      path: ['robots'],
      fault: 'robots are added at random; set "robots" to 0',
    },
  ];
  return sources.filter((source) => source !== false).map((source) => ({ ...source, acts: true }));
}

/** The chance in the room's rules. A rule acts only if something in play follows it. */
// oxlint-disable-next-line max-lines-per-function -- one table, with a row for each rule
function ruleSources({ rules }: MazeLevel, placed: readonly Traits[]): Source[] {
  const robots = placed.filter(({ robot }) => robot);
  const movers = robots.filter(({ moveChance = rules.moveChance }) => moveChance > 0);
  const randomGuns = placed.some(({ gun }) => gun === 'random');
  const aims =
    movers.some(({ moves }) => moves !== 'patrol' && moves !== 'mimic') || rules.hunterAfter > 0;
  const rows = [
    [
      'moveChance',
      isUncertain(rules.moveChance),
      '0 or 1',
      robots.some((robot) => !('moveChance' in robot)),
    ],
    ['shootChance', rules.shootChance > 0, '0', randomGuns],
    ['ties', rules.ties === 'random', '"horizontal"', aims],
    [
      'wallSense',
      isUncertain(rules.wallSense),
      '0 or 1',
      movers.some((robot) => !('wallSense' in robot)),
    ],
    ['lives', rules.lives > 1, '1', false],
  ] as const;
  return rows
    .filter(([, uncertain]) => uncertain)
    .map(([key, , certain, acts]) => {
      return {
        path: ['rules', key],
        fault: `"${key}" brings in chance; set it to ${certain}`,
        acts,
      };
    });
}

/** The chance in the pieces' own traits. */
function pieceSources(level: MazeLevel): Source[] {
  const placed = kindsInPlay(level);
  return kindsOf(level).flatMap((kind) => {
    const uncertain = (['moveChance', 'wallSense'] as const).filter((name) =>
      isUncertain(kind.traits[name]),
    );
    return uncertain.map((name) => {
      const fault = `the "${name}" of piece "${kind.key}" brings in chance; set it to 0 or 1`;
      return { path: ['pieces', kind.key, name], fault, acts: placed.includes(kind) };
    });
  });
}

/** All the settings of a level that leave something to chance. */
function sourcesOfChance(level: MazeLevel, layout: Layout, levelNumber: number): Source[] {
  const placed = kindsInPlay(level).map(({ traits }) => traits);
  return [
    ...setUpSources(level, layout, levelNumber),
    ...ruleSources(level, placed),
    ...pieceSources(level),
  ];
}

/** The settings that bring chance back into a level that is marked as a puzzle. */
export function puzzleProblems(level: MazeLevel, layout: Layout): Problem[] {
  if (!level.puzzle) return [];
  if (!level.map) return [{ path: ['puzzle'], message: 'a puzzle needs a "map" with a P on it' }];
  return sourcesOfChance(level, layout, 1).map(({ path, fault }) => {
    return { path, message: `a puzzle leaves nothing to chance, but ${fault}` };
  });
}

/** The first way in which a game of a level, with no life lost, depends on its seed; nothing if none does. */
export function chanceIn(
  level: MazeLevel,
  layout: Layout,
  levelNumber: number,
): Problem | undefined {
  const source = sourcesOfChance(level, layout, levelNumber).find(({ acts }) => acts);
  return source && { path: source.path, message: source.fault };
}
