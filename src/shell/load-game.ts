// Loading a game when it is chosen: its code, its levels, and the `Shell` that its screens talk to.
import { computed } from '@preact/signals';
import { complete } from '../kernel/job.ts';
import { InputError } from '../kernel/problems.ts';
import type { Recording } from '../kernel/recording.ts';
import type { GameView, MenuTarget, Shell } from '../ui/game-view.ts';
import { reportErrors } from './errors.ts';
import { choose, launch, playBack, resume } from './launch.ts';
import { gameList } from './game-list.ts';
import { showPicker } from './packs/navigation.ts';
import { reopen } from './saves/reopen.ts';
import { readSave, saves } from './saves/saves.ts';
import { dialog, screen, show, type OpenDialog } from './screen.ts';

const shells = new Map<string, Promise<Shell>>();

/** Asked of the host each time that the page loads, so that an edited level needs no new build. */
async function fetchLevels(id: string): Promise<Shell['levels']> {
  if (gameList.ownPage) return {};
  const response = await fetch(`levels/${id}.json`);
  const body = (await response.json().catch(() => ({}))) as { error?: string };
  if (response.ok) return body as Shell['levels'];
  throw new InputError(body.error ?? `levels/${id}.json could not be loaded (${response.status})`);
}

/** Opens the home screen, the editor, or one of the shell's dialogs. */
function open(shell: Shell, target: MenuTarget, mode?: string): void {
  if (target === 'home') show({ name: 'home' });
  else if (target === 'editor') show({ name: 'editor', shell });
  else dialog.value = { name: target, shell, tab: mode ? { mode, source: 'server' } : undefined };
}

/** Joins a game's view and its shipped levels to what its screens may ask for. */
function createShell(view: GameView, levels: Shell['levels']): Shell {
  const shell: Shell = {
    game: view.game,
    view,
    levels,
    saves: computed(() => saves.value.filter(({ game }) => game === view.game.id)),
    start: (request) => reportErrors(launch(shell, request)),
    choose: (request) => reportErrors(choose(shell, request)),
    pick: (mode) => showPicker(shell, { mode, levels: levels[mode] }),
    resume: ({ id }) => reportErrors(resume(shell, id)),
    read: async ({ id }) => complete(reopen(view.game, await readSave(id))),
    open: (target, mode) => open(shell, target, mode),
  };
  return shell;
}

/** Throws an InputError that lists the games, if there is no such one. */
async function load(id: string): Promise<Shell> {
  const gameEntry = gameList.gameEntries.find((entry) => entry.id === id);
  if (gameEntry) return createShell(...(await Promise.all([gameEntry.load(), fetchLevels(id)])));
  const known = gameList.gameEntries.map((entry) => entry.id).join(', ');
  throw new InputError(`There is no game "${id.slice(0, 40)}"; the games are ${known}`);
}

/** Each game is loaded once, but a load that failed is tried again. */
export function shellFor(id: string): Promise<Shell> {
  const shell = shells.get(id) ?? load(id);
  shells.set(id, shell);
  shell.catch(() => shells.delete(id));
  return shell;
}

/** For a button's action: a failure to load, or in `use`, is shown to the player. */
export function withShell(id: string, use: (shell: Shell) => unknown): void {
  reportErrors(shellFor(id).then(use));
}

/** Leaving the recording comes back to the home screen or a game's menu, with any dialog that it was chosen `from`. */
export async function watchRecording(recording: Recording, from?: OpenDialog): Promise<void> {
  const now = screen.peek();
  const back = now.name === 'home' || now.name === 'menu' ? now : undefined;
  await playBack(await shellFor(recording.game), recording, { back, backDialog: from });
}
