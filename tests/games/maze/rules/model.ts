// A second, slow and plain, statement of a turn, for the properties to hold the systems against.
// It leaves chance out: every robot steps, ties go across, and it is told who fires.
const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

const same = (a, b) => a.x === b.x && a.y === b.y;
const ahead = ({ x, y }, way) => ({ x: x + WAYS[way][0], y: y + WAYS[way][1] });
const thing = (kind, rest) => ({ ...rest, kind, from: { x: rest.x, y: rest.y } });

function toward(from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (Math.abs(dx) >= Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}

/** Whether meeting `other` is the end of `one`. */
function ends(one, other) {
  const side = ({ kind, owner }) => (owner ? `${owner} shot` : kind);
  const perils = {
    player: ['robot', 'robot shot'],
    robot: ['player shot'],
    'player shot': ['player shot', 'robot shot', 'robot'],
    'robot shot': ['player shot', 'robot shot', 'player'],
  };
  return one !== other && perils[side(one)].includes(side(other));
}

/** What follows `state` on `map`, up to the end of collision, if the robot `shooter` fires. */
export function modelTurn(map, state, move, shooter) {
  const onBoard = ({ x, y }) => map[y]?.[x] !== undefined;
  const player = thing('player', state.player);
  const robots = state.robots.map((robot) => thing('robot', robot));
  const shots = state.shots.map((shot) => thing('shot', shot));
  const fire = (by, dir) => shots.push(thing('shot', { x: by.x, y: by.y, dir, owner: by.kind }));

  if (move === 'fire') fire(player, player.facing);
  if (move in WAYS) Object.assign(player, ahead(player, move), { facing: move });
  const firing = robots.find(({ id }) => id === shooter);
  if (firing) fire(firing, toward(firing, player));
  for (const robot of robots.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const to = ahead(robot, toward(robot, player));
    const taken = robots.some((other) => same(other, to) || same(other.from, to));
    if (!same(robot, player) && onBoard(to) && !taken) Object.assign(robot, to);
  }
  for (const shot of shots) Object.assign(shot, ahead(shot, shot.dir));

  const all = [player, ...robots, ...shots];
  const swapped = (a, b) => !same(a, b) && same(a, b.from) && same(b, a.from);
  const first = all.filter((one) => all.some((other) => swapped(one, other) && ends(one, other)));
  const left = all.filter((one) => one === player || !first.includes(one));
  const second = left.filter(
    (one) =>
      map[one.y]?.[one.x] === '#' || left.some((other) => same(one, other) && ends(one, other)),
  );
  const lasts = (one) => !first.includes(one) && !second.includes(one) && onBoard(one);
  return {
    hit: first.includes(player) || second.includes(player),
    player: { x: player.x, y: player.y, facing: player.facing },
    robots: robots.filter(lasts).map(({ id, x, y }) => ({ id, x, y })),
    shots: shots.filter(lasts).map(({ x, y, dir, owner }) => ({ x, y, dir, owner })),
  };
}
