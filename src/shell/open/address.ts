// Starting where the page's address says: in a game, in a shared level, or on the home screen.
import { InputError } from '../../kernel/problems.ts';
import { MAX_SEED } from '../../kernel/random.ts';
import type { Request } from '../../ui/game-view.ts';
import { showError } from '../attempt.ts';
import { launch } from '../launch.ts';
import { gameList } from '../game-list.ts';
import { screen, show } from '../screen.ts';
import { serverHas } from '../server-features.ts';
import { loadGameAndView } from '../load-game.ts';

const PARAMETERS = ['game', 'seed', 'level', 'mode'];

/** The whole number in the parameter `name` of `query`, from `least` up. Throws an InputError. */
function numberIn(query: URLSearchParams, name: string, least: number): number | undefined {
  const text = query.get(name)?.trim();
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= MAX_SEED) return Number(text);
  throw new InputError(
    `In the address, ${name} must be a whole number from ${least} to ${MAX_SEED}, not "${text.slice(0, 40)}"`,
  );
}

/** Starts the game that `query` asks for: if it names none, the levels that the server was given. */
async function startGame(query: URLSearchParams): Promise<void> {
  const [game, mode] = ['game', 'mode'].map((name) => query.get(name)?.trim().toLowerCase());
  const seed = numberIn(query, 'seed', 0);
  const level = numberIn(query, 'level', 1);
  const request: Request = { mode, seed, level };
  if (serverHas('live') && !game && !mode) await (await import('../live.ts')).playServed(request);
  else await launch(await loadGameAndView(game ?? gameList.gameEntries[0].id), request);
}

/** Starts what the address asks for, if anything, and takes that out of it, so that a reload offers Continue. */
async function openAddress(): Promise<void> {
  const address = new URL(location.href);
  const { searchParams: query, hash } = address;
  const served = serverHas('live') && !history.state;
  if (hash.startsWith('#level=')) await (await import('./open.ts')).openLink(hash);
  else if (served || PARAMETERS.some((name) => query.has(name))) await startGame(query);
  else return goBackIn();
  for (const name of PARAMETERS) query.delete(name);
  address.hash = '';
  history.replaceState(null, '', address);
}

/** Has a reload come back to the editor of the game `id`, until the function that this returns is called. */
export function returnOnReload(id: string): () => void {
  history.replaceState({ editing: id }, '');
  return () => history.replaceState(null, '');
}

/** Shows the editor that the page was reloaded in, if it was. */
async function goBackIn(): Promise<void> {
  const { editing } = (history.state ?? {}) as { editing?: string };
  if (editing) show({ name: 'editor', ...(await loadGameAndView(editing)) });
}

/** Shows the home screen, unless there is a screen already. */
function goHome(): void {
  if (screen.peek().name === 'blank') show({ name: 'home' });
}

/** Opens the address now, and whenever a link is put in it. A wrong one is explained on the home screen. */
export function followAddress(): Promise<unknown> {
  /** Opens the address as it stands. */
  const open = (): Promise<unknown> => openAddress().catch(showError).finally(goHome);
  window.addEventListener('hashchange', () => void open());
  return open();
}
