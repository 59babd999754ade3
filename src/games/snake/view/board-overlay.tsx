// What lies over Snake's board: the countdown, and whose keys are whose.
import type { JSX } from 'preact';
import { keysFor } from '../../../platform/input/bindings.ts';
import { KeyCap } from '../../../ui/key-cap.tsx';
import { snake } from '../rules/game.ts';
import type { SnakeWorld } from '../rules/world.ts';
import { CONTROLS, controlsIn } from './controls.ts';
import { Head } from './hud.tsx';
import type { SnakeProps } from './presenter.ts';
import { palette } from './scene/art.ts';

/** One snake's steering keys, as the player has bound them. */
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

/** The keys show only before the first step. */
export function BoardOverlay({ play, presenter }: SnakeProps): JSX.Element | null {
  const number = presenter.countdown.number.value;
  const { world } = play.run;
  if (number === 0) return null;
  return (
    <div class="snake-countdown" aria-hidden="true">
      <b key={number}>{number}</b>
      <div>
        {world.tick === 0 &&
          world.segments.map((_, i) => <Keys key={i} world={world} player={i + 1} />)}
      </div>
    </div>
  );
}
