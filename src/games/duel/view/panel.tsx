// Below the fight: the caption of the round, the picks, and the boss's story.
import type { JSX } from 'preact';
import { liveRun } from '../../../ui/live-run.ts';
import { bossName } from '../rules/schema.ts';
import { captionFor } from './announcements.ts';
import { Picks } from './picks.tsx';
import type { DuelProps } from './presenter.ts';

/** How many characters a box holds, in each size of type. */
const FITS = { large: 130, small: 160 };
const CHANT = { headline: 'Rock, paper, scissors...', detail: '', side: undefined };

/** Long text is set smaller. Text that may have to scroll can take the focus. */
function Words({ text }: { text: string }): JSX.Element {
  return (
    <p
      class={text.length > FITS.large ? 'long' : ''}
      tabIndex={text.length > FITS.small ? 0 : undefined}
    >
      {text}
    </p>
  );
}

/** While the hands are in the air, it chants. */
function Caption({ play, presenter }: DuelProps): JSX.Element {
  const { events } = presenter.roundPlayer.shown.value;
  const boss = bossName(liveRun(play).world.level);
  const { headline, detail, side } = events ? captionFor(events, boss) : CHANT;
  return (
    <div class="nes-container is-dark duel-caption" data-winner={side}>
      <p class="duel-headline">{headline}</p>
      <Words text={detail} />
    </div>
  );
}

/** On a low screen the stylesheet shows the story until the first round, and then the caption. */
export function Panel(props: DuelProps): JSX.Element {
  const { level, tick } = liveRun(props.play).world;
  return (
    <div class="duel-panel" data-round={tick}>
      <Caption {...props} />
      <Picks {...props} />
      <div class="nes-container is-dark duel-story">
        <p class="duel-headline">{bossName(level)}</p>
        <Words text={level.story ?? 'Nothing is known of this one. Watch its hands.'} />
      </div>
    </div>
  );
}
