// Wins the first maze room with a beam search: it tries every move in forks, and keeps the best few.
// A fork shares the game's seed, so this search sees the future, as no person can.
// Run it with: node search.js [SEED] > run.json, and play that back with: voltmaze replay run.json
import { createGame } from 'voltmaze';

/** @typedef {import('voltmaze').Game<'maze'>} Game */
/** @typedef {import('voltmaze').State<'maze'>} State */

const BEAM_WIDTH = 100;
const MAX_TURNS = 300;

const start = await createGame({ game: 'maze', seed: Number(process.argv[2] ?? 77) });
const { lives, map = [] } = start.state();

const isEdge = (x = 0, y = 0) => x % (map[0].length - 1) === 0 || y % (map.length - 1) === 0;
const exits = map.flatMap((row, y) =>
  row.split('').flatMap((square, x) => (square === '.' && isEdge(x, y) ? [{ x, y }] : [])),
);

/**
 * Lower is better: fewer robots, then being nearer to one of them, or at last to an exit.
 * @param {State} state
 */
function cost({ player, robots }) {
  const goals = robots.length > 0 ? robots : exits;
  const distances = goals.map(({ x, y }) => Math.abs(x - player.x) + Math.abs(y - player.y));
  return 100 * robots.length + Math.min(...distances);
}

/**
 * The best games that are one move on from `beam` with no life lost, or a won one alone.
 * @param {Game[]} beam
 */
function advance(beam) {
  const found = new Map(); // by position, so that the beam does not fill up with twins
  for (const parent of beam) {
    for (const move of parent.moves()) {
      const game = parent.fork();
      const state = game.step(move);
      if (state.status === 'won') return [game];
      const position = JSON.stringify([state.player, state.robots.length, state.shots.length]);
      if (state.lives >= lives) found.set(position, { game, cost: cost(state) });
    }
  }
  const best = [...found.values()].sort((a, b) => a.cost - b.cost).slice(0, BEAM_WIDTH);
  return best.map(({ game }) => game);
}

let beam = [start];
for (let turn = 0; turn < MAX_TURNS && beam[0]?.state().status === 'playing'; turn++) {
  beam = advance(beam);
}
const [best = start] = beam;
console.error(best.draw());
console.log(JSON.stringify(best.recording()));
