// What the overlay shows of how an ECS works: queries, rounds, and the difference that a system makes.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { catalogue } from '../../../src/games/rules.ts';
import { directionNamed } from '../../../src/grid/direction.ts';
import { neighbour } from '../../../src/grid/square.ts';
import { begin, perform, switchOff } from '../../../src/kernel/actions.ts';
import { hashWorld } from '../../../src/kernel/hash.ts';
import { keepHistory } from '../../../src/kernel/history.ts';
import { record } from '../../../src/kernel/recording.ts';
import { mismatch, replay } from '../../../src/kernel/replay.ts';
import { startRun, systemsOf } from '../../../src/kernel/run.ts';
import { stateOf } from '../../../src/kernel/state.ts';
import { shippedLevels } from '../../../src/server/shipped.ts';
import { roundLogIn } from '../../../src/shell/overlay/change-log.ts';
import { selected } from '../../../src/shell/overlay/inspect.ts';
import { createProfiler, startProfiling } from '../../../src/shell/overlay/profiler.ts';
import { censusOf, countMatches, queriesOf } from '../../../src/shell/overlay/queries.ts';
import { differenceOf, rehearseQueries } from '../../../src/shell/overlay/rehearsal.ts';
import { justStepped, systemBack, systemForward } from '../../../src/shell/overlay/stepping.ts';

async function watched(id, levels?, start = 1) {
  const game = await catalogue[id]();
  levels ??= Object.values(await shippedLevels(game))[0];
  const run = startRun(game, { mode: 'custom', levels, seed: 7, start });
  const profiler = createProfiler(game);
  keepHistory(run);
  startProfiling(profiler, run);
  return { run, profiler };
}

const CHASE = [{ map: ['P....R'], rules: { moveChance: 1, shootChance: 0 } }];

test.each([
  ['maze', 'robot-move', 'Robot', 6],
  ['snake', 'eat', 'Apple', 1],
  ['treasure', 'reveal', 'Seen', 2],
  ['shooter', 'move', 'Velocity', 2],
  ['duel', 'boss-pick', 'Boss', 1],
])('in %s, %s is known to ask for %s before a tick is played', async (id, name, asked, count) => {
  const { run, profiler } = await watched(id);
  const before = hashWorld(run.world);
  rehearseQueries(run, profiler.queries);
  const system = systemsOf(run).find((each) => each.name === name);
  const terms = [asked];
  expect(queriesOf(profiler.queries, system)).toContainEqual({ terms, isLookUp: false });
  expect(countMatches(censusOf(run.world), terms)).toBe(count);
  expect([hashWorld(run.world), run.log, run.assists.size]).toEqual([before, [], 0]);
});

test.each(Object.keys(catalogue))('one file of %s names each of its systems', async (id) => {
  const folder = `src/games/${id}/rules/systems`;
  const texts = readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
  for (const { name } of (await catalogue[id]()).systems) {
    expect(
      texts.filter((text) => text.includes(`name: '${name}'`)),
      name,
    ).toHaveLength(1);
  }
});

test('the difference is of the coming tick, and then of each tick that ran without the system', async () => {
  const { run, profiler } = await watched('maze', CHASE);
  const difference = () => differenceOf(run, 'robot-move', profiler.nameOf);
  perform(run, 'wait');
  expect(difference()).toBeUndefined();
  switchOff(run, ['robot-move']);
  const entities = [{ kind: 'Robot', from: { x: 4 }, to: { x: 3 } }];
  expect(difference()).toMatchObject({ isAhead: true, move: 'wait', entities });
  for (const move of ['wait', 'right']) perform(run, move);
  const before = stateOf(run);
  expect(difference()).toMatchObject({ isAhead: false, move: 'right', entities });
  expect(stateOf(run)).toEqual(before);
});

test('react is stepped a round at a time, forward and back, and says who heard what', async () => {
  const level = { map: ['P~~..R'], pieces: { '~': 'ice' }, puzzle: true, rules: { moveChance: 0 } };
  const { run, profiler } = await watched('maze', [level]);
  const moment = () => [run.cursor, run.round ?? 0, stateOf(run).player.x].join();
  const moments = [];
  const reasons = [];
  for (begin(run, 'right'); run.cursor !== undefined;) {
    moments.push(moment());
    systemForward(run);
    const system = systemsOf(run)[justStepped(run) ?? 0];
    reasons.push(...roundLogIn(profiler, run.world, system).reasons);
  }
  expect(reasons).toEqual(
    [1, 2].map((x) => ({
      text: expect.stringMatching(/^ice #\d+ hears enter by player #\d+: slide$/),
      place: { x, y: 0 },
    })),
  );
  expect(moments).toHaveLength(systemsOf(run).length + 1);
  expect(moments.map(() => (systemBack(run), moment()))).toEqual(moments.toReversed());
});

test.each([1, 4])('a switch made in mid-tick outlasts %i steps back', async (steps) => {
  const { run } = await watched('maze', CHASE);
  for (let i = 0; i < 3; i++) systemForward(run, () => 'wait');
  switchOff(run, ['robot-move']);
  for (let i = 0; i < steps; i++) systemBack(run);
  while (run.cursor !== undefined) systemForward(run);
  const { robots } = stateOf(run);
  perform(run, 'wait');
  expect([run.off, stateOf(run).robots]).toEqual([['robot-move'], robots]);
  expect(mismatch(replay(run.game, record(run)), record(run))).toBeUndefined();
});

test('a crate that is given Explodes goes off, in every room of Overdrive that has one', async () => {
  const { overdrive } = await shippedLevels(await catalogue.maze());
  let crates = 0;
  for (let room = 1; room <= overdrive.length; room++) {
    const { run } = await watched('maze', overdrive, room);
    const [crate] = selected(run.world, { terms: ['Pushable', 'not Health'] }, 1);
    if (!crate) continue;
    crates++;
    for (const component of ['Health', 'Explodes']) {
      const edit = {
        type: 'edit',
        serial: crate.serial,
        component,
        field: 'present',
        value: 1,
      } as const;
      expect(perform(run, edit)).toBe(true);
    }
    // The crate is put on the square that the player faces.
    const { x, y, facing } = stateOf(run).player;
    for (const [field, value] of Object.entries(neighbour({ x, y }, directionNamed(facing)))) {
      perform(run, { type: 'edit', serial: crate.serial, component: 'Position', field, value });
    }
    perform(run, 'fire');
    expect(run.world.events, `room ${room}`).toContainEqual(
      expect.objectContaining({ type: 'exploded' }),
    );
  }
  expect(crates).toBeGreaterThan(0);
});
