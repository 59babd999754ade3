// `voltmaze scores`: lists and removes a leaderboard's scores, and frees names, whether or not its server is running.
import { Option, type Command } from 'commander';
import { InputError, messageOf } from '../kernel/problems.ts';
import { kindOf } from '../server/disk.ts';
import {
  databaseFile,
  openDatabase,
  type Connection,
  type Database,
} from '../server/leaderboard/database.ts';
import { listScores, removeScores, type ScoreRow } from '../server/leaderboard/scores.ts';
import { findUserByName, freeName } from '../server/leaderboard/users.ts';
import { wholeNumberFrom, withDataFolder } from './options.ts';
import { printJson, printText, tableLines } from './output.ts';

interface ScoresOptions {
  data: string;
  id?: number;
  name?: string;
  json?: boolean;
}

const HEADINGS = ['id', 'game', 'mode', 'score', 'sent (UTC)', 'name'];

/** One transaction. Unlike the server it makes no database, so a mistyped `--data` is an error. */
async function useDatabase<Result>(
  { data }: ScoresOptions,
  access: Parameters<Database['use']>[0],
  work: (db: Connection) => Result,
): Promise<Result> {
  const file = databaseFile(data);
  try {
    if (!(await kindOf(file))) throw new Error('there is no leaderboard here; check --data');
    return await openDatabase(file).use(access, work);
  } catch (error) {
    throw new InputError([{ file, message: messageOf(error) }]);
  }
}

/** Throws an InputError if nobody has that name. */
async function userCalled(name: string, options: ScoresOptions): Promise<number> {
  const userId = await useDatabase(options, 'read', (db) => findUserByName(db, name));
  if (userId === undefined) throw new InputError(`there is no user "${name}"`);
  return userId;
}

/** Throws an InputError if nobody has that name. */
async function scoresOfUser(name: string, options: ScoresOptions): Promise<ScoreRow[]> {
  const userId = await userCalled(name, options);
  return useDatabase(options, 'read', (db) => listScores(db, userId));
}

/** The name comes last, since its width on the screen is unknown. */
function cellsOf({ id, game, mode, day, score, sent, name }: ScoreRow): string[] {
  return [String(id), game, day ? `${mode} ${day}` : mode, String(score), sent, name];
}

/** Prints a table, or with `--json` an object a line. */
async function list(options: ScoresOptions): Promise<void> {
  const scores = await (options.name === undefined
    ? useDatabase(options, 'read', listScores)
    : scoresOfUser(options.name, options));
  if (options.json) for (const score of scores) await printJson(score);
  else if (scores.length === 0) await printText('There are no scores.');
  else await printText(tableLines([HEADINGS, ...scores.map(cellsOf)]).join('\n'));
}

/** A user whose scores are removed keeps their name and token. */
async function remove(options: ScoresOptions, command: Command): Promise<void> {
  const { id, name } = options;
  if (id === undefined && name === undefined) command.error('error: give --id N or --name NAME');
  const ids = id ? [id] : (await scoresOfUser(name!, options)).map((score) => score.id);
  const count = await useDatabase(options, 'write', (db) => removeScores(db, ids));
  if (id && count === 0) throw new InputError(`there is no score with the id ${id}`);
  await printText(`Removed ${count} ${count === 1 ? 'score' : 'scores'}.`);
}

/** For a player who has lost their token. */
async function free(options: ScoresOptions & { name: string }): Promise<void> {
  const userId = await userCalled(options.name, options);
  await useDatabase(options, 'write', (db) => freeName(db, userId));
  await printText('The name is free. The next player to take it gets its scores too.');
}

const idOption = new Option('--id <n>', 'the score with this id, as `scores list` shows it')
  .argParser(wholeNumberFrom(1, Number.MAX_SAFE_INTEGER))
  .conflicts('name');

/** Adds `scores list`, `scores remove` and `scores free`. */
// oxlint-disable-next-line max-lines-per-function -- one list of subcommands
export function addScoresCommand(program: Command): void {
  const scores = program
    .command('scores')
    .description("list or remove a leaderboard's scores, or free a name");
  withDataFolder(scores.command('list'))
    .description('list every score, ranking by ranking')
    .option('--name <name>', "only this user's scores")
    .option('--json', 'print one JSON object a line')
    .action(list);
  withDataFolder(scores.command('remove'))
    .description("remove one score, or all of a user's")
    .addOption(idOption)
    .option('--name <name>', "all of this user's scores")
    .action(remove);
  withDataFolder(scores.command('free'))
    .description('free a name whose token is lost, so that it can be taken again with its scores')
    .requiredOption('--name <name>', 'the name to free')
    .action(free);
}
