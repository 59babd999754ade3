// Starting the shell: the page's root, its input devices, and what the address asks for.
import { effect } from '@preact/signals';
import { stateOf, type State } from '../kernel/state.ts';
import { startAudio } from '../platform/audio/mixer.ts';
import { calm, settings } from '../platform/settings.ts';
import { renderApp } from '../ui/redraw.ts';
import { App } from './app.tsx';
import { attempt } from './attempt.ts';
import { listenToKeys } from './input/keys.ts';
import { listenToPads } from './input/pads.ts';
import { library, type Library } from './library.ts';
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
  return session ? stateOf(session.run) : null;
}

/** Pauses a game that runs by itself when its tab is hidden. A tab that comes back may find new saves. */
function followVisibility(): void {
  const session = currentSession();
  if (!document.hidden) void refreshSaves();
  else if (session && !session.view.turnBased && session.run.world.status === 'playing') {
    session.pause();
  }
}

/** Gives the page the classes that the player's settings ask for. */
function followSettings(): void {
  const { classList } = document.documentElement;
  classList.toggle('high-contrast', settings.value.highContrast);
  classList.toggle('calm', calm.value);
}

/** Starts what needs a server, where there is one: the ranking, and the reloading of levels. */
function followServer(): void {
  attempt(startRanking());
  if (!serverHas('live') && !import.meta.env.DEV) return;
  attempt(import('./live.ts').then(({ followLevels }) => followLevels()));
}

/** Starts the arcade, with `games`. */
export function startShell(games: Library): void {
  Object.assign(library, games);
  window.voltmaze = { state };
  effect(followSettings);
  for (const gesture of ['keydown', 'pointerup'])
    window.addEventListener(gesture, startAudio, true);
  document.addEventListener('visibilitychange', followVisibility);
  listenToKeys();
  listenToPads();
  acceptFiles();
  void refreshSaves();
  followServer();
  void followAddress().then(keepForOffline);
  renderApp(<App />, document.getElementById('app')!);
}
