// Descent against its targets: how hard it is, how fair, how varied, and how little of it is dead time.
import { OFFERED, SIDES } from '../../src/games/maze/rules/descent/room.ts';
import { roomFile } from '../../src/games/maze/rules/descent/run.ts';
import { eventsOf, happened } from '../../src/games/maze/rules/events.ts';
import { maze } from '../../src/games/maze/rules/game.ts';
import { robotsOf } from '../../src/games/maze/rules/queries.ts';
import { UPGRADE_NAMES } from '../../src/games/maze/rules/upgrades/list.ts';
import type { MazeWorld } from '../../src/games/maze/rules/world.ts';
import { advance, perform } from '../../src/kernel/actions.ts';
import type { Bot, LevelFile } from '../../src/kernel/game.ts';
import { complete } from '../../src/kernel/job.ts';
import { playLevel } from '../../src/kernel/playtest.ts';
import { mixText, rollBelow } from '../../src/kernel/random.ts';
import { openStage, startRun, type Plan } from '../../src/kernel/run.ts';
import { solve } from '../../src/kernel/solver/solve.ts';
import type { Stage } from '../../src/kernel/world.ts';
import { shippedLevels } from '../../src/server/shipped.ts';
import { mean, rounded } from '../statistics.ts';
import type { Suite, Table } from '../suite.ts';

/** A player who only fires or only waits is given up after this many turns. The Hunter has come by then. */
const MOST_IDLE_TURNS = 100;
/** For each run, so many rooms go to the solver, and so many first rooms to those players. */
const ROOMS_PER_RUN = 5;

/** How one run went. */
export interface Outcome {
  isWon: boolean;
  rooms: number;
  turns: number;
  /** The turns that began with no robot on the board. */
  emptyTurns: number;
  taken: string[];
  used: string[];
}

/** The plan of a run from the first room. */
function planOf(levels: readonly LevelFile[], seed: number): Plan {
  return { mode: 'descent', levels, seed, start: 1 };
}

/** Adds the turn that has just been played to an outcome. A choice is the one turn that begins in an empty room. */
function count(outcome: Outcome, world: MazeWorld): void {
  if (robotsOf(world).length === 0 && !happened(world, 'room-cleared')) outcome.emptyTurns++;
  for (const event of eventsOf(world)) {
    if (event.type === 'upgrade-taken') outcome.taken.push(event.upgrade);
    if (event.type === 'upgrade-used' && !outcome.used.includes(event.upgrade))
      outcome.used.push(event.upgrade);
  }
}

/** Has a player play a whole run. */
export function playRun(
  levels: readonly LevelFile[],
  player: Bot<MazeWorld>,
  seed: number,
): Outcome {
  const run = startRun(maze, planOf(levels, seed));
  const outcome = { isWon: false, rooms: 0, turns: 0, emptyTurns: 0, taken: [], used: [] };
  do {
    for (const job = playLevel(run, player); !job.next().done;) count(outcome, run.world);
  } while (advance(run));
  const { status, levelNumber } = run.world;
  return { ...outcome, isWon: status === 'won', rooms: levelNumber, turns: run.ticks };
}

/** The rooms of a run, unplayed, along exits that are taken at random. */
export function roomsOf(levels: readonly LevelFile[], seed: number): LevelFile[] {
  const rooms: LevelFile[] = [];
  for (let stage: Stage | undefined = { number: 1 }; stage;) {
    const world: MazeWorld = complete(openStage(maze, planOf(levels, seed), stage));
    const key = mixText(`choice ${rooms.push(roomFile(world.level))}`, seed);
    const choice = { card: rollBelow(OFFERED, key), side: SIDES[rollBelow(SIDES.length, key, 1)] };
    world.vars.descent = world.level.drawn!.exits.length > 0 ? { choice } : {};
    stage = maze.next(world, levels.length);
  }
  return rooms;
}

/** Whether making one move over and over clears a run's first room before any hit. */
export function clearsByRepeating(
  levels: readonly LevelFile[],
  seed: number,
  move: string,
): boolean {
  const run = startRun(maze, planOf(levels, seed));
  while (run.ticks < MOST_IDLE_TURNS && perform(run, move) && !happened(run.world, 'player-hit'))
    if (happened(run.world, 'room-cleared')) return true;
  return false;
}

/** The share of the items that pass a test. */
function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return mean(items.map((item) => Number(test(item))));
}

/** All that is measured. */
interface Figures {
  bot: Outcome[];
  careless: Outcome[];
  firing: boolean[];
  waiting: boolean[];
  /** What `solve --any` says of each room that it was given. */
  solved: string[];
  /** Each room's map, over all the runs. */
  maps: string[];
}

/** The figures beside their targets. */
// oxlint-disable-next-line max-lines-per-function -- one table, a target a row
function tableOf({ bot, careless, firing, waiting, solved, maps }: Figures): Table {
  /** A share as a percentage, with how many cases it is of. */
  const of = (share: number, cases: number): string => `${rounded(100 * share)}% of ${cases}`;
  const turns = bot.reduce((sum, run) => sum + run.turns, 0);
  const empty = bot.reduce((sum, run) => sum + run.emptyTurns, 0);
  const used = UPGRADE_NAMES.filter((name) =>
    bot.some((run) => run.taken.includes(name) && run.used.includes(name)),
  );
  const rows = [
    [
      'Runs that the bot wins',
      of(
        shareOf(bot, ({ isWon }) => isWon),
        bot.length,
      ),
      '30 to 70%',
    ],
    [
      'Runs that the careless player wins',
      of(
        shareOf(careless, ({ isWon }) => isWon),
        careless.length,
      ),
      'under 3%',
    ],
    [
      'First rooms cleared unhurt by only firing',
      of(shareOf(firing, Boolean), firing.length),
      'under 5%',
    ],
    [
      'First rooms cleared unhurt by only waiting',
      of(shareOf(waiting, Boolean), waiting.length),
      'under 5%',
    ],
    ["The bot's turns with no robot on the board", of(empty / turns, turns), '10% at most'],
    [
      'Rooms that solve --any wins unhurt with no upgrades',
      of(
        shareOf(solved, (result) => result === 'winnable'),
        solved.length,
      ),
      '98%',
    ],
    [
      'Rooms proved unwinnable',
      String(solved.filter((result) => result === 'unsolvable').length),
      'none',
    ],
    ['Rooms that repeat', of(1 - new Set(maps).size / maps.length, maps.length), 'under 5%'],
    [
      'Upgrades that the bot takes and then uses',
      `${used.length} of ${UPGRADE_NAMES.length}`,
      'all',
    ],
    [
      "Turns in the bot's won runs",
      rounded(mean(bot.flatMap((run) => (run.isWon ? run.turns : [])))),
      '',
    ],
  ];
  return { title: 'Descent', columns: ['', 'Measured', 'Must reach'], rows };
}

/** Of each run's rooms, every third: from the first in one run, from the second in the next, and so on. */
function sampleOf(runs: readonly LevelFile[][]): LevelFile[] {
  return runs.flatMap((rooms, run) => {
    const stride = Math.ceil(rooms.length / ROOMS_PER_RUN);
    return rooms.filter((_, room) => room % stride === run % stride);
  });
}

export const descent: Suite = {
  summary: "Descent's targets alone; the suite bot has them too",
  // oxlint-disable-next-line max-lines-per-function -- each figure in turn, with its progress
  async run({ games = 100, seed }, progress) {
    const { descent: levels } = await shippedLevels(maze);
    const seeds = Array.from({ length: games }, (_, i) => seed + i);
    const [bot, careless] = [maze.bot, maze.playtesting!.careless].map((player) =>
      seeds.map((each) => {
        progress(`Descent, seed ${each}`);
        return playRun(levels, player, each);
      }),
    );
    const [firing, waiting] = ['fire', 'wait'].map((move) =>
      Array.from({ length: games * ROOMS_PER_RUN }, (_, i) =>
        clearsByRepeating(levels, seed + i, move),
      ),
    );
    const runs = seeds.map((each) => roomsOf(levels, each));
    const solved = sampleOf(runs).map((file, i) => {
      progress(`Descent, solving room ${i + 1}`);
      return complete(solve(maze, { file, any: true })).result;
    });
    const maps = runs.flat().map(({ map }) => String(map));
    const figures = { bot, careless, firing, waiting, solved, maps };
    return { figures: { ...figures, maps: maps.length }, tables: [tableOf(figures)] };
  },
};
