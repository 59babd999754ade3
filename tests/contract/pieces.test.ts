// The contract, over random mixes of the maze's traits and reactions.
import { maze } from '../../src/games/maze/rules/game.ts';
import { mixedLevel } from '../games/maze/rules/mixes.ts';
import { MOVES, seeds } from '../games/maze/rules/support.ts';
import { describeContract } from './suite.ts';

const modes = Object.fromEntries(
  seeds(6).map((batch) => [
    `mixes ${batch}`,
    seeds(7).map((n) => mixedLevel(100 * batch + n, { reactions: batch > 2 })),
  ]),
);
// Random moves try more of the traits than the bot's would, and take no time.
const bot = {
  see: ({ tick }) => tick,
  create: () => ({ choose: (tick) => MOVES[(tick * 7 + (tick >> 2)) % 6] }),
};

describeContract(
  { ...maze, bot, playtesting: undefined, modes: Object.keys(modes).map((id) => ({ id })) },
  { modes, moves: MOVES, ticks: 80 },
);
