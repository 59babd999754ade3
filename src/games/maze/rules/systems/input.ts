// The player's move.
import { directionNamed, STILL } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { hasComponent } from '../../../../kernel/ecs.ts';
import { isChoosing } from '../descent/room.ts';
import { hitPlayer } from '../destroy.ts';
import { fire } from '../entities.ts';
import { cue, emit } from '../events.ts';
import { mayStep, push, step } from '../movement.ts';
import { heading, tag } from '../pieces/trait.ts';
import { playerOf } from '../queries.ts';
import { reload } from '../reload.ts';
import type { MazeSystem, MazeWorld } from '../world.ts';
import { replacesStep } from './upgrades.ts';

/** The move that costs a life, for a player who is shut in. */
export const GIVE_UP = 'give-up';

const traits = {
  solid: tag('Solid', 'The player and robots cannot step onto it.'),
  pushable: tag('Pushable', 'The player can push it.', {
    needs: { solid: 'the player would step onto it, not push it' },
    clashes: {
      plate: 'it would hold itself down for ever',
      gate: 'it would hold itself open for ever',
    },
  }),
  oneWay: tag('OneWay', 'Nothing steps onto it, or off it, against its facing.', {
    needs: { facing: 'it would point nowhere' },
    clashes: { pushable: 'a one-way square is floor, which cannot move' },
  }),
  facing: heading('Facing', 'The way that it points, carries or patrols.', {
    forRobots: true,
    shows: { facing: 'direction' },
  }),
};

export const input: MazeSystem<typeof traits> = {
  name: 'input',
  summary: 'The player steps, fires or waits.',
  traits,
  events: ['player-fired', 'piece-pushed'],
  run(world) {
    if (isChoosing(world)) return;
    const player = playerOf(world);
    const direction = directionNamed(world.input);
    if (direction !== STILL) walk(world, player, direction);
    else if (world.input === 'fire') shoot(world, player);
    else if (world.input === GIVE_UP) hitPlayer(world, 'give-up', positionOf(world, player));
    const hasStepped = world.components.Step.direction[player] !== STILL;
    if (hasStepped && world.level.rules.reload) reload(world, player, 1);
  },
};

/** Turns the player, and steps unless something will not give way. */
function walk(world: MazeWorld, player: number, direction: number): void {
  world.components.Player.facing[player] = direction;
  if (replacesStep(world, direction)) return;
  push(world, player, direction);
  if (mayStep(world, player, direction)) return step(world, player, direction);
  const { x, y } = positionOf(world, player);
  cue(world, { type: 'blocked', x, y, direction });
}

/** Fires the way that the player faces. With no ammo left, that is a wait. */
function shoot(world: MazeWorld, player: number): void {
  const { Ammo, Player } = world.components;
  if (hasComponent(world, player, Ammo)) {
    if (Ammo.shots[player] === 0)
      return cue(world, { type: 'out-of-ammo', ...positionOf(world, player) });
    Ammo.shots[player]--;
  }
  fire(world, player, Player.facing[player]);
  emit(world, { type: 'player-fired' });
}
