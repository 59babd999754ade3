// The contract, over every game in the catalogue.
import { catalogue } from '../../src/games/rules.ts';
import { shippedLevels } from '../../src/server/shipped.ts';
import { describeContract } from './suite.ts';

const WORDS = ['up', 'down', 'left', 'right', 'fire', 'wait', 'up/left', 'up+left', 'down+right'];
const PICKS = ['rock+attack', 'paper+defend', 'scissors+attack', 'rock+defend+special'];

for (const load of Object.values(catalogue)) {
  const game = await load();
  const modes = await shippedLevels(game);
  const moves = [...WORDS, ...PICKS].filter((move) => game.readMove(move) === move);
  // Little happens in the first second of a game that ticks 60 times in one.
  describeContract(game, { modes, moves, ticks: game.id === 'shooter' ? 800 : 160 });
}
