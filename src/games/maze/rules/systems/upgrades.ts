// The systems that run the hooks of the player's upgrades. They join only in a level that has `upgrades`.
import { positionOf } from '../../../../grid/position.ts';
import { hasComponent, query } from '../../../../kernel/ecs.ts';
import { isChoosing } from '../descent/room.ts';
import { cue, emit } from '../events.ts';
import { playerOf } from '../queries.ts';
import type { MazeLevel } from '../schema.ts';
import type { MazeSystem, MazeWorld } from '../world.ts';
import { recover } from '../upgrades/effects.ts';
import { tagOf, UPGRADE_NAMES, UPGRADES, USE, type UpgradeName } from '../upgrades/list.ts';
import type { Hooks } from '../upgrades/upgrade.ts';

type Hook = (world: MazeWorld, player: number, detail: unknown) => boolean;
/** Runs one hook of each upgrade that the player has, and gives the last upgrade that acted. */
type Runner<Detail> = (world: MazeWorld, detail?: Detail) => UpgradeName | undefined;

/** Makes the `Runner` of a hook. */
// oxlint-disable-next-line max-lines-per-function -- it lists the upgrades once, for the function that it gives
function runner<Name extends keyof Hooks>(hook: Name): Runner<Parameters<Hooks[Name]>[2]> {
  const rows = UPGRADE_NAMES.filter((name) => UPGRADES[name][hook]).map((upgrade) => {
    return { upgrade, tag: tagOf(upgrade), act: UPGRADES[upgrade][hook] as Hook };
  });
  return (world, detail) => {
    const player = playerOf(world);
    let acted: UpgradeName | undefined;
    for (const { upgrade, tag, act } of rows) {
      if (!hasComponent(world, player, world.components[tag])) continue;
      const { x, y } = positionOf(world, player);
      if (!act(world, player, detail)) continue;
      emit(world, { type: 'upgrade-used', upgrade: (acted = upgrade), x, y });
    }
    return acted;
  };
}

const use = runner('use');
const insteadOfStep = runner('insteadOfStep');
const afterMove = runner('afterMove');
const beforeFlight = runner('beforeFlight');
const onImpact = runner('onImpact');
const afterTurn = runner('afterTurn');

/** Whether the level has upgrades, even an empty list of them. */
function usedIn({ upgrades }: MazeLevel): boolean {
  return upgrades !== undefined;
}

/** Lets an upgrade act in place of the player's step. Returns whether one did. */
export function replacesStep(world: MazeWorld, direction: number): boolean {
  return usedIn(world.level) && insteadOfStep(world, direction) !== undefined;
}

/** With no ability, none ready, or nothing for it to act on, the move is a wait. */
function useAbility(world: MazeWorld): void {
  const player = playerOf(world);
  const used = world.components.Cooldown.turns[player] === 0 && use(world);
  if (used) world.components.Cooldown.turns[player] = UPGRADES[used].cooldown! + 1;
  else cue(world, { type: 'not-ready', ...positionOf(world, player) });
}

export const upgradeMove: MazeSystem = {
  name: 'upgrade-move',
  summary: "The player's ability acts on the move `use`, and upgrades add to a step or a shot.",
  events: ['upgrade-used', 'robot-stunned'],
  usedIn,
  run(world) {
    if (isChoosing(world)) return;
    if (world.input === USE) useAbility(world);
    afterMove(world);
  },
};

export const upgradeFlight: MazeSystem = {
  name: 'upgrade-flight',
  summary: 'Upgrades turn shots that are about to fly.',
  usedIn,
  run: (world) => void beforeFlight(world),
};

export const upgradeImpact: MazeSystem = {
  name: 'upgrade-impact',
  summary: "Upgrades act where the player's shots have struck.",
  usedIn,
  run(world) {
    const { impacts } = world.turn;
    if (impacts.length === 0) return;
    // They come in the order of the shots' ages, which no result may depend on.
    impacts.sort((a, b) => a.at.y - b.at.y || a.at.x - b.at.x || a.heading - b.heading);
    for (const impact of impacts.splice(0)) onImpact(world, impact);
  },
};

export const upgradeUpkeep: MazeSystem = {
  name: 'upgrade-upkeep',
  summary: 'Stuns and the cooldown run down, and upgrades act on what the turn has brought.',
  usedIn,
  run(world) {
    const { Cooldown, Stunned } = world.components;
    const player = playerOf(world);
    if (Cooldown.turns[player] > 0) Cooldown.turns[player]--;
    for (const robot of query(world, [Stunned]).slice()) recover(world, robot);
    if (world.status === 'playing') afterTurn(world);
  },
};
