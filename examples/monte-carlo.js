// A maze bot that tries each move in many simulated futures, and makes the one that ends best on average.
// It plays fair: a simulation knows the rules and the board, but not the real game's luck.
// Watch it with: voltmaze play maze --player monte-carlo.js
// Measure it with: voltmaze compare maze simple-bot.js monte-carlo.js --seeds 20

/** @typedef {import('voltmaze').Game<'maze'>} Game */
/** @typedef {import('voltmaze').State<'maze'>} State */
/** @typedef {{ x: number, y: number }} Square */

const FUTURES = 8;
const TURNS_AHEAD = 6;
/** What a life, a won room and a step nearer to the goal are worth, in points. */
const WORTH = { life: 500, win: 200, step: 1 };
/** What happens a turn later counts for this much less, so the bot does not put things off. */
const DISCOUNT = 0.85;

const STEPS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};
const MOVES = /** @type {const} */ (['fire', 'up', 'down', 'left', 'right', 'wait']);

/**
 * Gives a function for the steps from a square to the nearest robot, or with none left to a way out.
 * @param {string[]} map
 * @param {State} state
 */
function distancesToGoal(map, { robots }) {
  const squares = map.flatMap((row, y) => Array.from(row, (_, x) => ({ x, y })));
  const isEdge = (/** @type {Square} */ { x, y }) =>
    x % (map[0].length - 1) === 0 || y % (map.length - 1) === 0;
  const queue = (robots.length > 0 ? robots : squares.filter(isEdge)).map((to) => ({
    ...to,
    steps: 1,
  }));
  const distances = map.map((row) => Array.from(row, () => Infinity));
  for (const { x, y, steps } of queue) {
    if (map[y]?.[x] !== '.' || distances[y][x] <= steps) continue;
    distances[y][x] = steps;
    for (const by of Object.values(STEPS))
      queue.push({ x: x + by.x, y: y + by.y, steps: steps + 1 });
  }
  return (/** @type {Square} */ { x, y }) => Math.min(distances[y]?.[x] ?? 0, squares.length);
}

/**
 * How the imagined player goes on: it fires along its line if a robot is there, else makes a random
 * move that is neither into a wall nor up to a robot.
 * @param {State} state
 * @param {string[]} map
 * @param {() => number} random
 */
function quickMove({ player, robots }, map, random) {
  const ahead = STEPS[player.facing];
  const isAhead = (/** @type {Square} */ { x, y }) =>
    Math.sign(x - player.x) === ahead.x && Math.sign(y - player.y) === ahead.y;
  if (robots.some(isAhead)) return 'fire';
  const safe = Object.entries(STEPS).filter(([, by]) => {
    const [x, y] = [player.x + by.x, player.y + by.y];
    return map[y]?.[x] !== '#' && robots.every((r) => Math.abs(r.x - x) + Math.abs(r.y - y) > 1);
  });
  return safe[Math.floor(random() * safe.length)]?.[0] ?? 'fire';
}

/**
 * Plays `first` and a few quick moves, and gives what they gained.
 * @param {Game} game
 * @param {string} first
 * @param {{ start: State, map: string[], distance: (square: Square) => number, random: () => number }} turn
 */
function playOut(game, first, { start, map, distance, random }) {
  let gain = 0;
  let before = start;
  for (let turn = 0; turn < TURNS_AHEAD && !game.over; turn++) {
    const state = game.step(turn === 0 ? first : quickMove(before, map, random));
    const points = state.score - before.score + WORTH.life * (state.lives - before.lives);
    gain += (points + (state.status === 'won' ? WORTH.win : 0)) * DISCOUNT ** turn;
    if (state.lives < before.lives) break;
    if (turn === 0) gain += WORTH.step * (distance(start.player) - distance(state.player));
    before = state;
  }
  return gain;
}

/**
 * Numbers from 0 up to 1 that follow from the seed, so that the bot plays a game the same way each time.
 * @param {number} seed
 */
function randomNumbers(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** @type {import('voltmaze').Player<'maze'>} */
export default () => {
  /** @type {string[]} */
  let map = [];
  const luck = randomNumbers(1);
  return (state, { simulate, mark }) => {
    map = state.map ?? map; // only a level's tick 0 has it
    const turn = { start: state, map, distance: distancesToGoal(map, state) };
    // Every move meets the same futures, so that no move looks better by luck alone.
    const seeds = Array.from({ length: FUTURES }, () => Math.floor(luck() * 2 ** 32));
    const values = MOVES.map((move) => {
      const gains = seeds.map((seed) =>
        playOut(simulate(seed), move, { ...turn, random: randomNumbers(seed) }),
      );
      return gains.reduce((sum, gain) => sum + gain) / FUTURES;
    });
    const best = MOVES[values.indexOf(Math.max(...values))];
    for (const [move, by] of Object.entries(STEPS)) {
      const square = { x: state.player.x + by.x, y: state.player.y + by.y };
      const value = values[MOVES.findIndex((each) => each === move)];
      mark(square, {
        color: move === best ? 'lime' : value < 0 ? 'red' : 'grey',
        text: Math.round(value),
      });
    }
    return best;
  };
};
