// Reactions: what a level file says that its pieces do. They run in rounds, each set off by the one before.
import { whole } from '../../../../kernel/components.ts';
import { LIMITS } from '../../../../kernel/limits.ts';
import { pointOf } from '../../../../grid/square.ts';
import { cue, isQuiet } from '../events.ts';
import { amount, data } from '../pieces/trait.ts';
import { ACTIONS } from '../reactions/actions/list.ts';
import { explainReaction } from '../reactions/explain.ts';
import { actorsOfRound } from '../reactions/hearing.ts';
import { countOf } from '../reactions/items.ts';
import { carryOutOrders } from '../reactions/orders.ts';
import type { Reaction } from '../reactions/parse.ts';
import { reactionsSchema } from '../reactions/schema.ts';
import type { Actor, Heard } from '../reactions/triggers.ts';
import { startRound } from '../trail.ts';
import type { MazeSystem, MazeWorld } from '../world.ts';
import { blast } from './blast.ts';
import { collect } from './collect.ts';
import { collision } from './collision.ts';
import { upgradeImpact } from './upgrades.ts';

/** What is still to be heard after this many rounds is dropped, so that a turn always ends. */
export const MOST_ROUNDS = 100;

const traits = {
  on: data('Reacts', reactionsSchema, 'Its reactions: when each runs, and what it does.', {
    forRobots: true,
  }),
  every: amount('Timer', 'every', 'Its "turn" reactions run only on every nth turn.', {
    forRobots: true,
    fields: { waited: whole(0, LIMITS.amount) },
  }),
};

export const react: MazeSystem<typeof traits> = {
  name: 'react',
  summary:
    'Pieces react to what has happened; then things move and meet. It repeats until all is still.',
  traits,
  events: ACTIONS.flatMap(({ event }) => event ?? []),
  usedIn: (_, world) => world.traits.on,
  runsAgain: (world) => world.turn.actors.length > 0,
  explain: explainReaction,
  run(world) {
    const { turn } = world;
    const actors = turn.round === 0 ? actorsOfRound(world) : turn.actors;
    if (actors.length === 0) return;
    turn.round++;
    turn.reacted += actors.length;
    startRound(world);
    for (const actor of actors) runReactions(world, actor);
    carryOutOrders(world);
    for (const system of [collision, upgradeImpact, blast, collect]) {
      if (!world.off.includes(system.name)) system.run(world);
    }
    turn.actors = turn.round < MOST_ROUNDS ? actorsOfRound(world) : [];
  },
};

/** The first thing that the piece heard which fits the reaction, if the player holds what that asks for. */
function reasonFor(
  world: MazeWorld,
  actor: Actor,
  { when, by, needs }: Reaction,
): Heard | undefined {
  if (needs && countOf(world, needs.item) < needs.count) return undefined;
  return actor.heard.find((heard) => heard.when === when && (!by || heard.mover?.sort === by));
}

/** Runs a piece's reactions in the order of its list, each at most once, until it vanishes or changes. */
function runReactions(world: MazeWorld, actor: Actor): void {
  for (const reaction of actor.kind.reactions) {
    const heard = reasonFor(world, actor, reaction);
    if (!heard) continue;
    if (!isQuiet(world)) cueReaction(world, actor, reaction, heard);
    for (const command of reaction.commands) command.action.run(world, actor, command, heard.mover);
    if (actor.hasChanged) return;
  }
}

/** Tells the view and the overlay which piece reacts to what. */
function cueReaction(world: MazeWorld, actor: Actor, ran: Reaction, { when, mover }: Heard): void {
  const { id, kind, square } = actor;
  const piece = { id, ...pointOf(world, square), kind: kind.index };
  const cause = { when, mover: mover?.id, by: mover?.sort, round: world.turn.round };
  const effect = { reaction: kind.reactions.indexOf(ran), firstEvent: world.events.length };
  cue(world, { type: 'reacted', ...piece, ...cause, ...effect });
}
