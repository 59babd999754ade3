// What lies over Snake's board: the countdown, and whose keys are whose.
import type { JSX } from 'preact';
import type { Play } from '../../../ui/game-view.ts';
import { ControlKey } from '../../../ui/key-cap.tsx';
import { liveRun } from '../../../ui/live-run.ts';
import type { SnakeWorld } from '../rules/world.ts';
import { controlsIn } from './controls.ts';
import { Head } from './hud.tsx';
import type { SnakeProps } from './presenter.ts';
import { palette } from './scene/art.ts';

/** One snake's steering keys, as the player has bound them. */
function Keys({ play, player }: { play: Play<SnakeWorld>; player: number }): JSX.Element {
  const { world } = liveRun(play);
  const own = controlsIn(world).filter((one) => one.heading && (one.player ?? 1) === player);
  return (
    <div class="snake-keys key-hint" style={{ color: palette().snakes[player - 1].colour }}>
      {world.level.mode === 'dual' && <Head player={player} />}
      {own.map((control) => (
        <span key={control.id} style={{ gridArea: control.heading }}>
          <ControlKey play={play} id={control.id} />
        </span>
      ))}
    </div>
  );
}

/** The keys show only before the first step. */
export function BoardOverlay({ play, presenter }: SnakeProps): JSX.Element | null {
  const number = presenter.countdown.number.value;
  const { world } = liveRun(play);
  if (number === 0) return null;
  return (
    <div class="snake-countdown" aria-hidden="true">
      <b key={number}>{number}</b>
      <div>
        {world.tick === 0 &&
          world.segments.map((_, i) => <Keys key={i} play={play} player={i + 1} />)}
      </div>
    </div>
  );
}
