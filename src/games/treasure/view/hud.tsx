// What stands round Treasure Finder's board: the players above, and the results in words beside it.
import type { JSX } from 'preact';
import { Sprite } from '../../../ui/sprite.tsx';
import { Stat } from '../../../ui/stat.tsx';
import { playerStates, type PlayerState } from '../rules/state.ts';
import { conditionOf } from '../rules/words.ts';
import type { TreasureWorld } from '../rules/world.ts';
import type { TreasureProps } from './presenter.ts';
import { figureOf, palette } from './scene/art.ts';
import { turnInWords } from './words.ts';

const LEGEND = [
  ['nearer', 'Nearer'],
  ['farther', 'Farther'],
  ['digit2', 'Mines around'],
  ['gilt0', 'Treasure may be here'],
];

/** The name and condition of `player`, who is number `index` from 0. */
function Card({ player, index }: { player: PlayerState; index: number }): JSX.Element {
  const { sheet, players } = palette();
  return (
    <div class="treasure-card">
      <Sprite sheet={sheet} name={figureOf(player, index)} />
      <Stat label={player.name} value={conditionOf(player)} colour={players[index]} />
    </div>
  );
}

/** The `count` of the traps called `label`, beside their `sprite`. */
function Traps(props: { label: string; count: number; sprite: string }): JSX.Element {
  return (
    <div class="treasure-traps">
      <Sprite sheet={palette().sheet} name={props.sprite} label={props.label} scale={1.5} />
      {props.count}
    </div>
  );
}

/** The players of `play`, and the traps that the board holds. */
export function Hud({ play }: TreasureProps): JSX.Element {
  const { world } = play.run;
  const [first, second] = playerStates(world);
  return (
    <>
      <Card player={first} index={0} />
      <Traps label="Mines" sprite="mine" count={world.outline.mines} />
      <Traps label="Paralyzers" sprite="coil" count={world.outline.paralyzers} />
      <Card player={second} index={1} />
    </>
  );
}

/** What the marks of the clues mean. */
function Legend(): JSX.Element {
  return (
    <ul class="treasure-legend">
      {LEGEND.map(([sprite, meaning]) => (
        <li key={sprite}>
          <Sprite sheet={palette().sheet} name={sprite} /> {meaning}
        </li>
      ))}
    </ul>
  );
}

/** Whose turn it is in `world`, beside their figure. */
function Turn({ world }: { world: TreasureWorld }): JSX.Element {
  const index = world.vars.turn - 1;
  return (
    <p class="treasure-turn" style={{ color: palette().players[index] }}>
      <Sprite sheet={palette().sheet} name={figureOf(playerStates(world)[index], index)} />
      {turnInWords(world)}
    </p>
  );
}

/** Whose turn it is in `play`, each player's last result from `presenter`, and the Quit button. */
// oxlint-disable-next-line max-lines-per-function -- one panel's markup
export function Panel({ play, presenter }: TreasureProps): JSX.Element {
  const { world } = play.run;
  const playing = world.status === 'playing';
  return (
    <div class={playing ? 'treasure-panel playing' : 'treasure-panel'}>
      {playing && <Turn world={world} />}
      {playing && play.driver === 'player' && (
        <button type="button" onClick={() => play.press('quit')}>
          Quit
        </button>
      )}
      {presenter.results.value.map((result, i) => (
        <p key={i} class="treasure-result" style={{ color: palette().players[i] }}>
          {result}
        </p>
      ))}
      {playing && world.level.rules.clues && <Legend />}
    </div>
  );
}
