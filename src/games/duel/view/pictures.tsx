// The duel's art in the page: icons, figures with their faces, and the medal of a rank.
import type { JSX } from 'preact';
import { blend } from '../../../platform/graphics/colour.ts';
import { recoloured } from '../../../platform/graphics/sheet.ts';
import { Sprite, type SpriteProps } from '../../../ui/sprite.tsx';
import { RANKS, type Rank } from '../rules/ranks.ts';
import { SHEET, type Mood } from './scene/art.ts';

/** The metal of each rank's medal, in order. */
const METALS = [
  '#d08a4e',
  '#c9d2e0',
  '#f7cb3c',
  '#b4f0dc',
  '#7cc8ff',
  '#c79bff',
  '#ff6a5e',
  '#ffffff',
];

/** A sprite of the duel's sheet. */
export function Icon(props: Omit<SpriteProps, 'sheet'>): JSX.Element {
  return <Sprite sheet={SHEET} {...props} />;
}

/** A photo takes the place of the head. It fills its parent's width. */
export function Figure(props: { name: string; mood?: Mood; photo?: string }): JSX.Element {
  const { name, mood = 'calm', photo } = props;
  return (
    <span class="duel-figure">
      <Icon name={photo ? 'hero-body' : name} />
      {photo ? <img src={photo} alt="Your photo" /> : <Icon name={mood} />}
    </span>
  );
}

/** One sprite, recoloured in the rank's metal. */
export function Medal({ rank, scale }: { rank: Rank; scale: number }): JSX.Element {
  const metal = METALS[RANKS.indexOf(rank)];
  const sheet = recoloured(SHEET, { F: metal, u: blend(metal, '#140f22', 0.4) });
  return <Sprite sheet={sheet} name="medal" scale={scale} />;
}
