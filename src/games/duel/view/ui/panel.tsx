// Below the fight: the caption of the round, the picks, and the boss's story.
import type { JSX } from 'preact';
import { bossName } from '../../rules/level.ts';
import { captionFor } from '../captions.ts';
import type { DuelProps } from './hud.tsx';
import { Picks } from './picks.tsx';

const CHANT = { headline: 'Rock, paper, scissors...', detail: '', side: undefined };

/** The caption of the round that `presenter` shows. */
function Caption({ play, presenter }: DuelProps): JSX.Element {
  const { events } = presenter.director.shown.value;
  const boss = bossName(play.run.world.level);
  const { headline, detail, side } = events ? captionFor(events, boss) : CHANT;
  return (
    <div class="nes-container is-dark duel-caption" data-winner={side}>
      <p class="duel-headline">{headline}</p>
      <p>{detail}</p>
    </div>
  );
}

/** The whole panel. */
export function Panel(props: DuelProps): JSX.Element {
  const { level } = props.play.run.world;
  return (
    <div class="duel-panel">
      <Caption {...props} />
      <Picks {...props} />
      <div class="nes-container is-dark duel-story">
        <p class="duel-headline">{bossName(level)}</p>
        <p>{level.story ?? 'Nothing is known of this one. Watch its hands.'}</p>
      </div>
    </div>
  );
}
