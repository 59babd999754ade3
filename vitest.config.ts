// The tests that need no browser.
import { defineConfig } from 'vitest/config';

/** The kernel, the readers and the rules. They need no build. */
const QUICK = ['tests/{kernel,grid,formats,games,replays}/**/*.test.ts'];

/** Those among them that play or search many whole games, and the maze's view. */
const LONG = [
  'tests/games/**/{balance,bot,crowd,overdrive,released,released-pieces}.test.ts',
  'tests/games/**/{bot,descent}/**',
  'tests/games/maze/view/**',
  'tests/kernel/solver.test.ts',
];

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'quick' ? QUICK : ['tests/**/*.test.ts'],
    exclude: mode === 'quick' ? LONG : [],
    tags: [{ name: 'soak', description: 'A long run, a crash or a load: see npm run test:soak.' }],
    // More than there are cores, since the tests of the command and the server spend time waiting.
    maxWorkers: mode === 'quick' ? '100%' : '150%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    isolate: false,
  },
}));
