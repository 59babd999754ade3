// What keys and gamepads do to menus, on any screen.
import { openDialogs } from '../../ui/dialog.tsx';
import { frontMenu } from '../../ui/focus.ts';
import { leavePicker } from '../packs/navigation.ts';
import { togglePause } from '../play/commands.ts';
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

/** Presses what has the focus, or the menu's first button if the focus is elsewhere. */
export function choose(menu: HTMLElement): void {
  const focused = document.activeElement;
  const inside = focused instanceof HTMLElement && menu.contains(focused);
  (inside ? focused : menu.querySelector<HTMLElement>('.entry:enabled'))?.click();
}
