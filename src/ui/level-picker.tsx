// A row of numbered buttons, one for each level.
import type { JSX } from 'preact';
import type { LevelFile } from '../kernel/game.ts';

interface LevelPickerProps {
  levels: readonly LevelFile[];
  /** The last level that may be chosen; by default all may. */
  reached?: number;
  /** What a screen reader calls each one (Level). */
  noun?: string;
  onPick(level: number): void;
}

/** Levels count from 1, and each button's tooltip is the level's name. */
export function LevelPicker(props: LevelPickerProps): JSX.Element {
  const { levels, reached = Infinity, noun = 'Level', onPick } = props;
  return (
    <div class="level-picker" role="group" aria-label={`Start at a ${noun.toLowerCase()}`}>
      {levels.map(({ name }, index) => (
        <button
          type="button"
          key={index}
          aria-label={`${noun} ${index + 1}`}
          title={typeof name === 'string' ? name : undefined}
          disabled={index >= reached}
          onClick={() => onPick(index + 1)}
        >
          {index + 1}
        </button>
      ))}
    </div>
  );
}
