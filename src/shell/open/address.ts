// Starting where the page's address says: in a game, in a shared level, or on the home screen.
import { InputError } from '../../kernel/problems.ts';
import { MAX_SEED } from '../../kernel/random.ts';
import type { GameRequest } from '../../ui/game-view.ts';
import { editedGame } from '../browser-history.ts';
import { showError } from '../errors.ts';
import { launch } from '../launch.ts';
import { gameList } from '../game-list.ts';
import { screen, show } from '../screen.ts';
import { serverHas } from '../server-features.ts';
import { shellFor } from '../load-game.ts';

const PARAMETERS = ['game', 'seed', 'level', 'mode'];

/** Nothing if the parameter is absent. Throws an InputError unless it is a whole number in range. */
function numberIn(query: URLSearchParams, name: string, least: number): number | undefined {
  const text = query.get(name)?.trim();
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= MAX_SEED) return Number(text);
  throw new InputError(
    `In the address, ${name} must be a whole number from ${least} to ${MAX_SEED}, not "${text.slice(0, 40)}"`,
  );
}

/** An address that names no game or mode plays the levels that the server was given, if any. */
async function startGame(query: URLSearchParams): Promise<void> {
  const [game, mode] = ['game', 'mode'].map((name) => query.get(name)?.trim().toLowerCase());
  const seed = numberIn(query, 'seed', 0);
  const level = numberIn(query, 'level', 1);
  const request: GameRequest = { mode, seed, level };
  if (serverHas('live') && !game && !mode)
    await (await import('../live-reload.ts')).playServed(request);
  else await launch(await shellFor(game ?? gameList.gameEntries[0].id), request);
}

/** Starts what the address asks for, if anything, and takes that out of it, so that a reload offers Continue. */
async function openAddress(): Promise<void> {
  const address = new URL(location.href);
  const { searchParams: query, hash } = address;
  const served = serverHas('live') && !editedGame();
  if (hash.startsWith('#level=')) await (await import('./open.ts')).openLink(hash);
  else if (served || PARAMETERS.some((name) => query.has(name))) await startGame(query);
  else return reopenEditor();
  for (const name of PARAMETERS) query.delete(name);
  address.hash = '';
  history.replaceState(history.state, '', address);
}

/** Shows the editor that the page was reloaded in, if it was. */
async function reopenEditor(): Promise<void> {
  const editing = editedGame();
  if (editing) show({ name: 'editor', shell: await shellFor(editing) });
}

/** Opens the address now, and whenever a link is put in it. A wrong one is explained on the home screen. */
export function watchAddress(): Promise<unknown> {
  /** Opens the address as it stands. */
  const open = async (): Promise<void> => {
    await openAddress().catch(showError);
    if (screen.peek().name === 'blank') show({ name: 'home' });
  };
  window.addEventListener('hashchange', () => void open());
  return open();
}
