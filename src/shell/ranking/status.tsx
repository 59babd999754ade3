// The line that says what has become of a score.
import type { JSX } from 'preact';
import { formatNumber } from '../../kernel/limits.ts';
import type { Outcome } from './outbox.ts';

export interface Status {
  words: string;
  tone: 'good' | 'warning' | 'error';
}

export const SENDING: Status = { words: 'Sending...', tone: 'warning' };

const WAITING = 'The server is away. Your score is waiting, and will be sent when it is back.';

/** Shown in green. */
export function success(words: string): Status {
  return { words, tone: 'good' };
}

/** The server's answer, or the lack of one, in words. */
export function statusOf(outcome: Outcome): Status {
  switch (outcome.kind) {
    case 'ranked':
      return success(`Submitted: number ${formatNumber(outcome.entry.rank)} on the leaderboard.`);
    case 'known':
      return success('This run is on the leaderboard already.');
    case 'taken':
      return { words: `${outcome.reason} Choose another name.`, tone: 'error' };
    case 'refused':
      return { words: `The server refused it: ${outcome.reason}.`, tone: 'error' };
    case 'waiting':
      return { words: WAITING, tone: 'warning' };
  }
}

/** It is there even when empty, so that a screen reader hears what comes into it. */
export function StatusLine({ status }: { status?: Status }): JSX.Element {
  return (
    <p class={`ranking-status text-${status?.tone ?? 'good'}`} role="status">
      {status?.words}
    </p>
  );
}
