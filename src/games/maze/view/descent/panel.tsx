// The row under the board in a level with upgrades: the player's own, and the ability's cooldown.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { lazy } from '../../../../ui/lazy.tsx';
import { liveRun } from '../../../../ui/live-run.ts';
import { Sprite } from '../../../../ui/sprite.tsx';
import { eventsOf } from '../../rules/events.ts';
import {
  cooldownOf,
  isAbility,
  UPGRADES,
  USE,
  type UpgradeName,
} from '../../rules/upgrades/list.ts';
import type { MazeProps } from '../presenter.ts';
import { Keys } from '../prompts.tsx';
import { DESCENT_SHEET, PRIZE_NAMES } from './art.ts';
import './style.css';
import { upgradeText } from './words.ts';

const Choice = lazy(async () => (await import('./choice.tsx')).Choice);

/** An upgrade's icon, which lights up in a turn in which it acts. A tap says what it does. */
function Icon({ play, name }: MazeProps & { name: UpgradeName }): JSX.Element {
  const text = upgradeText(name);
  const icon = <Sprite sheet={DESCENT_SHEET} name={name} />;
  const hasActed = eventsOf(liveRun(play).world).some(
    (event) => event.type === 'upgrade-used' && event.upgrade === name,
  );
  return (
    <button
      type="button"
      class={hasActed ? 'acted' : undefined}
      title={text}
      aria-label={text}
      onClick={() => play.messages.post({ id: 'upgrade', text, icon, turns: 2 })}
    >
      {icon}
    </button>
  );
}

/** The ability, with its key while it is ready and otherwise the turns until it is. */
function Ability(props: MazeProps & { name: UpgradeName }): JSX.Element {
  const { play, name } = props;
  const turns = cooldownOf(liveRun(play).world) ?? 0;
  return (
    <p class={turns > 0 ? 'descent-ability' : 'descent-ability ready'}>
      <Icon {...props} />
      <span>{UPGRADES[name].title}</span>
      {turns > 0 ? `in ${turns}` : 'ready'}
      {turns === 0 && <Keys play={play} controls={[USE]} />}
    </p>
  );
}

/** Also puts the choice over the board, while that is open. */
export function UpgradePanel(props: MazeProps): JSX.Element | null {
  const { upgrades, drawn } = liveRun(props.play).world.level;
  useEffect(() => drawn && Choice.preload(), [drawn]);
  if (!upgrades) return null;
  const ability = upgrades.find(isAbility);
  const prize = drawn?.route.prize ?? 'none';
  return (
    <>
      <div class="descent-panel" role="group" aria-label="Upgrades">
        {prize !== 'none' && (
          <p class={`descent-prize ${prize}`}>
            <Sprite sheet={DESCENT_SHEET} name={`prize-${prize}`} label="This room's prize" />
            <span>{PRIZE_NAMES[prize]}</span>
          </p>
        )}
        <p class="descent-icons">
          {[...new Set(upgrades)].map(
            (name) => name !== ability && <Icon key={name} {...props} name={name} />,
          )}
        </p>
        {ability && <Ability {...props} name={ability} />}
      </div>
      {props.presenter.chooser.isOpen && <Choice {...props} />}
    </>
  );
}
