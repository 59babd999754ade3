// The duel's art in the page: icons, figures with their faces, and the medal of a rank.
import type { JSX } from 'preact';
import { Sprite, type SpriteProps } from '../../../../ui/sprite.tsx';
import { RANKS, type Rank } from '../../rules/ranks.ts';
import { sheet, type Mood } from '../art.ts';

/** For each rank in order, what turns the gold medal into its own. */
const FINISHES = [
  'hue-rotate(-25deg) brightness(0.8)',
  'grayscale(1) brightness(1.1)',
  'none',
  'hue-rotate(120deg) saturate(0.4) brightness(1.15)',
  'hue-rotate(150deg)',
  'hue-rotate(215deg)',
  'hue-rotate(300deg) saturate(1.6)',
  'invert(1)',
];

/** The sprite `name`. */
export function Icon(props: Omit<SpriteProps, 'sheet'>): JSX.Element {
  return <Sprite sheet={sheet} {...props} />;
}

/** The figure `name` with the face of `mood`, or with a `photo` for its head. It fills its parent's width. */
export function Figure(props: { name: string; mood?: Mood; photo?: string }): JSX.Element {
  const { name, mood = 'calm', photo } = props;
  return (
    <span class="duel-figure">
      <Icon name={photo ? 'hero-body' : name} />
      {photo ? <img src={photo} alt="Your photo" /> : <Icon name={mood} />}
    </span>
  );
}

/** The medal of `rank`, at `scale`. */
export function Medal({ rank, scale }: { rank: Rank; scale: number }): JSX.Element {
  return (
    <span class="duel-medal" style={{ filter: FINISHES[RANKS.indexOf(rank)] }}>
      <Icon name="medal" scale={scale} />
    </span>
  );
}
