// The home screen: the flagship's main modes, the first one key away, and a poster for each game.
import type { JSX } from 'preact';
import { keysFor } from '../../platform/input/bindings.ts';
import { reducedMotion } from '../../platform/settings.ts';
import type { GameEntry } from '../../ui/game-view.ts';
import { KeyCap } from '../../ui/key-cap.tsx';
import { Menu } from '../../ui/menu.tsx';
import { BackupReminder } from '../data/backup-reminder.tsx';
import { gameList } from '../game-list.ts';
import { useAsync } from '../hooks.ts';
import type { ShellProps } from '../screen.ts';
import { shellFor, withShell } from '../load-game.ts';
import { Demo } from './demo.tsx';
import { openMenu, placeEntries } from './entries.ts';
import { ModeCards } from './mode-cards.tsx';
import './home.css';

/** The first key of each control that steers or has a touch button. */
function KeyGuide({ shell: { view } }: ShellProps): JSX.Element {
  const { controls } = view;
  const actions = controls.filter(({ touch }) => touch).map((it) => [it.label, [it]] as const);
  const groups = [['Move', controls.filter(({ heading }) => heading)] as const, ...actions];
  return (
    <p class="key-guide">
      {groups.map(([label, members]) => (
        <span key={label}>
          {members.map((control) => (
            <KeyCap key={control.id} code={keysFor(view, control.id)[0] ?? ''} />
          ))}
          {label}
        </span>
      ))}
    </p>
  );
}

interface PosterProps extends Pick<GameEntry, 'title' | 'tagline'> {
  /** The address of an SVG that animates itself. */
  poster?: string;
  /** The id of the game whose menu it opens. */
  id?: string;
  /** What a screen reader calls it, if not its words. */
  name?: string;
  action(): void;
}

/** A small screen leaves the tagline out. */
function PosterButton({ id, name, title, tagline, poster, action }: PosterProps): JSX.Element {
  return (
    <button type="button" class="poster-button" data-game={id} aria-label={name} onClick={action}>
      <img class="poster" src={poster} alt="" />
      <strong>{title}</strong>
      <small>{tagline}</small>
    </button>
  );
}

/** The flagship's own menu, the other games, and the flagship's editor. */
function GameList(): JSX.Element {
  const [flagship, ...others] = gameList.gameEntries;
  return (
    <nav class="game-list" aria-label="Games">
      <PosterButton
        {...flagship}
        title="More modes"
        tagline={flagship.moreModes ?? ''}
        name={`${flagship.title}: more modes`}
        action={() => openMenu(flagship)}
      />
      {others.map((gameEntry) => (
        <PosterButton key={gameEntry.id} {...gameEntry} action={() => openMenu(gameEntry)} />
      ))}
      <PosterButton
        title="Level editor"
        name="Level editor"
        tagline="Draw a level, and share it."
        poster={flagship.editorPoster}
        action={() => withShell(flagship.id, (shell) => shell.open('editor'))}
      />
    </nav>
  );
}

/** The home screen. It is usable before the flagship's code has loaded. */
export function Home(): JSX.Element {
  const [flagship] = gameList.gameEntries;
  const shell = useAsync(() => shellFor(flagship.id));
  return (
    <main class="home" data-menu>
      <div class="home-top">
        <header>
          <h1 aria-label="Voltmaze">
            Volt<span>maze</span>
          </h1>
          <p class="tagline">{flagship.tagline}</p>
        </header>
        <ModeCards flagship={flagship} shell={shell} />
        {shell && (
          <div class="home-show">
            {reducedMotion.value ? (
              <img class="poster" src={flagship.poster} alt="" />
            ) : (
              <Demo shell={shell} />
            )}
            <KeyGuide shell={shell} />
          </div>
        )}
      </div>
      <GameList />
      <Menu row focus={false} entries={placeEntries(flagship)} />
      <BackupReminder />
    </main>
  );
}
