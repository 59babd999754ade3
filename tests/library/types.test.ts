// The published types fit real states, field for field, and the examples.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { catalogue } from '../../src/games/rules.ts';
import { advance, perform } from '../../src/kernel/actions.ts';
import { startRun } from '../../src/kernel/run.ts';
import { stateWithoutHash } from '../../src/kernel/state.ts';
import { shippedLevels } from '../../src/server/shipped.ts';
import { workspace } from '../cli/support.ts';

const PIECES = {
  map: ['P.C.G.L.T'],
  pieces: { C: 'barrel', G: 'gate', L: 'plate', T: 'tank' },
  rules: { ammo: 1, hunterAfter: 1 },
};

const USES = `
  import { check, createGame, type State } from 'voltmaze';
  (await createGame()).step('up').robots[0].x satisfies number;
  (await createGame({ seed: 1 })).fork().state().hash satisfies string;
  (await createGame({ game: 'duel', levels: [{}] })).step('').hero.hp satisfies number;
  (await check('P.R'))[0].message satisfies string;
  const unknown = (await createGame({ levels: new Uint8Array() })).state();
  if (unknown.game === 'snake') unknown.apples[0][0] satisfies number;
  // @ts-expect-error: a file may be of any game
  unknown.robots;
  // @ts-expect-error: Snake has no robots
  (await createGame({ game: 'snake' })).state().robots;
  // @ts-expect-error: a step gives no hash
  (await createGame()).step('up').hash;
  // @ts-expect-error: no such game
  await createGame({ game: 'chess' });`;

/** Of the states that aimless play goes through, one of each shape, each as a line of TypeScript. */
function stateChecks(game, levels) {
  const run = startRun(game, { mode: 'custom', levels, seed: 1, start: levels.length });
  const moves = game.moves(run.world.level);
  const choose = () => moves[((run.ticks * run.ticks + run.ticks) >> 1) % moves.length];
  const byShape = new Map();
  do {
    const json = JSON.stringify(stateWithoutHash(run));
    const shape = [...new Set(json.match(/"\w+":[n[{]*/g))].join();
    byShape.set(shape, `(${json}) satisfies State<'${game.id}'>;`);
  } while (run.ticks < 300 && (advance(run) || perform(run, choose())));
  return [...byShape.values()];
}

test('the types take every state, refuse mistakes, and fit the examples', async () => {
  const lines = [USES, ...stateChecks(await catalogue.maze(), [PIECES])];
  for (const load of Object.values(catalogue)) {
    const game = await load();
    for (const levels of Object.values(await shippedLevels(game)))
      lines.push(...stateChecks(game, levels));
  }
  const { at } = workspace({ 'package.json': '{ "type": "module" }', 'uses.ts': lines.join('\n') });
  cpSync('examples', at('examples'), { recursive: true });
  mkdirSync(at('node_modules'));
  symlinkSync(path.resolve('.'), at('node_modules/voltmaze'), 'junction');
  const node = {
    module: 'nodenext',
    types: ['node'],
    typeRoots: [path.resolve('node_modules/@types')],
  };
  const compilerOptions = {
    ...node,
    strict: true,
    noEmit: true,
    checkJs: true,
    skipLibCheck: true,
  };
  writeFileSync(at('tsconfig.json'), JSON.stringify({ compilerOptions }));
  const args = ['node_modules/typescript/bin/tsc', '-p', at('tsconfig.json')];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
