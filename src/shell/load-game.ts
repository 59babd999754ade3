// Loading a game when it is chosen: its code, its levels, and the arcade that its screens talk to.
import { computed } from '@preact/signals';
import { complete } from '../kernel/job.ts';
import { InputError } from '../kernel/problems.ts';
import type { Recording } from '../kernel/recording.ts';
import { resumeRun } from '../kernel/save.ts';
import type { Arcade, GameView } from '../ui/game-view.ts';
import { attempt } from './attempt.ts';
import { launch, playBack, resume } from './launch.ts';
import { gameList } from './game-list.ts';
import { showPicker } from './packs/navigation.ts';
import { readSave, saves } from './saves/saves.ts';
import { dialog, screen, show, type OpenDialog, type LoadedGame } from './screen.ts';

const loadedGames = new Map<string, Promise<LoadedGame>>();

/** The shipped levels of the game `id`, by mode. Throws if they cannot be had. */
async function fetchLevels(id: string): Promise<Arcade['levels']> {
  const response = await fetch(`levels/${id}.json`);
  const body = (await response.json().catch(() => ({}))) as { error?: string };
  if (response.ok) return body as Arcade['levels'];
  throw new InputError(body.error ?? `levels/${id}.json could not be loaded (${response.status})`);
}

/** Opens the home screen, the editor, or one of the shell's dialogs. */
function open(loadedGame: LoadedGame, place: Parameters<Arcade['open']>[0]): void {
  if (place === 'home') show({ name: 'home' });
  else if (place === 'editor') show({ name: 'editor', ...loadedGame });
  else dialog.value = { name: place, loadedGame };
}

/** Joins a game's view and its shipped levels to what its screens may ask of the shell. */
function createLoadedGame(view: GameView, levels: Arcade['levels']): LoadedGame {
  const arcade: Arcade = {
    game: view.game,
    levels,
    saves: computed(() => saves.value.filter(({ game }) => game === view.game.id)),
    start: (request) => attempt(launch({ view, arcade }, request)),
    pick: (mode) => showPicker({ view, arcade }, { mode, levels: levels[mode] }),
    resume: ({ id }) => attempt(resume({ view, arcade }, id)),
    read: async ({ id }) => complete(resumeRun(view.game, await readSave(id))),
    open: (place) => open({ view, arcade }, place),
  };
  return { view, arcade };
}

/** Loads the game `id`. Throws an InputError if there is no such game. */
async function load(id: string): Promise<LoadedGame> {
  const gameEntry = gameList.gameEntries.find((entry) => entry.id === id);
  if (gameEntry)
    return createLoadedGame(...(await Promise.all([gameEntry.load(), fetchLevels(id)])));
  const known = gameList.gameEntries.map((entry) => entry.id).join(', ');
  throw new InputError(`There is no game "${id.slice(0, 40)}"; the games are ${known}`);
}

/** The game `id`, loaded once. A load that failed is tried again. */
export function loadGameAndView(id: string): Promise<LoadedGame> {
  const loadedGame = loadedGames.get(id) ?? load(id);
  loadedGames.set(id, loadedGame);
  loadedGame.catch(() => loadedGames.delete(id));
  return loadedGame;
}

/** Loads the game `id` and gives it to `use`. A failure is shown to the player. */
export function withLoadedGame(id: string, use: (loadedGame: LoadedGame) => unknown): void {
  attempt(loadGameAndView(id).then(use));
}

/** Leaving the recording comes back to the home screen or a game's menu, with any dialog that it was chosen `from`. */
export async function watch(recording: Recording, from?: OpenDialog): Promise<void> {
  const now = screen.peek();
  const back = now.name === 'home' || now.name === 'menu' ? now : undefined;
  await playBack(await loadGameAndView(recording.game), recording, { back, backDialog: from });
}
