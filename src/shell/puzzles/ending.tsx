// What stands in the place of the end screen in a puzzle.
import type { JSX } from 'preact';
import type { SessionProps } from '../play/session.ts';
import { RetryBar } from './retry-bar.tsx';
import { WinCard } from './win-card.tsx';

/** The puzzle has been won or lost. */
export function PuzzleEnding({ session }: SessionProps): JSX.Element {
  const result = session.result.value;
  return result ? <WinCard session={session} result={result} /> : <RetryBar session={session} />;
}
