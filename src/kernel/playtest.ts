// A playtest: the bot and a careless player each play one level on many seeds.
import { perform } from './actions.ts';
import { entityCount } from './entities.ts';
import type { Bot, Catalogue, Death, Game, LevelFile } from './game.ts';
import { asPart, complete, type Job } from './job.ts';
import { messageOf } from './problems.ts';
import { keyFor } from './random.ts';
import { startRun, type Run } from './run.ts';
import type { Status, World } from './world.ts';

export const DEFAULT_SEEDS = 100;
export const MOST_SEEDS = 10_000;
/** Where a game does not say when to give a level up. */
const MOST_TICKS = 100_000;

/**
 * The work that each player may do for each seed, where a unit is about a microsecond.
 * It is counted and not timed, so a report is the same on any machine.
 */
const WORK_PER_SEED = 100_000;

/** The work that a player has left. */
interface Budget {
  left: number;
}

/** The level to test, as level `place` of its campaign, on seeds 1 to `seeds`. */
export interface PlaytestRequest {
  game: string;
  file: LevelFile;
  place: number;
  seeds: number;
}

/** How one player did over all the seeds. */
export interface PlayerReport {
  player: 'bot' | 'careless';
  /** The games that it began: one for each seed, unless its budget ran out. */
  games: number;
  /** Whether its budget ran out, so that it gave a game up early or left some unplayed. */
  cutShort: boolean;
  wins: number;
  /** The games that were given up, neither won nor lost. */
  unfinished: number;
  meanTicks: number;
  /** Every life lost, in a game that reports them. */
  deaths?: Death[];
}

export interface PlaytestReport {
  seeds: number;
  players: PlayerReport[];
  /** The board on the first seed, in a game that reports deaths. */
  board?: string[];
}

/** What a worker says of its playtest: how far it is, from 0 to 1, and then how it ended. */
export type PlaytestMessage = { progress: number } | { report: PlaytestReport } | { error: string };

interface Outcome {
  status: Status;
  ticks: number;
  deaths: Death[];
}

/** For each player, over all its games. Fewer seeds than the default get as much as that does. */
export function budgetFor(seeds: number): number {
  return WORK_PER_SEED * Math.max(seeds, DEFAULT_SEEDS);
}

/** The work of a tick and a bot's move, in a game that does not say. Thousands of entities cost more each. */
function usualTickWork(world: World): number {
  const entities = entityCount(world);
  return 5 + entities * (entities < 1000 ? 0.1 : 2);
}

/** Plays until the level ends, is given up or has used the budget. Yields after each tick. */
export function* playLevel(run: Run, bot: Bot, budget: Budget = { left: Infinity }): Job<Outcome> {
  const { world, game } = run;
  const player = bot.create(keyFor(world, 'player-luck'));
  const most = game.playtesting?.mostTicks ?? MOST_TICKS;
  const deaths: Death[] = [];
  while (world.status === 'playing' && world.tick < most && budget.left > 0) {
    budget.left -= (game.tickWork ?? usualTickWork)(world);
    perform(run, player.choose(bot.see(world)));
    const death = game.playtesting?.death(world);
    if (death) deaths.push(death);
    yield world.tick / most;
  }
  return { status: world.status, ticks: world.tick, deaths };
}

/** A run of that one level, at tick 0. */
function runOf(game: Game, { file, place }: PlaytestRequest, seed: number): Run {
  return startRun(game, { mode: 'custom', levels: [file], start: place, seed });
}

/** The work of setting the level up, in the budget's units. */
function setUpWork({ game, world }: Run): number {
  const squares = game.sizeOf?.(world.level, world.stage.number).squares ?? 0;
  return squares / 4 + entityCount(world);
}

/** Plays the seeds in order, for as long as the budget lasts. */
function* playSeeds(game: Game, request: PlaytestRequest, bot: Bot): Job<PlayerReport> {
  const budget = { left: budgetFor(request.seeds) };
  const outcomes: Outcome[] = [];
  for (let setUp: number | undefined; outcomes.length < request.seeds && budget.left > 0;) {
    const run = runOf(game, request, outcomes.length + 1);
    outcomes.push(yield* asPart(playLevel(run, bot, budget), outcomes.length, request.seeds));
    if (outcomes.length < request.seeds) budget.left -= setUp ??= setUpWork(run);
  }
  const unfinished = outcomes.length < request.seeds || outcomes.at(-1)!.status === 'playing';
  const player = bot === game.bot ? 'bot' : 'careless';
  return { player, cutShort: unfinished && budget.left <= 0, ...sumUp(game, outcomes) };
}

/** A game that was given up counts as unfinished, and its ticks are in the mean. */
function sumUp(game: Game, outcomes: Outcome[]): Omit<PlayerReport, 'player' | 'cutShort'> {
  return {
    games: outcomes.length,
    wins: outcomes.filter(({ status }) => status === 'won').length,
    unfinished: outcomes.filter(({ status }) => status === 'playing').length,
    meanTicks: outcomes.reduce((sum, { ticks }) => sum + ticks, 0) / outcomes.length,
    deaths: game.playtesting && outcomes.flatMap(({ deaths }) => deaths),
  };
}

/** The level must have been checked. Of an endless game it plays the first level. */
export function* playtest(game: Game, request: PlaytestRequest): Job<PlaytestReport> {
  const { bot, playtesting } = game;
  const bots = playtesting ? [bot, playtesting.careless] : [bot];
  const players: PlayerReport[] = [];
  for (const [index, each] of bots.entries()) {
    players.push(yield* asPart(playSeeds(game, request, each), index, bots.length));
  }
  return {
    seeds: request.seeds,
    players,
    board: playtesting?.board(runOf(game, request, 1).world),
  };
}

/** A worker's whole job. Never rejects: progress, the report and any error are all posted. */
export async function servePlaytest(
  catalogue: Catalogue,
  request: PlaytestRequest,
  post: (message: PlaytestMessage) => void,
): Promise<void> {
  try {
    const job = playtest(await catalogue[request.game](), request);
    post({ report: complete(job, progressPoster(post)) });
  } catch (error) {
    post({ error: messageOf(error) });
  }
}

/** A listener for a job's progress, which posts each whole hundredth once. */
function progressPoster(post: (message: PlaytestMessage) => void): (share: number) => void {
  let told = 0;
  return (share) => {
    const progress = Math.floor(share * 100) / 100;
    if (progress > told) post({ progress });
    told = progress;
  };
}
