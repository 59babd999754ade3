// The bar above the field: the level and how far it has come, the score, the lives and the power-ups' time.
import type { JSX } from 'preact';
import { formatNumber } from '../../../kernel/limits.ts';
import type { PlayProps } from '../../../ui/game-view.ts';
import { liveRun } from '../../../ui/live-run.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { Stat } from '../../../ui/stat.tsx';
import { livesOf, powerUpsOf } from '../rules/state.ts';
import * as T from '../rules/tuning.ts';
import type { ShooterWorld } from '../rules/world.ts';
import { Gauge } from './gauge.tsx';
import { POWER_COLOURS, SHEET } from './scene/art.ts';
import { POWER_WORDS } from './announcements.ts';

/** The ship, and each power-up. They are made once, so that a tick does not draw them again. */
const ICONS: Readonly<Record<string, JSX.Element>> = Object.fromEntries([
  ['ship', <Sprite sheet={SHEET} name="ship" />],
  ...T.POWER_UP_TYPES.map((power) => [power, <Sprite sheet={SHEET} name={`pickup-${power}`} />]),
]);

/** Toward the boss, or the level's end if it has none: from 0 to 1. */
function progressOf({ tick, bossTick, level }: ShooterWorld): number {
  return Math.min(1, tick / Math.max(1, bossTick < 0 ? T.toTicks(level.seconds) : bossTick));
}

/** A timed power-up's slot. It keeps its place when it is off. */
function Timer({ power, ticks = 0 }: { power: T.TimedPowerUp; ticks?: number }): JSX.Element {
  const { name } = POWER_WORDS[power];
  const on = ticks > 0;
  const colour = POWER_COLOURS[power];
  return (
    <div class={on ? 'shooter-timer on' : 'shooter-timer'} data-power={power} aria-hidden={!on}>
      {ICONS[power]}
      <span style={{ color: colour }}>{on && `${Math.ceil(ticks / T.TICKS_PER_SECOND)}s`}</span>
      <Gauge label={name} share={ticks / T.POWER_UPS[power]} colour={colour} />
    </div>
  );
}

/** The lives turn red at the last one. */
export function Hud({ play }: PlayProps<ShooterWorld>): JSX.Element {
  const { world } = liveRun(play);
  const powerUps = powerUpsOf(world);
  return (
    <div class="shooter-hud">
      <Stat label="Level" value={world.levelNumber}>
        <Gauge label="Distance flown" share={progressOf(world)} colour="var(--cyan)" />
      </Stat>
      <Stat label="Score" value={formatNumber(world.score)} colour="var(--yellow)" />
      <Stat label="Lives" value={livesOf(world)} colour={livesOf(world) > 1 ? '' : 'var(--red)'}>
        {ICONS.ship}
      </Stat>
      <div class="shooter-timers">
        {T.TIMED_POWER_UPS.map((power) => (
          <Timer key={power} power={power} ticks={powerUps[power]} />
        ))}
      </div>
    </div>
  );
}
