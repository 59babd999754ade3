// One level in the picker: its board in small, its name, and the best win against par.
import type { JSX, RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { levelName } from '../../formats/json-values.ts';
import { formatCount } from '../../kernel/limits.ts';
import type { GameView } from '../../ui/game-view.ts';
import { Icon } from '../icon.tsx';
import { isAtPar, type LevelProgress } from './progress.ts';

interface CardProps {
  level: LevelProgress;
  view: GameView;
  onPick(level: LevelProgress): void;
}

const ICONS = { locked: 'lock', open: undefined, solved: 'tick', par: 'star' } as const;

/** Whether an element has come near the screen. A pack of a thousand levels draws only those. */
function useSeen(ref: RefObject<Element | null>): boolean {
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setSeen(true);
    });
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, []);
  return seen;
}

/** The word that styles a card. */
function stateOf(level: LevelProgress): 'locked' | 'open' | 'solved' | 'par' {
  if (!level.best) return level.open ? 'open' : 'locked';
  return isAtPar(level) ? 'par' : 'solved';
}

/** All that the card shows, for a screen reader. */
function labelOf({ number, puzzle, best, open, begun }: LevelProgress, name: string): string {
  const solved = puzzle && best ? `solved in ${formatCount(best.turns, 'turn')}` : 'solved';
  const facts = [
    `${puzzle ? 'Puzzle' : 'Level'} ${number}${name && `: ${name}`}`,
    best && `${solved}${best.hinted ? ' with a hint' : ''}`,
    puzzle?.par !== undefined && `par ${puzzle.par}`,
    begun && 'in progress',
    !open && 'locked',
  ];
  return facts.filter(Boolean).join(', ');
}

/** A locked card still takes the focus, so that keys and gamepads can scroll through all of them. */
export function LevelCard({ level, view: { Thumbnail }, onPick }: CardProps): JSX.Element {
  const { number, file, open, puzzle, best, begun } = level;
  const icon = ICONS[stateOf(level)];
  const name = levelName(file, '');
  const ref = useRef<HTMLButtonElement>(null);
  const seen = useSeen(ref);
  return (
    <button
      type="button"
      ref={ref}
      class={`level-card ${stateOf(level)}`}
      data-level={number}
      aria-label={labelOf(level, name)}
      aria-disabled={!open}
      onClick={() => onPick(level)}
    >
      <span class="level-marks hstack">
        <b>{number}</b>
        {best?.hinted && <Icon name="bulb" />}
        {icon && <Icon name={icon} />}
      </span>
      {Thumbnail && (
        <span class="level-picture">{seen && <Thumbnail file={file} place={number} />}</span>
      )}
      {begun && <span class="level-begun">Continue</span>}
      <span class="level-name">{name || `Level ${number}`}</span>
      <span class="level-stats">
        {best && <b>{puzzle ? `Best ${best.turns}` : 'Solved'}</b>}
        {puzzle?.par !== undefined && <span>Par {puzzle.par}</span>}
      </span>
    </button>
  );
}
