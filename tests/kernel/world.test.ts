// Entities, hashes, snapshots and chance, on a world of no game.
import {
  addComponent,
  asBuffer,
  entityExists,
  getAllEntities,
  getEntityComponents,
  hasComponent,
  query,
  removeComponent,
  removeEntity,
} from 'bitecs';
import { describe, expect, test } from 'vitest';
import { flag, real, whole } from '../../src/kernel/components.ts';
import { copyWorld, restoreCopy } from '../../src/kernel/copy.ts';
import { attach, bySerial, entityCount, spawn } from '../../src/kernel/entities.ts';
import { hashWorld } from '../../src/kernel/hash.ts';
import { keyFor, odds, passes, roll, rollBelow } from '../../src/kernel/random.ts';
import * as ecs from '../../src/kernel/ecs.ts';
import { removeAlike } from '../../src/kernel/tables.ts';
import { restoreSnapshot } from '../../src/kernel/restore.ts';
import { takeSnapshot } from '../../src/kernel/snapshot.ts';
import { newWorld } from '../../src/kernel/world.ts';
import { dice } from '../contract/support.ts';

const SPECS = { Place: { x: whole(), y: real() }, Lamp: { lit: flag() }, Tag: {} };
const empty = (specs: object = SPECS, vars = {}) =>
  newWorld({ level: {}, stage: { number: 1 }, seed: 7 }, { specs, vars });

function sample(specs?: object) {
  const world = empty(specs);
  spawn(world, { Place: { x: -70_000, y: 0.1 }, Tag: {} });
  spawn(world, { Place: { x: 128, y: 2 ** 40 }, Lamp: { lit: 1 } });
  spawn(world, { Lamp: {} });
  return world;
}

describe('entities', () => {
  test('a reused id gets a new serial number, and none of its old values', () => {
    const world = sample();
    removeEntity(world, 1);
    const eid = spawn(world, { Place: {} });
    expect([eid, world.serial[eid], world.components.Place.x[eid]]).toEqual([1, 4, 0]);
    expect(bySerial(world, getAllEntities(world))).toEqual([2, 3, 1]);
  });

  test('the stores grow, and belong to one world', () => {
    const [world, other] = [empty(), empty()];
    const eids = Array.from({ length: 2000 }, (_, x) => spawn(world, { Place: { x } }));
    expect(eids.map((eid) => world.components.Place.x[eid])).toEqual([...eids.keys()]);
    expect([entityCount(world), entityCount(other), other.components.Place.x[5]]).toEqual([
      2000, 0, 0,
    ]);
  });

  test('a game of 70 components is queried, hashed, saved and copied as bitECS would have it', () => {
    const names = Array.from({ length: 70 }, (_, i) => `Part${i}`);
    const specs = Object.fromEntries(names.map((name) => [name, { value: whole() }]));
    const world = empty(specs);
    const stores = Object.values(world.components);
    const random = dice(3);
    const someParts = () =>
      Object.fromEntries(
        names.flatMap((name) => (random.oneIn(3) ? [[name, { value: random.below(9) }]] : [])),
      );
    for (let i = 0; i < 40; i++) spawn(world, someParts());
    const before = {
      hash: hashWorld(world),
      snapshot: takeSnapshot(world),
      copy: copyWorld(world),
    };
    const hashes = new Set([before.hash]);
    for (const store of stores) {
      const eid = random.pick(getAllEntities(world));
      const [add, remove] = random.oneIn(2)
        ? [addComponent, removeComponent]
        : [ecs.addComponent, ecs.removeComponent];
      (ecs.hasComponent(world, eid, store) ? remove : add)(world, eid, store);
      hashes.add(hashWorld(world));
      const other = random.pick(stores);
      const matching = getAllEntities(world).filter(
        (each) => hasComponent(world, each, store) && !hasComponent(world, each, other),
      );
      expect(bySerial(world, ecs.query(world, [store, ecs.Not(other)]))).toEqual(
        bySerial(world, matching),
      );
    }
    expect(hashes.size).toBe(71);
    restoreCopy({}, world, before.copy);
    const later = empty(Object.fromEntries(Object.entries(specs).toReversed()));
    restoreSnapshot(later, before.snapshot);
    expect([hashWorld(world), hashWorld(later)]).toEqual([before.hash, before.hash]);
  });

  const oneByOne = (world, eids) => eids.forEach((eid) => ecs.removeEntity(world, eid));
  const inBatches = (world, eids) => {
    const placed = eids.filter((eid) => hasComponent(world, eid, world.components.Place));
    const others = eids.filter((eid) => !placed.includes(eid));
    for (const batch of [placed, others]) removeAlike(world, Int32Array.from(batch));
    return [...placed, ...others];
  };

  test.each([
    ['removeEntity', oneByOne],
    ['removeAlike', inBatches],
  ])("%s leaves all that bitECS's own removal does", (_, remove) => {
    const [ours, theirs] = [empty(), empty()];
    const random = dice(1);
    const seenIn = (world) => {
      const { Place, Lamp, Tag } = world.components;
      const eids = Array.from({ length: 300 }, (_, eid) => eid);
      return {
        all: getAllEntities(world),
        found: [query(world, [Place], asBuffer), query(world, [Lamp, Tag])].map((it) =>
          bySerial(world, it),
        ),
        each: eids.map((eid) => [
          hasComponent(world, eid, Place),
          entityExists(world, eid) && getEntityComponents(world, eid).length,
        ]),
      };
    };
    for (let round = 0; round < 30; round++) {
      const made = Array.from({ length: 20 }, () =>
        random.pick([{ Place: {} }, { Lamp: {}, Tag: {} }]),
      );
      for (const world of [ours, theirs]) for (const values of made) spawn(world, values);
      const [pending, ...doomed] = getAllEntities(ours).filter(() => random.oneIn(3));
      removeEntity(ours, pending);
      const inOrder = remove(ours, doomed) ?? doomed;
      for (const eid of [pending, ...inOrder]) removeEntity(theirs, eid);
      expect(seenIn(ours)).toEqual(seenIn(theirs));
    }
  });
});

describe('the hash', () => {
  test.each<[string, (world) => unknown]>([
    ['a value', (world) => world.components.Place.x[1]++],
    ['the last digit of a real number', (world) => (world.components.Place.y[1] += 2e-17)],
    ['a tag', (world) => attach(world, 2, { Tag: {} })],
    ['an entity gone', (world) => removeEntity(world, 3)],
    ['two values that change places', (world) => world.components.Lamp.lit.set([0, 1], 2)],
    ['the tick', (world) => world.tick++],
    ['the score', (world) => world.score++],
    ["a game's own value", (world) => (world.vars.clock = 1)],
  ])('changes with %s', (_, change) => {
    const world = sample();
    change(world);
    expect(hashWorld(world)).toMatch(/^[0-9a-f]{16}$/);
    expect(hashWorld(world)).not.toBe(hashWorld(sample()));
  });

  test('does not change when a later release adds a field or a component that is not in use', () => {
    const later = sample({ New: {}, ...SPECS, Lamp: { watts: whole(), lit: flag() } });
    later.vars.clock = 0;
    expect(hashWorld(later)).toBe(hashWorld(sample()));
  });
});

describe('a snapshot', () => {
  test('brings back the dead and their values, and takes away the new', () => {
    const world = sample();
    const snapshot = takeSnapshot(world);
    removeEntity(world, 1);
    attach(world, 2, { Place: { x: 5 }, Tag: {} });
    spawn(world, { Tag: {} });
    Object.assign(world, { tick: 9, status: 'lost' });
    restoreSnapshot(world, snapshot);
    expect([hashWorld(world), entityCount(world)]).toEqual([hashWorld(sample()), 3]);
  });

  test('opens in a later release, whose components are more and in another order', () => {
    const later = empty({
      Tag: {},
      New: {},
      Lamp: { watts: whole(), lit: flag() },
      Place: SPECS.Place,
    });
    restoreSnapshot(later, takeSnapshot(sample()));
    expect(hashWorld(later)).toBe(hashWorld(sample()));
  });
});

describe('chance', () => {
  const subjects = Array.from({ length: 50_000 }, (_, i) => i);
  const moment = { seed: 1, levelNumber: 1, tick: 1 };
  const key = keyFor(moment, 'move');

  test('each of seed, level, tick and purpose gives other draws', () => {
    const others = Object.keys(moment).map((part) => keyFor({ ...moment, [part]: 2 }, 'move'));
    expect(new Set([key, keyFor(moment, 'shoot'), ...others]).size).toBe(5);
  });

  test.each([0, 0.01, 0.3, 0.5, 1])('a chance of %f passes that often', (chance) => {
    const share = subjects.filter((subject) => passes(odds(chance), key, subject)).length / 50_000;
    expect(Math.abs(share - chance)).toBeLessThanOrEqual(
      4 * Math.sqrt((chance * (1 - chance)) / 50_000),
    );
  });

  test('whole numbers come evenly, and neighbours do not go together', () => {
    const counts = [0, 0, 0, 0, 0];
    for (const subject of subjects) counts[rollBelow(5, key, subject)]++;
    for (const count of counts) expect(count / 50_000).toBeCloseTo(0.2, 1.7);
    const alike = subjects.filter(
      (subject) => roll(key, subject) < 0.5 === roll(key, subject + 1) < 0.5,
    );
    expect(alike.length / 50_000).toBeCloseTo(0.5, 1.7);
  });
});
