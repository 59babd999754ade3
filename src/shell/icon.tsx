// The shell's own small pictures.
import type { JSX } from 'preact';
import icons from '../../assets/shell/icons.json';
import { Sprite } from '../ui/sprite.tsx';

export type IconName = keyof typeof icons.sprites;

/** Pixel art from assets/shell/icons.json. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return <Sprite sheet={icons} name={name} />;
}
