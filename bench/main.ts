// `npm run bench`: reads the command line, runs the chosen suites and shows their results.
import { existsSync, writeFileSync } from 'node:fs';
import { Command, InvalidArgumentError } from 'commander';
import { wholeNumberFrom, wordList } from '../src/cli/options.ts';
import { maze } from '../src/games/maze/rules/game.ts';
import { messageOf } from '../src/kernel/problems.ts';
import { MAX_SEED } from '../src/kernel/random.ts';
import { against } from './against/suite.ts';
import { describeMachine, DOC_CHART, markdown, writeToDoc } from './report.ts';
import type { Options, Report, Suite } from './suite.ts';
import { suites } from './suites/list.ts';

interface Flags extends Options {
  all?: boolean;
  against?: string;
  json?: boolean;
  chart?: string;
  docs?: boolean;
}

/** koota, one of the baselines, has no ids for many more. */
const MOST_ROBOTS = 1_000_000;

/** The numbers of robots in `text`. */
function robotCounts(text: string): number[] {
  return text.split(',').map(wholeNumberFrom(1, MOST_ROBOTS));
}

/** The maze's systems named in `text`, after the `earlier` ones. */
function systemNames(text: string, earlier: string[]): string[] {
  const known = maze.systems.map(({ name }) => name);
  const names = wordList(text.toLowerCase(), earlier);
  if (names.every((name) => known.includes(name))) return names;
  throw new InvalidArgumentError(`The systems are ${known.join(', ')}.`);
}

/** Adds a word to the `earlier` ones, if it names a suite, or follows `solver` and names a file. */
function suiteOrFile(word: string, earlier: string[]): string[] {
  if (Object.hasOwn(suites, word) || (earlier.at(-1) === 'solver' && existsSync(word)))
    return [...earlier, word];
  throw new InvalidArgumentError(
    `It is no file, and the suites are ${Object.keys(suites).join(', ')}.`,
  );
}

/** Shows `text` on standard error: in a terminal, in place of the text before. */
function progress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${text}`);
  else if (text) console.error(text);
}

/** Prints and stores the `report` of the suite `name`, as `flags` ask. */
function publish(name: string, { tables, chart }: Report, flags: Flags): void {
  if (!flags.json) console.log(`## ${name}\n\n${markdown(tables)}\n`);
  if (flags.chart && chart) writeFileSync(flags.chart, chart);
  if (flags.docs && chart) writeFileSync(DOC_CHART, chart);
  if (flags.docs) writeToDoc(name, tables);
}

/** The suites in `named`, or those that `flags` imply, each with its name. */
function chosenSuites(named: string[], flags: Flags): [string, Suite][] {
  const chosen = Object.entries(suites).filter(([name]) => flags.all ?? named.includes(name));
  if (flags.against) return [...chosen, ['against', against(flags.against)]];
  return chosen.length > 0 ? chosen : Object.entries(suites).slice(0, 1);
}

/** Runs the chosen suites, and shows their results. */
async function runSuites(named: string[], flags: Flags): Promise<void> {
  const results: Record<string, unknown> = { machine: describeMachine(), seed: flags.seed };
  const file = named.find((word) => !Object.hasOwn(suites, word));
  for (const [name, suite] of chosenSuites(named, flags)) {
    const report = await suite.run({ ...flags, file }, (text) => progress(`${name}: ${text}`));
    progress('');
    publish(name, report, flags);
    results[name] = report.figures;
  }
  if (flags.json) console.log(JSON.stringify(results, undefined, 2));
}

const summaries = Object.entries(suites).map(
  ([name, { summary }]) => `  ${name.padEnd(10)} ${summary}`,
);

await new Command('npm run bench --')
  .argument('[suites...]', 'the suites to run; `solver` may be followed by a file', suiteOrFile, [])
  .option('--all', 'run every suite')
  .option('--against <revision>', "compare the maze's speed and memory with that commit's")
  .option('--robots <counts>', 'the numbers of robots, as in 100,10000', robotCounts)
  .option(
    '--turns <n>',
    'the turns to time (default: 30, and a long game of 300)',
    wholeNumberFrom(1, 1_000_000),
  )
  .option(
    '--games <n>',
    'the games that a bot plays, or the rounds of --against',
    wholeNumberFrom(1, 10_000),
  )
  .option('--seed <n>', 'the seed', wholeNumberFrom(0, MAX_SEED), 1)
  .option(
    '--off <systems>',
    'switch these systems off, and leave the baselines out',
    systemNames,
    [],
  )
  .option('--json', 'print the figures as JSON')
  .option('--chart <file>', 'write the chart, as SVG')
  .option('--docs', 'rewrite the tables and the chart of docs/performance.md')
  .addHelpText('after', `\nSuites (the first is the default):\n${summaries.join('\n')}`)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .action(runSuites)
  .parseAsync()
  .catch((error: unknown) => {
    console.error(messageOf(error));
    process.exitCode = 1;
  });
