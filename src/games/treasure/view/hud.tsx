// What stands round Treasure Finder's board: the players above, and the results in words below.
import type { JSX } from 'preact';
import { Sprite } from '../../../ui/sprite.tsx';
import { Stat } from '../../../ui/stat.tsx';
import { playerStates, type PlayerState } from '../rules/state.ts';
import { conditionOf } from '../rules/words.ts';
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

/** Each player's last result from `presenter`, whose turn it is in `play`, and the Quit button. */
// oxlint-disable-next-line max-lines-per-function -- one panel's markup
export function Panel({ play, presenter }: TreasureProps): JSX.Element {
  const { status, level, vars } = play.run.world;
  const { players } = palette();
  return (
    <div class="treasure-panel">
      {presenter.results.value.map((result, i) => (
        <p key={i} class="treasure-result" style={{ color: players[i] }}>
          {result}
        </p>
      ))}
      {status === 'playing' && (
        <div class="treasure-turn">
          <p style={{ color: players[vars.turn - 1] }}>{turnInWords(play.run.world)}</p>
          {play.driver === 'player' && (
            <button type="button" onClick={() => play.press('quit')}>
              Quit
            </button>
          )}
        </div>
      )}
      {status === 'playing' && level.rules.clues && <Legend />}
    </div>
  );
}
