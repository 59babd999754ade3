// The buttons for the six picks and the special, each with what it does if it wins.
import type { JSX } from 'preact';
import { ControlKey } from '../../../ui/key-cap.tsx';
import { liveRun } from '../../../ui/live-run.ts';
import { PICKS } from '../rules/picks.ts';
import { MAX_GEMS } from '../rules/world.ts';
import { CONTROLS } from './controls.ts';
import { Gems } from './board-overlay.tsx';
import { previewOf } from './pick-preview.ts';
import { Icon } from './pictures.tsx';
import type { DuelProps } from './presenter.ts';

/** Its text says what the pick would do now, if it won. */
function PickButton({ play, presenter, index }: DuelProps & { index: number }): JSX.Element {
  const pick = PICKS[index];
  const [hand, stance] = pick.split('+');
  const preview = previewOf(liveRun(play).world, pick, presenter.armed.value);
  return (
    <button
      type="button"
      class={`nes-btn duel-pick ${stance === 'attack' ? 'is-error' : 'is-primary'}`}
      aria-label={CONTROLS[index].label}
      aria-description={preview}
      data-cursor={presenter.cursor.value === index || undefined}
      disabled={play.driver !== 'player'}
      onClick={() => play.press(pick)}
    >
      <Icon name={hand} />
      <Icon name={stance} />
      <ControlKey play={play} id={pick} />
      <span>{preview}</span>
    </button>
  );
}

/** It works only with a full counter of gems. */
function SpecialButton({ play, presenter }: DuelProps): JSX.Element {
  const { gems } = presenter.roundPlayer.shown.value.fighters.hero;
  const ready = gems === MAX_GEMS && play.driver === 'player';
  return (
    <button
      type="button"
      class={`nes-btn duel-special ${ready ? 'is-warning' : 'is-disabled'}`}
      aria-label="Special"
      aria-pressed={presenter.armed.value}
      disabled={!ready}
      onClick={() => play.press('special')}
    >
      <Gems count={gems} />
      <span>{presenter.armed.value ? 'Armed!' : 'Special'}</span>
      <ControlKey play={play} id="special" />
    </button>
  );
}

/** The grid fills by columns, so each hand has one. */
export function Picks(props: DuelProps): JSX.Element {
  return (
    <div class="duel-picks" role="group" aria-label="Your pick">
      {PICKS.map((pick, index) => (
        <PickButton key={pick} index={index} {...props} />
      ))}
      <SpecialButton {...props} />
    </div>
  );
}
