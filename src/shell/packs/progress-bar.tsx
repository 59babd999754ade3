// How much of a pack is solved, as words and as a bar.
import type { JSX } from 'preact';
import { Icon } from '../icon.tsx';
import { isAtPar, solvedCount, type LevelProgress } from './progress.ts';
import './progress-bar.css';

/** The bar is gold for the levels at par, and green for the others that are solved. */
export function ProgressBar({ levels }: { levels: readonly LevelProgress[] }): JSX.Element {
  const solved = solvedCount(levels);
  const atPar = levels.filter(isAtPar).length;
  const shares = { '--solved': solved / levels.length, '--par': atPar / levels.length };
  return (
    <div class="pack-progress" style={shares}>
      <span>
        <Icon name="tick" /> {solved} of {levels.length} solved
      </span>
      {levels.some(({ puzzle }) => puzzle?.par !== undefined) && (
        <span>
          <Icon name="star" /> {atPar} at par
        </span>
      )}
    </div>
  );
}
