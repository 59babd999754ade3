// The examples, and the code and commands in docs/library.md, do what is said of them.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND, statesIn, workspace } from '../cli/support.ts';

const run = (program, ...args) => spawnSync(program, args, { encoding: 'utf8' });

test('the simple bot clears a room on most seeds', () => {
  const player = path.resolve('examples/simple-bot.js');
  const args = [...'run maze --seeds 10 --max-ticks 300 --json --player'.split(' '), player];
  const states = statesIn(workspace().voltmaze(args));
  expect(states.filter(({ level }) => level > 1).length).toBeGreaterThan(5);
});

test('the Monte Carlo bot clearly beats the simple one', { tags: ['soak'] }, () => {
  const bots = ['simple-bot.js', 'monte-carlo.js'].map((name) => path.resolve('examples', name));
  const args = [
    'compare',
    'maze',
    ...bots,
    ...'--seeds 5 --max-ticks 250 --move-ms 60000 --json'.split(' '),
  ];
  const [, { failed, difference }] = statesIn(workspace().voltmaze(args));
  expect(failed).toBe(0);
  expect(difference.score.low).toBeGreaterThan(0);
});

test('the search wins a room with no life lost, and its recording replays', () => {
  const { stdout } = run(process.execPath, 'examples/search.js');
  const states = statesIn(workspace().voltmaze('replay - --trace', stdout));
  expect(states.at(-1)).toMatchObject({ status: 'won', lives: states[0].lives });
});

test.skipIf(run('python3', '--version').status !== 0)(
  'the Python bot eats apples over a pipe',
  () => {
    const { status, stdout } = run('python3', 'examples/pipe_bot.py', process.execPath, COMMAND);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^Score [1-9]\d+ after \d+ ticks/)]);
  },
);

// CI names a Python that has gymnasium, and then the test cannot be skipped.
const gymPython = process.env.VOLTMAZE_GYM_PYTHON;

test.skipIf(!gymPython && run('python3', '-c', 'import gymnasium').status !== 0)(
  'the Gymnasium environment passes check_env, and its rewards add up to the score',
  () => {
    const script = `import sys, warnings; sys.path.insert(0, 'examples')
import gymnasium, gym_env
from gymnasium.utils.env_checker import check_env
warnings.simplefilter('error', UserWarning)
with gymnasium.make('Voltmaze-v0', command=sys.argv[1:]) as env:
    check_env(env.unwrapped)
    print(env.reset(seed=7)[0].sum(axis=(1, 2))[1])
gym_env.main()`;
    const result = run(gymPython ?? 'python3', '-B', '-c', script, process.execPath, COMMAND);
    const [{ robots }] = statesIn(workspace().voltmaze('run maze --seed 7 --json'));
    expect(result).toMatchObject({ status: 0, stderr: '' });
    expect(result.stdout).toMatch(
      new RegExp(`^${robots.length}\n(Seed .: reward (\\d+), score \\2, .*\n){3}$`),
    );
    expect(result.stdout).toMatch(/reward [1-9]/);
  },
);

test("the manual's first bot scores, and its first program runs", () => {
  const page = readFileSync('docs/library.md', 'utf8');
  const [bot, program] = [...page.matchAll(/^```js \S+\n([^]*?)^```/gm)].map(([, code]) => code);
  const { voltmaze } = workspace({ 'bot.mjs': bot });
  const results = [...page.matchAll(/^npx voltmaze (?!play)(.*)/gm)].map(([, args]) =>
    voltmaze(args),
  );
  expect(results.map(({ status }) => status)).toEqual([0, 0]);
  expect(results[0].stdout).toMatch(/Mean score: [1-9]/);
  expect(run(process.execPath, '--input-type=module', '-e', program).stdout).toMatch(
    /^\d+ [\da-f]{16}\n$/,
  );
});
