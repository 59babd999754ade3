// How well the maze's bot plays: the campaign, each of its rooms, Overdrive and Endless.
import { BY_PLAYER } from '../../src/games/maze/rules/components.ts';
import { cuesOf, eventsOf } from '../../src/games/maze/rules/events.ts';
import { maze } from '../../src/games/maze/rules/game.ts';
import { robotsOf } from '../../src/games/maze/rules/queries.ts';
import type { MazeWorld } from '../../src/games/maze/rules/world.ts';
import { advance, perform } from '../../src/kernel/actions.ts';
import type { Bot, LevelFile } from '../../src/kernel/game.ts';
import { complete } from '../../src/kernel/job.ts';
import {
  DEFAULT_SEEDS,
  playLevel,
  playtest,
  type PlaytestReport,
} from '../../src/kernel/playtest.ts';
import { startRun } from '../../src/kernel/run.ts';
import { shippedLevels } from '../../src/server/shipped.ts';
import { mean, median, rounded } from '../statistics.ts';
import type { Suite, Table } from '../suite.ts';
import { descent } from './descent.ts';

/** How a whole run went. */
export interface Tally {
  status: string;
  level: number;
  turns: number;
  livesLost: number;
  robotsDead: number;
  /** The robots that the player's own shots killed. */
  robotsShot: number;
  /** The turns that began with two robots or fewer, which are the dull ones. */
  quietTurns: number;
}

/** A player who only waits. */
export const waiter: Bot<MazeWorld> = { see: () => null, create: () => ({ choose: () => 'wait' }) };

/** Adds this turn of `world` to `tally`. */
function count(tally: Tally, world: MazeWorld): void {
  const events = eventsOf(world);
  tally.livesLost += events.filter(({ type }) => type === 'player-hit').length;
  const deaths = events.filter(({ type }) => type === 'robot-died').length;
  tally.robotsDead += deaths;
  if (robotsOf(world).length + deaths <= 2) tally.quietTurns++;
  tally.robotsShot += cuesOf(world).filter(
    (cue) => cue.type === 'shot-ended' && cue.owner === BY_PLAYER && cue.cause === 'robot',
  ).length;
}

/** How `player` does on `levels` with `seed`, to the end of the run. */
export function playThrough(
  levels: readonly LevelFile[],
  player: Bot<MazeWorld>,
  seed: number,
): Tally {
  const run = startRun(maze, { mode: 'custom', levels, seed, start: 1 });
  const counts = { livesLost: 0, robotsDead: 0, robotsShot: 0, quietTurns: 0 };
  const tally = { status: '', level: 0, turns: 0, ...counts };
  do {
    for (const job = playLevel(run, player); !job.next().done;) count(tally, run.world);
  } while (advance(run));
  return { ...tally, status: run.world.status, level: run.world.stage.number, turns: run.ticks };
}

/** `share`, from 0 to 1, as a percentage. */
function percent(share: number): string {
  return `${rounded(100 * share)}%`;
}

/** The share of the dead robots in `tallies` that the player shot. */
export function shotShare(tallies: readonly Tally[]): number {
  return (
    mean(tallies.map((each) => each.robotsShot)) / mean(tallies.map((each) => each.robotsDead))
  );
}

/** The share of the turns in `tallies` that began with two robots or fewer. */
export function quietShare(tallies: readonly Tally[]): number {
  return mean(tallies.map((each) => each.quietTurns)) / mean(tallies.map((each) => each.turns));
}

/** The share of all the robots of `levels` that die in ten waits at a room's start, over `seeds`. */
export function killedByWaiting(levels: readonly LevelFile[], seeds: readonly number[]): number {
  const rooms = seeds.flatMap((seed) =>
    levels.map((_, index) => {
      const run = startRun(maze, { mode: 'custom', levels, seed, start: index + 1 });
      for (let turn = 0; turn < 10; turn++) perform(run, 'wait');
      return { before: run.world.vars.robotsAtStart, after: robotsOf(run.world).length };
    }),
  );
  return 1 - mean(rooms.map(({ after }) => after)) / mean(rooms.map(({ before }) => before));
}

/** The table of `killedByWaiting`, by the name of each mode. */
function waitingTable(shares: Record<string, number>): Table {
  const rows = Object.entries(shares).map(([name, share]) => [name, percent(share)]);
  return { title: "Ten waits at a room's start", columns: ['Mode', 'Robots killed'], rows };
}

const RUN_COLUMNS = [
  'Run',
  'Seeds',
  'Won',
  'Lost',
  'Median level',
  'Mean turns',
  'Lives lost',
  'Robots shot',
  'Turns with 2 robots or fewer',
];

/** The table of whole `runs`, by the name of each kind. */
function runsTable(runs: Record<string, Tally[]>): Table {
  const rows = Object.entries(runs).map(([name, tallies]) => [
    name,
    String(tallies.length),
    ...['won', 'lost'].map((end) => percent(mean(tallies.map(({ status }) => +(status === end))))),
    rounded(median(tallies.map(({ level }) => level))),
    rounded(mean(tallies.map(({ turns }) => turns))),
    rounded(mean(tallies.map(({ livesLost }) => livesLost))),
    percent(shotShare(tallies)),
    percent(quietShare(tallies)),
  ]);
  return { title: 'Whole runs', columns: RUN_COLUMNS, rows };
}

const ROOM_COLUMNS = [
  'Room',
  'Bot: turns',
  'Bot: lives lost',
  'Careless: lives lost',
  'Careless: won',
];

/** The table of the playtest `reports` of the campaign's `levels`. */
function roomsTable(levels: readonly LevelFile[], reports: readonly PlaytestReport[]): Table {
  const rows = reports.map(({ seeds, players: [bot, careless] }, index) => [
    `${index + 1}. ${levels[index].name as string}`,
    rounded(bot.meanTicks),
    ...[bot, careless].map(({ deaths = [] }) => (deaths.length / seeds).toFixed(2)),
    percent(careless.wins / seeds),
  ]);
  return { title: `Each room alone, on ${reports[0].seeds} seeds`, columns: ROOM_COLUMNS, rows };
}

/** Each kind of run, with its share of the seeds: the bot thinks longer among pieces, and lasts long in Endless. */
const RUNS = [
  ['Campaign, bot', 'campaign', maze.bot, 1],
  ['Campaign, careless', 'campaign', maze.playtesting!.careless, 1],
  ['Overdrive, bot', 'overdrive', maze.bot, 0.5],
  ['Overdrive, careless', 'overdrive', maze.playtesting!.careless, 1],
  ['Endless, bot', 'endless', maze.bot, 0.25],
  ['Endless, careless', 'endless', maze.playtesting!.careless, 1],
  ['Endless, only waiting', 'endless', waiter, 1],
] as const;

export const bot: Suite = {
  summary:
    "the maze bot's wins in the campaign and Overdrive, how Endless rewards shooting, and Descent's targets",
  // oxlint-disable-next-line max-lines-per-function -- each table in turn
  async run(options, progress) {
    const { games = 200, seed } = options;
    const shipped = await shippedLevels(maze);
    const seeds = Array.from({ length: games }, (_, i) => seed + i);
    const runs: Record<string, Tally[]> = {};
    for (const [name, mode, player, share] of RUNS) {
      progress(name);
      const some = seeds.slice(0, Math.ceil(games * share));
      runs[name] = some.map((each) => playThrough(shipped[mode], player, each));
    }
    const waiting = {
      Campaign: killedByWaiting(shipped.campaign, seeds),
      Overdrive: killedByWaiting(shipped.overdrive, seeds),
    };
    const { figures, tables } = await descent.run(options, progress);
    return {
      figures: { ...runs, waiting, descent: figures },
      tables: [runsTable(runs), waitingTable(waiting), ...tables],
    };
  },
};

export const rooms: Suite = {
  summary: "a playtest of each of the maze campaign's rooms",
  async run({ games: seeds = DEFAULT_SEEDS }, progress) {
    const { campaign } = await shippedLevels(maze);
    const reports = campaign.map((file, index) => {
      progress(`room ${index + 1}`);
      return complete(playtest(maze, { game: maze.id, file, place: index + 1, seeds }));
    });
    return { figures: reports, tables: [roomsTable(campaign, reports)] };
  },
};
