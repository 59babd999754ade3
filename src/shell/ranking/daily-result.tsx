// A finished Daily's result, with the streak and the time to the next: on the end screen, and in a dialog.
import type { JSX } from 'preact';
import { formatCount } from '../../kernel/limits.ts';
import { copyText } from '../../platform/files.ts';
import { Menu } from '../../ui/menu.tsx';
import { reportErrors } from '../errors.ts';
import { useClock } from '../hooks.ts';
import { chooseRun } from '../launch.ts';
import type { OpenDialog, ShellProps } from '../screen.ts';
import { streakIn, todaysRun, withStreak } from './daily.ts';
import { timeToNextDay } from './daily-words.ts';
import './ranking.css';

interface ResultProps extends ShellProps {
  mode: string;
  /** The text to copy. */
  result?: string;
}

/** The result, over the streak and the time until the next Daily opens. */
export function DailyResult({ shell, mode, result }: ResultProps): JSX.Element {
  useClock();
  const streak = formatCount(streakIn(shell.game, mode), 'day');
  const next = todaysRun(shell, mode)
    ? `Next Daily in ${timeToNextDay()}. Until then, runs are practice.`
    : "Today's Daily is waiting.";
  return (
    <div class="daily-result">
      {result && <pre>{result}</pre>}
      <p class="text-warning">
        Streak: {streak}. {next}
      </p>
    </div>
  );
}

/** What the Daily's button opens once today's is finished. After midnight it offers the new day's run. */
export function DailyDialog({ shell, tab }: OpenDialog): JSX.Element {
  useClock();
  const { mode } = tab!;
  const today = todaysRun(shell, mode);
  const result = today?.result && withStreak(today.result, streakIn(shell.game, mode));
  const start = today ? { label: 'Practice', hint: 'Not ranked' } : { label: 'Play' };
  const entries = [
    { ...start, action: () => reportErrors(chooseRun(shell, { mode })) },
    ...(result ? [{ label: 'Copy result', action: () => void copyText(result) }] : []),
    { label: 'Ranking', action: () => shell.open('ranking', mode) },
  ];
  return (
    <>
      <DailyResult shell={shell} mode={mode} result={result} />
      <Menu entries={entries} />
    </>
  );
}
