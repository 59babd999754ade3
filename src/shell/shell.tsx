// Starting the shell: the page's root, its input devices, and what the address asks for.
import { effect } from '@preact/signals';
import { arrive } from '../kernel/seek.ts';
import { stateOf, type State } from '../kernel/state.ts';
import { startAudio } from '../platform/audio/mixer.ts';
import { reducedMotion, settings } from '../platform/settings.ts';
import { renderApp } from '../ui/redraw.ts';
import { App } from './app.tsx';
import { attempt } from './attempt.ts';
import { pauseWhenAway } from './input/away.ts';
import { listenToKeys } from './input/keys.ts';
import { listenToPads } from './input/pads.ts';
import { gameList, type GameList } from './game-list.ts';
import { followAddress } from './open/address.ts';
import { acceptFiles } from './open/drop.ts';
import { startRanking } from './ranking/start.ts';
import { refreshSaves } from './saves/saves.ts';
import { currentSession } from './screen.ts';
import { serverHas } from './server-features.ts';
import { keepForOffline } from './updates.ts';

declare global {
  interface Window {
    /** For scripts: the state of the player's game, or null if there is none. */
    voltmaze: { state(): State | null };
  }
}

/** The state of the player's game; null if there is none. */
function state(): State | null {
  const session = currentSession();
  if (session) arrive(session.run);
  return session ? stateOf(session.run) : null;
}

/** Gives the page the classes that the player's settings ask for. */
function followSettings(): void {
  const { classList } = document.documentElement;
  classList.toggle('high-contrast', settings.value.highContrast);
  classList.toggle('calm', reducedMotion.value);
}

/** Starts what needs a server, where there is one: the ranking, and the reloading of levels. */
function followServer(): void {
  attempt(startRanking());
  if (!serverHas('live') && !import.meta.env.DEV) return;
  attempt(import('./live.ts').then(({ followLevels }) => followLevels()));
}

/** Listens to every input device, and starts audio on the first gesture. */
function listenToInput(): void {
  for (const gesture of ['keydown', 'pointerup'])
    window.addEventListener(gesture, startAudio, true);
  pauseWhenAway();
  listenToKeys();
  listenToPads();
}

/** Starts the arcade, with `games`. */
export function startShell(games: GameList): void {
  Object.assign(gameList, games);
  window.voltmaze = { state };
  effect(followSettings);
  listenToInput();
  // A tab that comes back may find new saves.
  document.addEventListener('visibilitychange', () => document.hidden || void refreshSaves());
  acceptFiles();
  void refreshSaves();
  followServer();
  void followAddress().then(keepForOffline);
  renderApp(<App />, document.getElementById('app')!);
}
