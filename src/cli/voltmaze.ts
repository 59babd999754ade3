#!/usr/bin/env node
// The voltmaze command's entry: its subcommands, and how a failure becomes an exit status.
import '../../scripts/check-node.js';
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { nearest } from '../formats/nearest.ts';
import { InputError, messageOf } from '../kernel/problems.ts';
import { kindOf } from '../server/disk.ts';
import { addBundleCommand } from './bundle.ts';
import { addCheckCommand } from './check.ts';
import { gameIdOf } from './choose-levels.ts';
import { addCompareCommand } from './compare.ts';
import { addImportCommand } from './import.ts';
import { printError, printProblems } from './output.ts';
import { addPlayCommand } from './play.ts';
import { addReplayCommand } from './replay.ts';
import { addRunCommand } from './run.ts';
import { addScoresCommand } from './scores.ts';
import { addSolveCommand } from './solve.ts';

const BAD_FILE = 1;
const BAD_COMMAND_LINE = 2;

const program = new Command('voltmaze').description(description).version(version).exitOverride();
addPlayCommand(program);
addRunCommand(program);
addCompareCommand(program);
addReplayCommand(program);
addCheckCommand(program);
addSolveCommand(program);
addImportCommand(program);
addBundleCommand(program);
addScoresCommand(program);

// Since `play LEVEL` is the default, a misspelt command would be taken for a missing level.
program.hook('preSubcommand', async () => {
  const [word = ''] = program.args;
  const names = program.commands.map((command) => command.name());
  if (names.includes(word) || !/^[a-z]+$/i.test(word)) return;
  if ((await kindOf(word)) ?? (await gameIdOf(word))) return;
  program.error(
    `error: "${word}" is no command, level or game; did you mean "${nearest(word, names)}"?`,
  );
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_COMMAND_LINE;
  } else {
    if (error instanceof InputError) printProblems(error.problems);
    else printError(messageOf(error));
    process.exitCode = BAD_FILE;
  }
});
