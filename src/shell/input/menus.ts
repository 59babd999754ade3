// What keys and gamepads do to menus, on any screen.
import { isOver } from '../../kernel/run.ts';
import { openDialogs } from '../../ui/dialog.tsx';
import { frontMenu } from '../../ui/focus.ts';
import { leavePicker } from '../packs/navigation.ts';
import { togglePause } from '../play/commands.ts';
import type { Session } from '../play/session.ts';
import { cancelWork, progress } from '../progress.ts';
import { screen, show } from '../screen.ts';

/** Goes one step back: out of a dialog, into or out of the pause menu, or out of a picker or a game's menu. */
export function goBack(): void {
  const now = screen.peek();
  if (progress.peek() !== undefined) cancelWork();
  else if (openDialogs.peek() > 0) frontMenu()?.dispatchEvent(new Event('cancel'));
  else if (now.name === 'play') togglePause(now.session);
  else if (now.name === 'picker') leavePicker();
  else if (now.name === 'menu') show({ name: 'home' });
}

/** For the browser's Back: as `goBack`, but it leaves a game or the editor too. A run that would be lost is paused first. */
export function leaveScreen(): void {
  const now = screen.peek();
  if (progress.peek() !== undefined || openDialogs.peek() > 0) goBack();
  else if (now.name === 'editor') show({ name: 'menu', shell: now.shell });
  else if (now.name !== 'play' || pausesFirst(now.session)) goBack();
  else now.session.quit();
}

/** Whether leaving would discard a run that is under way, with no pause menu up to say so. */
function pausesFirst({ view, driver, testing, run, menuOpen }: Session): boolean {
  const isUnsaved = !view.turnBased && driver === 'player' && !testing && !isOver(run);
  return isUnsaved && !menuOpen.peek();
}

/** Presses what has the focus, or the menu's first button if the focus is elsewhere. */
export function choose(menu: HTMLElement): void {
  const focused = document.activeElement;
  const inside = focused instanceof HTMLElement && menu.contains(focused);
  (inside ? focused : menu.querySelector<HTMLElement>('.entry:enabled'))?.click();
}
