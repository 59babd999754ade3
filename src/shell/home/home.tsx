// The home screen: the flagship one key away, and a row of cabinets for all the games.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { keysFor } from '../../platform/input/bindings.ts';
import { calm } from '../../platform/settings.ts';
import type { Cabinet } from '../../ui/game-view.ts';
import { KeyCap } from '../../ui/key-cap.tsx';
import { LevelPicker } from '../../ui/level-picker.tsx';
import { Menu } from '../../ui/menu.tsx';
import { library } from '../library.ts';
import type { Venue } from '../screen.ts';
import { withVenue } from '../venues.ts';
import { Demo } from './demo.tsx';
import { mainEntries, openMenu, placeEntries, shortcutEntries } from './entries.ts';
import './home.css';

/** The first keys of the main controls of `view`: those that steer, and those that have touch buttons. */
// oxlint-disable-next-line max-lines-per-function -- one line's markup
function KeyGuide({ view }: Venue): JSX.Element {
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

/** The level picker and the keys of the flagship in `venue`. */
function FlagshipExtras(venue: Venue): JSX.Element {
  const { levels, game } = venue.arcade;
  /** Starts at `level`. */
  const pick = (level: number): void => venue.arcade.start({ level });
  return (
    <>
      <LevelPicker levels={levels[game.modes[0].id]} onPick={pick} />
      <KeyGuide {...venue} />
    </>
  );
}

/** The button for `cabinet`, with its moving poster. */
function CabinetButton({ cabinet }: { cabinet: Cabinet }): JSX.Element {
  const { id, title, tagline, poster } = cabinet;
  return (
    <button type="button" class="poster-button" data-game={id} onClick={() => openMenu(cabinet)}>
      <img class="poster" src={poster} alt="" />
      <strong>{title}</strong>
      <small>{tagline}</small>
    </button>
  );
}

/** The home screen. It is usable before the flagship's code has loaded. */
// oxlint-disable-next-line max-lines-per-function -- one screen's markup
export function Home(): JSX.Element {
  const [flagship] = library.cabinets;
  const [venue, setVenue] = useState<Venue>();
  useEffect(() => withVenue(flagship.id, setVenue), []);
  return (
    <main class="home" data-menu>
      <div class="marquee">
        {venue && !calm.value && <Demo venue={venue} />}
        <div class="lead">
          <h1 aria-label="Voltmaze">
            Volt<span>maze</span>
          </h1>
          <p class="tagline">{flagship.tagline}</p>
          <Menu entries={mainEntries(flagship)} />
          <Menu row focus={false} entries={shortcutEntries(flagship)} />
          <div class="extras">{venue && <FlagshipExtras {...venue} />}</div>
        </div>
      </div>
      <nav class="cabinets" aria-label="Games">
        {library.cabinets.map((cabinet) => (
          <CabinetButton key={cabinet.id} cabinet={cabinet} />
        ))}
      </nav>
      <Menu row focus={false} entries={placeEntries(flagship)} />
    </main>
  );
}
