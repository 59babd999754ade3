// Over the fight, each side's name, hp, gems and effects, and the boss's latest hands.
import type { JSX } from 'preact';
import { formatNumber } from '../../../kernel/limits.ts';
import { settings } from '../../../platform/settings.ts';
import { liveRun } from '../../../ui/live-run.ts';
import { bossName } from '../rules/schema.ts';
import type { FighterState } from '../rules/state.ts';
import { MAX_GEMS, type Side } from '../rules/world.ts';
import { Icon } from './pictures.tsx';
import type { DuelProps } from './presenter.ts';

const EFFECTS = { guard: 'defend', dodge: 'dodge', special: 'star' } as const;
const MOST_HANDS = 6;

/** Empty sockets stand for those still to earn. */
export function Gems({ count }: { count: number }): JSX.Element {
  return (
    <span class="duel-gems" role="img" aria-label={`${count} of ${MAX_GEMS} gems`}>
      {Array.from({ length: MAX_GEMS }, (_, index) => (
        <Icon key={index} name={index < count ? 'gem' : 'socket'} />
      ))}
    </span>
  );
}

/** Each active effect, with the rounds that it has left. */
function Effects({ state }: { state: FighterState }): JSX.Element[] {
  const names = Object.keys(EFFECTS) as (keyof typeof EFFECTS)[];
  return names
    .filter((effect) => state[effect] > 0)
    .map((effect) => (
      <span key={effect} class="duel-effect" data-effect={effect}>
        <Icon name={EFFECTS[effect]} label={effect} />
        {state[effect]}
      </span>
    ));
}

/** The bar turns yellow at half, and red at a quarter. */
function Card(props: { side: Side; name: string; state: FighterState }): JSX.Element {
  const { side, name, state } = props;
  const { hp, fullHp, gems } = state;
  const tone = hp > fullHp / 2 ? 'is-success' : hp > fullHp / 4 ? 'is-warning' : 'is-error';
  return (
    <div class="duel-card" data-side={side}>
      <bdi class="duel-name ellipsis">{name}</bdi>
      <progress class={`nes-progress ${tone}`} value={hp} max={fullHp} aria-label={`${name}: hp`} />
      <div class="duel-stats">
        <span class="duel-hp">
          {formatNumber(hp)}/{formatNumber(fullHp)}
        </span>
        <Gems count={gems} />
        <Effects state={state} />
      </div>
    </div>
  );
}

/** Oldest first, so that the player can learn the boss's habit. */
function LatestHands({ picks }: { picks: readonly (string | null)[] }): JSX.Element | null {
  const hands = picks.slice(-MOST_HANDS).flatMap((pick) => pick?.split('+', 1) ?? []);
  if (hands.length === 0) return null;
  return (
    <div class="duel-history" role="img" aria-label={`The boss has played ${hands.join(', ')}`}>
      {hands.map((hand, index) => (
        <span key={index} data-hand={hand}>
          <Icon name={hand} />
        </span>
      ))}
    </div>
  );
}

/** It lags the world until the round's blow has landed. */
export function BoardOverlay({ play, presenter: { roundPlayer } }: DuelProps): JSX.Element {
  const { hero, boss } = roundPlayer.shown.value.fighters;
  const name = (play.driver === 'player' && settings.value.name) || 'Hero';
  return (
    <div class="duel-bars">
      <Card side="hero" name={name} state={hero} />
      <Card side="boss" name={bossName(liveRun(play).world.level)} state={boss} />
      <LatestHands picks={roundPlayer.seen.value} />
    </div>
  );
}
