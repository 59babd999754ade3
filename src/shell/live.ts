// Reloading levels as they are saved: those that `voltmaze play` was given, or in development the shipped ones.
import { LIVE_ROUTE, type LevelUpdate } from '../formats/level-update.ts';
import { switchOff } from '../kernel/actions.ts';
import type { LevelFile } from '../kernel/game.ts';
import { dismiss, notify } from '../platform/notices.ts';
import type { Request } from '../ui/game-view.ts';
import { attempt, showError } from './attempt.ts';
import { launch } from './launch.ts';
import { nameServedPack } from './packs/store.ts';
import type { Session } from './play/session.ts';
import { removeSaves } from './saves/saves.ts';
import { currentSession, overlayOpen, screen } from './screen.ts';
import { loadGameAndView } from './load-game.ts';

type Campaign = NonNullable<LevelUpdate['campaign']>;

/** By source, its last good levels, and the notice of its mistakes while it has any. */
const known = new Map<string, { campaign?: Campaign; notice?: string }>();

/** Every version of the served levels that has been played. */
const played = new WeakSet<readonly LevelFile[]>();

let stream: EventSource | undefined;
let heard: (news: LevelUpdate) => void;
const firstNews = new Promise<LevelUpdate>((resolve) => (heard = resolve));

/** Whether `a` and `b` are the same JSON. */
function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The number of the level to show now that `before` has become `levels`: the first that is new. */
function savedLevel(levels: readonly LevelFile[], before: readonly LevelFile[] = []): number {
  const index = levels.findIndex((level, at) => !same(level, before[at]));
  return index < 0 ? levels.length : index + 1;
}

/** Plays `campaign` as `request` says. It goes by its mode's name only if it has that mode's levels. */
async function play({ game, mode, levels, pack }: Campaign, request: Request): Promise<void> {
  const loadedGame = await loadGameAndView(game);
  played.add(levels);
  if (pack) nameServedPack(levels, pack);
  const shipped = same(levels, loadedGame.arcade.levels[mode]);
  await launch(loadedGame, { ...request, levels, mode: shipped ? mode : 'custom' });
}

/** Puts `campaign` in the place of its mode's levels. Returns whether the player is in that mode. */
async function ship({ game, mode, levels }: Campaign): Promise<boolean> {
  const { arcade } = await loadGameAndView(game);
  Object.assign(arcade.levels, { [mode]: levels });
  screen.value = { ...screen.peek() };
  const session = currentSession();
  return (
    session?.arcade === arcade && session.driver === 'player' && session.run.plan.mode === mode
  );
}

/** Whether the page is in a game or the picker of the served levels, or has had none only because they had a mistake. */
function isWatching(before?: Campaign): boolean {
  const session = currentSession();
  const now = screen.peek();
  if (now.name === 'picker') return played.has(now.levels) || same(now.levels, before?.levels);
  if (!session) return now.name === 'blank' || (now.name === 'home' && !before);
  const { levels } = session.run.plan;
  const playing = session.driver === 'player' && !session.testing;
  return playing && (played.has(levels) || same(levels, before?.levels));
}

/** Notes how the overlay stands in the `old` game. Returns a function that makes it so in the next. */
function rememberOverlay(old: Session): (next: Session) => void {
  const open = overlayOpen.peek();
  const frozen = old.frozen.peek();
  const off = old.run.queuedOff ?? old.run.off;
  return (next) => {
    overlayOpen.value = open;
    next.frozen.value = frozen;
    if (off.length === 0 || next.run.game !== old.run.game) return;
    switchOff(next.run, off);
    next.changed('jump');
  };
}

/** Shows the level by which `campaign` differs from the one `before`, with the seed and the overlay kept. */
async function reload(campaign: Campaign, before?: Campaign): Promise<void> {
  const old = currentSession();
  const restoreOverlay = old && rememberOverlay(old);
  const level = savedLevel(campaign.levels, before?.levels);
  await play(campaign, { level, seed: old?.run.plan.seed });
  const next = currentSession();
  if (next?.run.plan.levels !== campaign.levels) return;
  restoreOverlay?.(next);
  // Or each try of a draft would leave a saved game behind.
  if (old?.run.plan.mode === 'custom') await removeSaves([old.saveId]);
}

/** Restarts a game of the levels that have changed, and leaves any other screen alone. */
async function takeChange(campaign: Campaign, before?: Campaign): Promise<void> {
  if (import.meta.env.DEV ? await ship(campaign) : isWatching(before)) {
    await reload(campaign, before);
  } else if (!import.meta.env.DEV) notify('The level has changed. Reload the page to play it.');
}

/** Takes in `news`: shows its message, and its levels if they have changed. */
function receive(news: LevelUpdate): void {
  const { source, campaign, message } = news;
  const before = known.get(source);
  if (before?.notice) dismiss(before.notice);
  known.set(source, campaign ? { campaign } : { ...before, notice: showError(message) });
  heard(news);
  if (!campaign || same(campaign, before?.campaign)) return;
  if (message) notify(message.split('\n')[0]);
  if (before) attempt(takeChange(campaign, before.campaign));
}

/** Listens to the server, or with `resting` stops: a browser allows only a few connections to it. */
function listen(resting: boolean): void {
  stream?.close();
  stream = resting ? undefined : new EventSource(LIVE_ROUTE);
  stream?.addEventListener('message', ({ data }) => receive(JSON.parse(data) as LevelUpdate));
}

/** Follows the server's levels from now on. A tab that was hidden catches up when it is shown. */
export function followLevels(): void {
  document.addEventListener('visibilitychange', () => listen(document.hidden));
  listen(false);
}

/** Plays the server's levels as `request` says, once they have come, unless they have a mistake. */
export async function playServed(request: Request): Promise<void> {
  const { campaign } = known.get((await firstNews).source)!;
  if (campaign) await play(campaign, request);
}
