// The words below the fight: the caption of each round as a message, and the boss's story while none is up.
import type { JSX } from 'preact';
import { liveRun } from '../../../ui/live-run.ts';
import type { Messages } from '../../../ui/messages.ts';
import { bossName } from '../rules/schema.ts';
import { captionFor, type Caption } from './announcements.ts';
import type { DuelProps } from './presenter.ts';

/** A story of more characters than this may have to scroll, so it can take the focus. */
const MOST_FITTING = 130;

/** The caption while the hands are in the air. */
export const CHANT: Caption = { headline: 'Rock, paper, scissors...', detail: '' };

/** The headline takes the colour of the side that won. */
function CaptionText({ headline, detail, side }: Caption): JSX.Element {
  return (
    <p class="duel-caption" data-winner={side}>
      <span class="duel-headline">{headline}</span> {detail}
    </p>
  );
}

/** The presenter announces it, with both sides' hp. */
export function postCaption(messages: Messages, caption: Caption): void {
  messages.post({ id: 'caption', text: <CaptionText {...caption} />, silent: true });
}

/** A wide screen keeps it beside the caption, and says how to play while there is none. */
export function Story({ play }: DuelProps): JSX.Element {
  const { level } = liveRun(play).world;
  const { story = 'Nothing is known of this one. Watch its hands.' } = level;
  return (
    <>
      {!play.messages.shown.value && (
        <div class="duel-rule">
          <CaptionText {...captionFor([], '')} />
        </div>
      )}
      <p class="duel-story prose" tabIndex={story.length > MOST_FITTING ? 0 : undefined}>
        <span class="duel-headline">{bossName(level)}</span> {story}
      </p>
    </>
  );
}
