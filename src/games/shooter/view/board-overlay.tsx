// What lies over the field: a level's title, the boss's warning and health, and messages.
import type { JSX } from 'preact';
import type { Play, PlayProps } from '../../../ui/game-view.ts';
import { KeyCap } from '../../../ui/key-cap.tsx';
import { liveRun } from '../../../ui/live-run.ts';
import { bossState } from '../rules/state.ts';
import { BOSS, toTicks } from '../rules/tuning.ts';
import type { ShooterWorld } from '../rules/world.ts';
import { DISMISS } from './controls.ts';
import { Gauge } from './gauge.tsx';
import type { ShooterPresenter } from './presenter.ts';

const TITLE_TICKS = toTicks(2.5);
/** The boss's warning starts this long before the boss, and ends this long after. */
const ALARM_TICKS = toTicks(1.5);
const FADE_TICKS = 20;

/** The level's title or the boss's warning. It fades by the ticks, so a pause holds it. */
function Banner({ play }: { play: Play<ShooterWorld> }): JSX.Element | null {
  const { world } = liveRun(play);
  const { tick, bossTick, level, levelNumber } = world;
  const alarm = bossTick < 0 ? 0 : ALARM_TICKS - Math.abs(tick - bossTick);
  const left = Math.max(alarm, TITLE_TICKS - tick);
  if (left <= 0 || world.status !== 'playing') return null;
  return (
    <p class={`shooter-banner ${alarm > 0 ? 'alarm' : ''}`} style={{ opacity: left / FADE_TICKS }}>
      <span>{alarm > 0 ? 'Shoot its three cores' : `Level ${levelNumber}`}</span>
      <strong>{alarm > 0 ? 'Warning' : level.name}</strong>
    </p>
  );
}

/** The sum over its weak points. */
function BossHealth({ play }: { play: Play<ShooterWorld> }): JSX.Element | null {
  const { world } = liveRun(play);
  const boss = bossState(world);
  if (!boss) return null;
  const left = boss.weakPoints.reduce((sum, { hp }) => sum + hp, 0);
  const full = BOSS.weakPoint.hp * BOSS.weakPoint.offsets.length;
  return (
    <div class="shooter-boss">
      Boss <Gauge label="The boss's health" share={left / full} colour="var(--red)" />
    </div>
  );
}

/** The game waits until it is dismissed. */
function Message({ text, onLeave }: { text: string; onLeave(): void }): JSX.Element {
  return (
    <section class="shooter-message" aria-label="Message">
      <p>{text}</p>
      <button type="button" aria-label="Continue" onClick={onLeave}>
        Continue <KeyCap code="Enter" />
      </button>
    </section>
  );
}

/** A message hides the banner. */
export function BoardOverlay({
  play,
  presenter,
}: PlayProps<ShooterWorld, ShooterPresenter>): JSX.Element {
  const text = presenter.messages.value.at(0);
  return (
    <div class="shooter-over">
      <div class="shooter-field">
        {text === undefined && <Banner play={play} />}
        <BossHealth play={play} />
      </div>
      <p class="shooter-hint">
        Drag anywhere to steer. Turn the screen sideways for a larger field.
      </p>
      {text !== undefined && <Message text={text} onLeave={() => play.press(DISMISS)} />}
    </div>
  );
}
