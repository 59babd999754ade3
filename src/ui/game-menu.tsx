// A game's title screen.
import type { ComponentChildren, JSX } from 'preact';
import { Menu, type MenuEntry } from './menu.tsx';

export interface GameMenuProps {
  title: string;
  tagline?: string;
  /** The address of the game's poster. */
  poster?: string;
  entries: readonly MenuEntry[];
  /** What stands beneath the poster, such as a level picker. */
  children?: ComponentChildren;
}

/** The screen with a game's `title`, `tagline`, `poster`, menu `entries` and `children`. */
export function GameMenu({
  title,
  tagline,
  poster,
  entries,
  children,
}: GameMenuProps): JSX.Element {
  return (
    <main class="game-menu" data-menu>
      <header>
        <h1>{title}</h1>
        {tagline && <p class="tagline">{tagline}</p>}
      </header>
      <Menu entries={entries} />
      {(poster ?? children) && (
        <div class="game-menu-side">
          {poster && <img class="poster" src={poster} alt="" />}
          {children}
        </div>
      )}
    </main>
  );
}
