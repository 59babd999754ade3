// What stands round Snake's board: the figures above, the countdown over it, and the speed below.
import type { JSX } from 'preact';
import { grouped } from '../../../kernel/limits.ts';
import { keysFor } from '../../../platform/input/bindings.ts';
import { KeyCap } from '../../../ui/key-cap.tsx';
import { snake } from '../rules/game.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { Stat } from '../../../ui/stat.tsx';
import { snakesOf } from '../rules/snakes.ts';
import type { SnakeWorld } from '../rules/world.ts';
import { CONTROLS, controlsIn } from './controls.ts';
import type { SnakeProps } from './presenter.ts';
import { bestIn, rounds } from './records.ts';
import { palette } from './scene/art.ts';
import { SpeedControl } from './speed.tsx';

/** The head of `player`, as an icon. */
function Head({ player }: { player: number }): JSX.Element {
  return <Sprite sheet={palette().sheet} name={`head${player}`} scale={1.5} />;
}

/** The figures of the dual game `world`. */
function DualStats({ world }: { world: SnakeWorld }): JSX.Element {
  const [first, second] = snakesOf(world).map((snake, i) => (
    <Stat key={i} label={`Player ${i + 1}`} colour={palette().snakes[i].colour}>
      <Head player={i + 1} /> {grouped(world.components.Snake.score[snake])}
    </Stat>
  ));
  return (
    <>
      {first}
      <Stat label="Rounds" value={rounds.value.join(':')} />
      {second}
    </>
  );
}

/** The figures of `play`. */
// oxlint-disable-next-line max-lines-per-function -- one bar's markup
export function Hud({ play }: SnakeProps): JSX.Element {
  const { world, plan } = play.run;
  if (world.level.mode === 'dual') return <DualStats world={world} />;
  const [length, best] = [world.segments[0].length + 1, bestIn(plan.mode)];
  const filled = `${Math.floor((100 * length) / world.openCount)}%`;
  return (
    <>
      <Stat label="Score" value={grouped(world.score)} colour="var(--yellow)" />
      <Stat label="Length" value={grouped(length)} colour={palette().snakes[0].colour} />
      {best !== undefined && <Stat label="Best" value={grouped(Math.max(best, world.score))} />}
      {world.level.mode === 'auto' && <Stat label="Filled" value={filled} colour="var(--cyan)" />}
      {world.level.mode === 'auto' && <Stat label="Steps" value={grouped(world.tick)} />}
    </>
  );
}

/** The keys that steer snake `player` of `world`, as the player has bound them. */
function Keys({ world, player }: { world: SnakeWorld; player: number }): JSX.Element {
  const own = controlsIn(world).filter((one) => one.heading && (one.player ?? 1) === player);
  return (
    <div class="snake-keys" style={{ color: palette().snakes[player - 1].colour }}>
      {world.level.mode === 'dual' && <Head player={player} />}
      {own.map((control) => (
        <i key={control.id} style={{ gridArea: control.heading }}>
          <KeyCap code={keysFor({ game: snake, controls: CONTROLS }, control.id)[0] ?? ''} />
        </i>
      ))}
    </div>
  );
}

/** The countdown of `presenter` over the board of `play`, with whose keys are whose. */
export function Over({ play, presenter }: SnakeProps): JSX.Element | null {
  const [number, { world }] = [presenter.countdown.number.value, play.run];
  if (number === 0) return null;
  const players = world.tick > 0 ? [] : world.segments.map((_, i) => i + 1);
  return (
    <div class="snake-countdown" aria-hidden="true">
      <b key={number}>{number}</b>
      <div>
        {players.map((player) => (
          <Keys key={player} world={world} player={player} />
        ))}
      </div>
    </div>
  );
}

/** The speed control, while `play` is auto play. */
export function Panel({ play }: SnakeProps): JSX.Element | null {
  const { level, status } = play.run.world;
  const shown = level.mode === 'auto' && play.driver === 'player' && status === 'playing';
  return shown ? <SpeedControl play={play} /> : null;
}
