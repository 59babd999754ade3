// The screen between two rooms: three upgrades, and the two exits with what lies behind them.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { liveRun } from '../../../../ui/live-run.ts';
import { Sprite } from '../../../../ui/sprite.tsx';
import { isNoTrade, type Card, type Exit } from '../../rules/descent/room.ts';
import { livesOf } from '../../rules/progress.ts';
import { PiecePicture } from '../piece-picture.tsx';
import type { MazeProps } from '../presenter.ts';
import { Keys } from '../prompts.tsx';
import { DESCENT_SHEET } from './art.ts';
import { cardWords, dangerText, exitText, noteOn, payoutText, prizeText } from './words.ts';

/** One upgrade of the offer. */
function Offered(props: MazeProps & { offered: Card; card: number }): JSX.Element {
  const { play, presenter, offered, card } = props;
  const { title, summary } = cardWords(offered);
  const icon = isNoTrade(offered) ? 'prize-none' : offered.upgrade;
  const { chooser } = presenter;
  const isPointed = chooser.card.value === card;
  return (
    <button
      type="button"
      class={isPointed ? 'descent-card pointed' : 'descent-card'}
      aria-pressed={isPointed && chooser.isPicked.value}
      onClick={() => chooser.pick(card)}
    >
      <Sprite sheet={DESCENT_SHEET} name={icon} scale={4} />
      <b>{title}</b>
      <span>
        {summary} <em>{noteOn(offered, liveRun(play).world.level.upgrades!)}</em>
      </span>
    </button>
  );
}

/** The robots behind an exit: a picture of each kind, and how many there are of it. */
function Robots({ play, exit }: MazeProps & { exit: Exit }): JSX.Element {
  const { robots = [] } = exit;
  const { byLetter } = liveRun(play).world.legend;
  return (
    <span class="descent-robots">
      {!exit.robots && dangerText(exit)}
      {[...new Set(robots)].map((letter) => (
        <span key={letter}>
          <PiecePicture piece={byLetter.get(letter)!} size={33} />
          {robots.filter((each) => each === letter).length}
        </span>
      ))}
    </span>
  );
}

/** One exit. It can be taken once an upgrade is picked. */
function Door(props: MazeProps & { exit: Exit }): JSX.Element {
  const { play, presenter, exit } = props;
  const { side, name = 'Next sector', prize } = exit;
  return (
    <button
      type="button"
      class={`descent-exit ${side}`}
      aria-label={exitText(exit)}
      disabled={!presenter.chooser.isPicked.value}
      onClick={() => presenter.chooser.leave(side)}
    >
      <b>
        <Keys play={play} controls={[side]} /> {name}
      </b>
      <Robots {...props} />
      <span class={`descent-prize ${prize}`}>
        <Sprite sheet={DESCENT_SHEET} name={`prize-${prize}`} />{' '}
        {prizeText(prize, livesOf(liveRun(play).world))}
      </span>
    </button>
  );
}

/** It lies over the board and the touch buttons. */
export function Choice(props: MazeProps): JSX.Element {
  const { play, presenter } = props;
  const { level, vars } = liveRun(play).world;
  const { offer, exits } = level.drawn!;
  const isPicked = presenter.chooser.isPicked.value;
  useEffect(() => play.announce('Room clear. Choose an upgrade with the arrows'), [play]);
  return (
    <div class="backdrop descent-choice" data-step={isPicked ? 'exit' : 'upgrade'}>
      <section class="card" aria-labelledby="choice-title">
        <header>
          <h2 id="choice-title">Room clear</h2>
          <p>{payoutText(vars.descent!.payout!)}</p>
        </header>
        <h3 class="upgrade">
          Take an upgrade{' '}
          <Keys play={play} controls={isPicked ? ['up'] : ['left', 'right', 'wait']} />
        </h3>
        <div class="descent-cards">
          {offer.map((offered, card) => (
            <Offered key={offered.upgrade} {...props} offered={offered} card={card} />
          ))}
        </div>
        <h3 class="exit">Then choose an exit</h3>
        <div class="descent-exits">
          {exits.map((exit) => (
            <Door key={exit.side} {...props} exit={exit} />
          ))}
        </div>
      </section>
    </div>
  );
}
