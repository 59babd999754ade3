// A maze bot that shoots a robot when one is in line, and walks out when none is left.
// Run it with: voltmaze run maze --player simple-bot.js --seeds 20

/** @typedef {import('voltmaze').State<'maze'>} State */
/** @typedef {{ x: number, y: number }} Square */

const STEPS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/**
 * The first move of a shortest walk to a square that `isGoal`, round walls and robots.
 * @param {State} state
 * @param {string[]} map
 * @param {(square: Square, facing: Square) => boolean} isGoal
 */
function walk({ player, robots }, map, isGoal) {
  const seen = new Set();
  const queue = [{ x: player.x, y: player.y, first: '' }];
  for (const from of queue) {
    for (const [move, step] of Object.entries(STEPS)) {
      const to = { x: from.x + step.x, y: from.y + step.y, first: from.first || move };
      const nearRobot = robots.some(({ x, y }) => Math.abs(x - to.x) + Math.abs(y - to.y) < 2);
      if (map[to.y]?.[to.x] === '#' || nearRobot) continue;
      if (isGoal(to, step)) return to.first;
      if (map[to.y]?.[to.x] && !seen.has(`${to.x},${to.y}`)) queue.push(to);
      seen.add(`${to.x},${to.y}`);
    }
  }
  return 'wait';
}

/**
 * Whether a shot from a square would meet a robot before a wall, if the robots stood still.
 * @param {State} state
 * @param {string[]} map
 * @param {Square} from
 * @param {Square} step
 */
function hasTarget({ robots }, map, from, step) {
  for (let { x, y } = from; map[y]?.[x] === '.'; x += step.x, y += step.y) {
    if (robots.some((robot) => robot.x === x && robot.y === y)) return true;
  }
  return false;
}

/** @type {import('voltmaze').Player<'maze'>} */
export default () => {
  /** @type {string[]} */
  let map = [];
  return (state) => {
    map = state.map ?? map; // only a level's tick 0 has it
    if (state.robots.length === 0) return walk(state, map, ({ x, y }) => !map[y]?.[x]);
    if (hasTarget(state, map, state.player, STEPS[state.player.facing])) return 'fire';
    return walk(state, map, (square, facing) => hasTarget(state, map, square, facing));
  };
};
