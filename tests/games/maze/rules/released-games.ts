// Varied games on the levels, switches and edits that format 1 has, each fixed by its number.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { maze } from '../../../../src/games/maze/rules/game.ts';
import { advance, perform, switchOff } from '../../../../src/kernel/actions.ts';
import { levelProblems } from '../../../../src/kernel/level.ts';
import { startRun } from '../../../../src/kernel/run.ts';
import { stateOf } from '../../../../src/kernel/state.ts';
import { dice } from '../../../contract/support.ts';

export const GAMES = 400;

const MOVES = ['up', 'down', 'left', 'right', 'fire', 'fire', 'wait'];
const SYSTEMS =
  'input shoot-decision robot-move hunter shot-advance collision scoring exit-wrap'.split(' ');
const ENDLESS = JSON.parse(readFileSync('levels/maze-endless.json', 'utf8'));

function anyRules({ pick }) {
  return {
    moveChance: pick([0, 0.2, 0.5, 0.5, 1]),
    shootChance: pick([0, 0.3, 0.3, 1]),
    lives: pick([3, 20, 99]),
    ties: pick(['random', 'random', 'horizontal']),
    wallSense: pick([0, 0, 0.5, 1, [0.2, 1]]),
    hunterAfter: pick([0, 0, 1, 7, 20]),
    clearBonus: pick([0, 10]),
    extraLifeEvery: pick([0, 30]),
    friendlyFire: pick([false, true]),
  };
}

function anyBoard({ pick, below }, kind) {
  if (kind === 0) return { room: [below(256), below(256)], level: 1 + below(10) };
  if (kind === 1) return { ...ENDLESS, robots: below(3) };
  if (kind === 2) {
    const side = pick([12, 30, 80]);
    return { scatter: { width: side, height: side, wallChance: 0.03 }, robots: (side * side) >> 3 };
  }
  const width = 1 + below(10);
  const row = () => Array.from({ length: width }, () => pick('......#R')).join('');
  return { map: Array.from({ length: 1 + below(10) }, row), robots: below(4) };
}

function anyEdit({ world }, { pick, below }) {
  const [component, field, most] = pick([
    ['Position', 'x', world.width + 1],
    ['Position', 'y', world.height + 1],
    ['Player', 'lives', 9],
    ['Player', 'facing', 5],
    ['Step', 'direction', 5],
    ['Shot', 'heading', 5],
    ['Shot', 'owner', 2],
    ['Shot', 'shooter', world.nextSerial],
  ]);
  const serial = pick([1, 1 + below(world.nextSerial), world.nextSerial - 1 - below(3)]);
  return { type: 'edit', serial, component, field, value: below(most) };
}

/** Plays game `number`. Returns its run, its last hash, and a digest of every state on the way. */
export function playReleasedGame(number) {
  const random = dice(number);
  let level;
  do level = { ...anyBoard(random, number % 5), rules: anyRules(random) };
  while (levelProblems(maze, level).length > 0);
  const run = startRun(maze, { mode: 'custom', levels: [level], seed: number * 7919, start: 1 });
  const digest = createHash('sha256');
  for (let turn = 0; turn < 80; turn++) {
    digest.update(JSON.stringify(stateOf(run)));
    if (number % 3 === 1 && random.oneIn(3)) perform(run, anyEdit(run, random));
    if (number % 4 === 1 && random.oneIn(8)) {
      switchOff(
        run,
        SYSTEMS.filter(() => random.oneIn(4)),
      );
    }
    if (!perform(run, random.pick(MOVES)) && !advance(run)) break;
  }
  return { run, result: `${stateOf(run).hash} ${digest.digest('hex').slice(0, 16)}` };
}
