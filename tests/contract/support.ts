// Playing any game at random, through the kernel alone.
import { getAllEntities, hasComponent, removeEntity } from 'bitecs';
import { advance, perform, switchOff } from '../../src/kernel/actions.ts';
import { addNumbered } from '../../src/kernel/entities.ts';
import { mix, rollBelow } from '../../src/kernel/random.ts';
import { restoreSnapshot } from '../../src/kernel/restore.ts';
import { takeSnapshot } from '../../src/kernel/snapshot.ts';

/** A seeded source of whole numbers, picks and chances. */
export function dice(seed: number) {
  let draws = 0;
  const below = (count) => rollBelow(count, mix(seed + 1), mix(++draws));
  return {
    below,
    pick: (items) => items[below(items.length)],
    oneIn: (count) => below(count) === 0,
  };
}

/** Gives the entities of `run` other ids and another order, by `seed`, and changes nothing else. */
export function shuffleStorage({ game, world }, seed: number) {
  const { below } = dice(seed);
  const snapshot = takeSnapshot(world);
  const eids = getAllEntities(world).map((eid) => [below(2 ** 30), eid]);
  eids.push([below(2 ** 30), addNumbered(world, 0)]);
  eids.sort(([a], [b]) => a - b);
  // The freed ids come back in another order, and those that stay end up ahead of the rest.
  for (const [, eid] of eids.slice(0, Math.ceil(eids.length * 0.8))) removeEntity(world, eid);
  restoreSnapshot(world, snapshot);
  game.reindex?.(world);
}

/** An edit of any value of any entity in `world`: near to what it is, or at an end of its range. */
export function randomEdit(world, { pick, below }) {
  const owners = Object.keys(world.specs).flatMap((component) => {
    const eids = getAllEntities(world)
      .filter((eid) => hasComponent(world, eid, world.components[component]))
      .sort((a, b) => world.serial[a] - world.serial[b]);
    const fields = eids.length > 0 ? Object.keys(world.specs[component]) : [];
    return fields.map((field) => ({ component, field, eid: pick(eids) }));
  });
  const { component, field, eid } = pick(owners);
  const { min, max } = world.specs[component][field];
  const near = world.components[component][field][eid] + below(7) - 3;
  const value = pick([near, near, near, 0, min, max]);
  return { type: 'edit', serial: world.serial[eid], component, field, value };
}

/**
 * Takes `run` one action on: to the next level, or by a move, mostly the bot's and now and then any of `moves`.
 * A game's careless player, who is far quicker, makes most of the bot's.
 */
export function mover(game, moves: string[], random) {
  const [bot, careless] = [game.bot, game.playtesting?.careless].map((each) => each?.create());
  return (run) => {
    if (run.world.status !== 'playing') return advance(run);
    if (random.oneIn(4)) return perform(run, random.pick(moves));
    const player = careless && run.ticks % 10 !== 0 ? careless : bot;
    return perform(run, player.choose(game.bot.see(run.world)));
  };
}

/** Switches a random set of the systems of `run` off. */
export function switchAtRandom(run, { oneIn }, rarity = 4) {
  const names = run.game.systems.map(({ name }) => name);
  switchOff(
    run,
    names.filter(() => oneIn(rarity)),
  );
}
