// A game's title screen, and the entries that all have in common.
import type { ComponentChildren, JSX } from 'preact';
import type { Shell, MenuTarget } from './game-view.ts';
import { Menu, type MenuEntry } from './menu.tsx';

interface GameMenuProps {
  title: string;
  tagline?: string;
  /** The address of the game's poster. */
  poster?: string;
  entries: readonly MenuEntry[];
  /** What stands beneath the poster, such as a level picker. */
  children?: ComponentChildren;
}

/** The shell's screens and dialogs that a menu leads to, in order, each with its label. */
type Targets = Partial<Record<MenuTarget, string>>;

const USUAL_TARGETS: Targets = {
  ranking: 'Ranking',
  editor: 'Level editor',
  help: 'Help',
  settings: 'Settings',
  home: 'Home',
};

/** For `SideButtons`, beside a menu that has no room for these. */
export const SIDE_TARGETS: Targets = { help: 'Help', settings: 'Settings', editor: 'Editor' };

/** An entry that opens each. */
export function shellEntries(shell: Shell, targets: Targets): MenuEntry[] {
  return Object.entries(targets).map(([target, label]) => ({
    label,
    action: () => shell.open(target as MenuTarget),
  }));
}

/** A whole menu: Continue if there is a save, the game's own entries, and then the shell's. */
export function menuEntries(shell: Shell, own: MenuEntry[], targets = USUAL_TARGETS): MenuEntry[] {
  const resume = shell.saves.value
    .slice(0, 1)
    .map((save) => ({ label: 'Continue', hint: save.summary, action: () => shell.resume(save) }));
  return [...resume, ...own, ...shellEntries(shell, targets)];
}

/** A row of small buttons, which make no sound and show no hints. */
export function SideButtons({ entries }: { entries: readonly MenuEntry[] }): JSX.Element {
  return (
    <div class="side-buttons">
      {entries.map(({ label, disabled, action }) => (
        <button type="button" key={label} disabled={disabled} onClick={action}>
          {label}
        </button>
      ))}
    </div>
  );
}

/** The first entry takes the focus. With no poster and no children, the menu stands alone. */
export function GameMenu(props: GameMenuProps): JSX.Element {
  const { title, tagline, poster, entries, children } = props;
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
