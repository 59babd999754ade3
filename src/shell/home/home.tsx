// The home screen: the flagship one key away, and a poster for each game.
import type { JSX } from 'preact';
import { keysFor } from '../../platform/input/bindings.ts';
import { reducedMotion } from '../../platform/settings.ts';
import type { GameEntry } from '../../ui/game-view.ts';
import { KeyCap } from '../../ui/key-cap.tsx';
import { LevelPicker } from '../../ui/level-picker.tsx';
import { Menu } from '../../ui/menu.tsx';
import { BackupReminder } from '../data/backup-reminder.tsx';
import { gameList } from '../game-list.ts';
import { useAsync } from '../hooks.ts';
import type { ShellProps } from '../screen.ts';
import { shellFor } from '../load-game.ts';
import { Demo } from './demo.tsx';
import { mainEntries, openMenu, placeEntries, shortcutEntries } from './entries.ts';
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

/** Its poster is an SVG that animates itself. */
function GameButton({ gameEntry }: { gameEntry: GameEntry }): JSX.Element {
  const { id, title, tagline, poster } = gameEntry;
  return (
    <button type="button" class="poster-button" data-game={id} onClick={() => openMenu(gameEntry)}>
      <img class="poster" src={poster} alt="" />
      <strong>{title}</strong>
      <small>{tagline}</small>
    </button>
  );
}

/** The home screen. It is usable before the flagship's code has loaded. */
export function Home(): JSX.Element {
  const [flagship] = gameList.gameEntries;
  const shell = useAsync(() => shellFor(flagship.id));
  return (
    <main class="home" data-menu>
      <div class="home-top hstack">
        {shell && !reducedMotion.value && <Demo shell={shell} />}
        <div class="home-main">
          <h1 aria-label="Voltmaze">
            Volt<span>maze</span>
          </h1>
          <p class="tagline">{flagship.tagline}</p>
          <Menu entries={mainEntries(flagship)} />
          <Menu row focus={false} entries={shortcutEntries(flagship)} />
          <div class="home-extras">
            {shell && (
              <LevelPicker
                levels={shell.levels[shell.game.modes[0].id]}
                onPick={(level) => shell.start({ level })}
              />
            )}
            {shell && <KeyGuide shell={shell} />}
          </div>
        </div>
      </div>
      <nav class="game-list" aria-label="Games">
        {gameList.gameEntries.map((gameEntry) => (
          <GameButton key={gameEntry.id} gameEntry={gameEntry} />
        ))}
      </nav>
      <Menu row focus={false} entries={placeEntries(flagship)} />
      <BackupReminder />
    </main>
  );
}
