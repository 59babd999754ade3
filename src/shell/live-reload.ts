// Reloading levels as they are saved: those that `voltmaze play` was given, or in development the shipped ones.
import { LIVE_ROUTE, type LevelUpdate } from '../formats/level-update.ts';
import { switchOff } from '../kernel/actions.ts';
import type { LevelFile } from '../kernel/game.ts';
import { dismiss, notify } from '../platform/notices.ts';
import type { GameRequest } from '../ui/game-view.ts';
import { reportErrors, showError } from './errors.ts';
import { launch, watchBot } from './launch.ts';
import { nameServedPack } from './packs/store.ts';
import { wantedOff } from './play/commands.ts';
import { ServedBot } from './play/served-bot.ts';
import type { Session } from './play/session.ts';
import { removeSaves } from './saves/saves.ts';
import { currentSession, overlayOpen, screen } from './screen.ts';
import { shellFor } from './load-game.ts';

type Campaign = NonNullable<LevelUpdate['campaign']> & Pick<LevelUpdate, 'player'>;

/** By source, its last good levels, and the notice of its mistakes while it has any. */
const known = new Map<string, { campaign?: Campaign; notice?: string }>();

/** Every version of the served levels that has been played. */
const played = new WeakSet<readonly LevelFile[]>();

let stream: EventSource | undefined;
let onFirstUpdate: (update: LevelUpdate) => void;
const firstUpdate = new Promise<LevelUpdate>((resolve) => (onFirstUpdate = resolve));

/** Compares as JSON, so the order of keys counts. */
function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The number of the first level that differs, which is the one that its author has just saved. */
function savedLevel(levels: readonly LevelFile[], before: readonly LevelFile[] = []): number {
  const index = levels.findIndex((level, at) => !same(level, before[at]));
  return index < 0 ? levels.length : index + 1;
}

/** The run goes by its mode's name only if it has that mode's shipped levels. */
async function play(campaign: Campaign, given: GameRequest): Promise<void> {
  const { game, mode, levels, pack, player } = campaign;
  const shell = await shellFor(game);
  played.add(levels);
  if (pack) nameServedPack(levels, pack);
  const shipped = same(levels, shell.levels[mode]);
  const request = { ...given, levels, mode: shipped ? mode : 'custom' };
  if (player) await watchBot(shell, request, (session) => new ServedBot(session, player.name));
  else await launch(shell, request);
}

/** For development: replaces a mode's shipped levels. Returns whether the player is in that mode. */
async function replaceShipped({ game, mode, levels }: Campaign): Promise<boolean> {
  const shell = await shellFor(game);
  Object.assign(shell.levels, { [mode]: levels });
  screen.value = { ...screen.peek() };
  const session = currentSession();
  return session?.shell === shell && session.driver === 'player' && session.run.plan.mode === mode;
}

/** Whether the page is in a game or the picker of the served levels, or has had none only because they had a mistake. */
function isWatching(before?: Campaign): boolean {
  const session = currentSession();
  const now = screen.peek();
  if (now.name === 'picker') return played.has(now.levels) || same(now.levels, before?.levels);
  if (!session) return now.name === 'blank' || (now.name === 'home' && !before);
  const { levels } = session.run.plan;
  const playing = session.driver === 'bot' || (session.driver === 'player' && !session.testing);
  return playing && (played.has(levels) || same(levels, before?.levels));
}

/** Returns a function that gives the next session the same overlay, pause and switches. */
function rememberOverlay(old: Session): (next: Session) => void {
  const open = overlayOpen.peek();
  const frozen = old.frozen.peek();
  const off = wantedOff(old.run);
  return (next) => {
    overlayOpen.value = open;
    next.frozen.value = frozen;
    if (off.length === 0 || next.run.game !== old.run.game) return;
    switchOff(next.run, off);
    next.changed('jump');
  };
}

/** Starts the level that has changed, or after a saved module the whole run, with the seed and the overlay as they were. */
async function reload(campaign: Campaign, before?: Campaign): Promise<void> {
  const old = currentSession();
  const restoreOverlay = old && rememberOverlay(old);
  const onlyPlayer = campaign.player && same(campaign.levels, before?.levels);
  const level = onlyPlayer ? old?.run.plan.start : savedLevel(campaign.levels, before?.levels);
  await play(campaign, { level, seed: old?.run.plan.seed });
  const next = currentSession();
  if (next?.run.plan.levels !== campaign.levels) return;
  restoreOverlay?.(next);
  // Or each try of a draft would leave a saved game behind.
  if (old?.run.plan.mode === 'custom') await removeSaves([old.saveId]);
}

/** Restarts a game of the levels that have changed, and leaves any other screen alone. */
async function applyChange(campaign: Campaign, before?: Campaign): Promise<void> {
  if (import.meta.env.DEV ? await replaceShipped(campaign) : isWatching(before)) {
    await reload(campaign, before);
  } else if (!import.meta.env.DEV) notify('The level has changed. Reload the page to play it.');
}

/** A mistake stays on the screen until the next update, over the last good levels. */
function receive(update: LevelUpdate): void {
  const { source, player, message } = update;
  const campaign = update.campaign && { ...update.campaign, player };
  const before = known.get(source);
  if (before?.notice) dismiss(before.notice);
  known.set(source, campaign ? { campaign } : { ...before, notice: showError(message) });
  onFirstUpdate(update);
  if (!campaign || same(campaign, before?.campaign)) return;
  if (message) notify(message.split('\n')[0]);
  if (before) reportErrors(applyChange(campaign, before.campaign));
}

/** A hidden tab hangs up, since a browser allows only a few connections to one server. */
function listen(hidden: boolean): void {
  stream?.close();
  stream = hidden ? undefined : new EventSource(LIVE_ROUTE);
  stream?.addEventListener('message', ({ data }) => receive(JSON.parse(data) as LevelUpdate));
}

/** Follows the server's levels from now on. A tab that was hidden catches up when it is shown. */
export function watchLevels(): void {
  document.addEventListener('visibilitychange', () => listen(document.hidden));
  listen(false);
}

/** Waits for the server's first update. Levels with a mistake start nothing. */
export async function playServed(request: GameRequest): Promise<void> {
  const { campaign } = known.get((await firstUpdate).source)!;
  if (campaign) await play(campaign, request);
}
