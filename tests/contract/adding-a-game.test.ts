// The game in docs/adding-a-game.md, taken out of that page, keeps the contract and type-checks.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { perform } from '../../src/kernel/actions.ts';
import { botFor } from '../../src/kernel/autoplay.ts';
import { startRun } from '../../src/kernel/run.ts';
import { shippedLevels } from '../../src/server/shipped.ts';
import { followPage } from './project-copy.ts';
import { describeContract } from './suite.ts';

const foldersIn = (parent) =>
  readdirSync(parent, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !['games', 'sparks'].includes(entry.name))
    .map(({ name }) => `${parent}/${name}`);
const { inCopy, typeErrors } = followPage('docs/adding-a-game.md', {
  copied: ['src/games/rules.ts', 'src/games/views.ts'],
  linked: ['node_modules', 'assets', ...foldersIn('src'), ...foldersIn('src/games')],
});

const { catalogue } = await import(inCopy('src/games/rules.ts'));
const game = await catalogue.sparks();
const modes = await shippedLevels(game, inCopy('levels'));

describeContract(game, { modes, moves: ['up', 'down', 'left', 'right'], ticks: 40 });

test('its bot wins, and a player who walks into the edge loses on the last step', () => {
  const open = () =>
    startRun(game, { mode: 'campaign', levels: modes.campaign, seed: 1, start: 1 });
  const [won, lost] = [open(), open()];
  const choose = botFor(won);
  for (let tick = 0; tick < 100; tick++) {
    perform(won, choose());
    perform(lost, 'up');
  }
  expect(won.world).toMatchObject({ status: 'won', score: 5 });
  expect(lost.world).toMatchObject({ status: 'lost', tick: 36 });
});

test('all of its code type-checks, the view and both lists included', () => {
  expect(typeErrors('src/games/*.ts')).toBe('');
});
