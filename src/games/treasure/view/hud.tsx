// Above Treasure Finder's board: the players, and the traps that it holds.
import type { JSX } from 'preact';
import { liveRun } from '../../../ui/live-run.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { Stat } from '../../../ui/stat.tsx';
import { conditionOf } from '../rules/descriptions.ts';
import { playerStates, type PlayerState } from '../rules/state.ts';
import type { TreasureProps } from './presenter.ts';
import { palette, spriteOf } from './scene/art.ts';

/** A player's figure, name and condition. The index counts from 0. */
function Card({ player, index }: { player: PlayerState; index: number }): JSX.Element {
  const { sheet, players } = palette();
  return (
    <div class="treasure-card">
      <Sprite sheet={sheet} name={spriteOf(player, index)} />
      <Stat label={player.name} value={conditionOf(player)} colour={players[index]} />
    </div>
  );
}

/** How many of one kind the board holds, found or not. */
function Traps(props: { label: string; count: number; sprite: string }): JSX.Element {
  return (
    <div class="treasure-traps">
      <Sprite sheet={palette().sheet} name={props.sprite} label={props.label} scale={1.5} />
      {props.count}
    </div>
  );
}

/** The players stand either side of the traps. */
export function Hud({ play }: TreasureProps): JSX.Element {
  const { world } = liveRun(play);
  const [first, second] = playerStates(world);
  return (
    <>
      <Card player={first} index={0} />
      <Traps label="Mines" sprite="mine" count={world.boardInfo.mines} />
      <Traps label="Paralyzers" sprite="coil" count={world.boardInfo.paralyzers} />
      <Card player={second} index={1} />
    </>
  );
}
