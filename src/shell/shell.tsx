// Starting the shell: the page's root, its input devices, and what the address asks for.
import { effect } from '@preact/signals';
import { render } from 'preact';
import { finishSeek } from '../kernel/seek.ts';
import { stateOf, type State } from '../kernel/state.ts';
import { startAudio } from '../platform/audio/mixer.ts';
import { watchGamepads } from '../platform/input/gamepad.ts';
import { reducedMotion, settings } from '../platform/settings.ts';
import { App } from './app.tsx';
import { watchHistory } from './browser-history.ts';
import { followStorage } from './data/refresh.ts';
import { reportErrors } from './errors.ts';
import { listenToKeyboard } from './input/keyboard.ts';
import { routeGamepad } from './input/gamepads.ts';
import { gameList, type GameList } from './game-list.ts';
import { watchAddress } from './open/address.ts';
import { acceptFiles } from './open/drop.ts';
import { onFocusLoss } from './play/commands.ts';
import { currentSession } from './screen.ts';
import { serverHas } from './server-features.ts';
import { registerServiceWorker } from './offline.ts';

declare global {
  interface Window {
    /** For scripts: the state of the player's game, or null if there is none. */
    voltmaze: { state(): State | null };
  }
}

/** An undo that is still under way is finished first. */
function state(): State | null {
  const session = currentSession();
  if (session) finishSeek(session.run);
  return session ? stateOf(session.run) : null;
}

/** Gives the page the classes that the player's settings ask for. */
function applySettings(): void {
  const { classList } = document.documentElement;
  classList.toggle('high-contrast', settings.value.highContrast);
  classList.toggle('reduced-motion', reducedMotion.value);
}

/** Starts what needs a server, where there is one: the ranking, and the reloading of levels. */
function startServerFeatures(): void {
  if (serverHas('leaderboard'))
    reportErrors(import('./ranking/outbox.ts').then(({ startOutbox }) => startOutbox()));
  if (!serverHas('live') && !import.meta.env.DEV) return;
  reportErrors(import('./live-reload.ts').then(({ watchLevels }) => watchLevels()));
}

/** Listens to every input device, and starts audio on the first gesture. */
function listenToInput(): void {
  for (const gesture of ['keydown', 'pointerup'])
    window.addEventListener(gesture, startAudio, true);
  window.addEventListener('blur', onFocusLoss);
  document.addEventListener('visibilitychange', () => document.hidden && onFocusLoss());
  listenToKeyboard();
  watchGamepads(routeGamepad);
}

/** What the arcade and a pack's own page both start with. The shell knows the games only through this list. */
export function mountShell(games: GameList): void {
  Object.assign(gameList, games);
  window.voltmaze = { state };
  effect(applySettings);
  listenToInput();
  followStorage();
  render(<App />, document.getElementById('app')!);
}

/** Starts the arcade. Called once. */
export function startShell(games: GameList): void {
  mountShell(games);
  acceptFiles();
  startServerFeatures();
  void watchAddress().then(watchHistory).then(registerServiceWorker);
}
