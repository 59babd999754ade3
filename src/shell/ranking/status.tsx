// The line that says what has become of a score.
import type { JSX } from 'preact';
import type { Placement } from '../../formats/leaderboard.ts';
import { formatNumber } from '../../kernel/limits.ts';
import type { Outcome } from './outbox.ts';

export interface Status {
  words: string;
  tone: 'good' | 'warning' | 'error';
}

export const SENDING: Status = { words: 'Sending...', tone: 'warning' };

const WAITING = 'The server is away. Your score is waiting, and will be sent when it is back.';
const MATCHED = 'Your run is not ranked: another player sent the very same run first.';

/** Shown in green. */
export function success(words: string): Status {
  return { words, tone: 'good' };
}

/** The leaderboard lists each player once, so an earlier run of theirs may hold the rank. */
function rankWords({ rank, bestId }: Placement): string {
  const place = `number ${formatNumber(rank)}`;
  return bestId
    ? `Submitted. Your best is still ${place}.`
    : `Submitted: ${place} on the leaderboard.`;
}

/** The server's answer, or the lack of one, in words. */
// oxlint-disable-next-line voltmaze/max-lines-beside-markup -- one case for each answer
export function statusOf(outcome: Outcome): Status {
  switch (outcome.kind) {
    case 'ranked':
      return success(rankWords(outcome.entry));
    case 'known':
      return success('Your run is on the leaderboard already.');
    case 'matched':
      return { words: MATCHED, tone: 'error' };
    case 'taken':
      return { words: `${outcome.reason} Choose another name.`, tone: 'error' };
    case 'refused':
      return { words: `The server refused your score: ${outcome.reason}.`, tone: 'error' };
    case 'waiting':
      return { words: WAITING, tone: 'warning' };
  }
}

/** The same for a notice, which has neither the score nor a form beside it. */
export function noticeOf(outcome: Outcome): Status {
  const status = statusOf(outcome);
  if (outcome.kind !== 'taken') return status;
  const words = `Your score was not sent. ${outcome.reason} Choose another name in the ranking.`;
  return { ...status, words };
}

/** It is there even when empty, so that a screen reader hears what comes into it. */
export function StatusLine({ status }: { status?: Status }): JSX.Element {
  return (
    <p class={`ranking-status text-${status?.tone ?? 'good'}`} role="status">
      {status?.words}
    </p>
  );
}
