// What the page shows: one screen, and perhaps a dialog over it.
import { signal } from '@preact/signals';
import type { Plan } from '../kernel/run.ts';
import type { GameRequest, SavedGame, Shell } from '../ui/game-view.ts';
import type { Session } from './play/session.ts';

/** The props of a screen or a dialog that belongs to one game. */
export interface ShellProps {
  shell: Shell;
}

/** The picker of some levels. It suggests the first that is unsolved, from the number `from` on. */
export interface PickerScreen extends ShellProps, Pick<Plan, 'mode' | 'levels'> {
  name: 'picker';
  from?: number;
}

export type Screen =
  | { name: 'blank' | 'home' }
  | { name: 'menu'; shell: Shell }
  | { name: 'editor'; shell: Shell; draft?: string }
  | PickerScreen
  | { name: 'play'; session: Session };

export type DialogName =
  | 'ranking'
  | 'settings'
  | 'help'
  | 'saves'
  | 'packs'
  | 'saved-run'
  | 'daily';

/** Which of a game's rankings is on show. */
export interface RankingTab {
  mode: string;
  source: 'server' | 'device';
}

/** One of the shell's dialogs, and the game that it is about. */
export interface OpenDialog {
  name: DialogName;
  shell: Shell;
  tab?: RankingTab;
  /** The saved run that is offered in place of a new game. */
  offer?: { save: SavedGame; request: GameRequest };
}

export const screen = signal<Screen>({ name: 'blank' });

export const dialog = signal<OpenDialog>();

/** Whether the debug overlay stands beside the board. */
export const overlayOpen = signal(false);

/** The run on the screen, if there is one. The demonstration behind the home screen is none. */
export function currentSession(): Session | undefined {
  const now = screen.peek();
  return now.name === 'play' ? now.session : undefined;
}

/** Ends any run on the screen before. `over` is a dialog to open at once. */
export function show(next: Screen, over?: OpenDialog): void {
  currentSession()?.end();
  dialog.value = over;
  if (next.name !== 'play') overlayOpen.value = false;
  screen.value = next;
}
