// What the ranking dialog lists for one mode: the server's best if it answers, else the device's.
import { openDays } from '../../formats/leaderboard.ts';
import type { Shell } from '../../ui/game-view.ts';
import type { RankingTab } from '../screen.ts';
import { getRanking, hasLeaderboard } from './api.ts';
import { rankingKeyOf, scoresIn, type Score } from './device.ts';
import { deviceRow, serverRow, type Row } from './rows.ts';

export type Source = RankingTab['source'];

export interface Listing {
  source: Source;
  /** Where the rows came from, in a sentence. */
  caption: string;
  rows: Row[];
  /** The device's scores from other days, levels or rules. */
  earlier: Row[];
  /** How many runs on the device could still be sent. */
  unsent: number;
}

const MOST_LISTED = 50;

/** The `note` says why this one is shown. */
async function deviceListing({ game, levels }: Shell, mode: string, note = ''): Promise<Listing> {
  const open = openDays().map((seed) => rankingKeyOf(game, { mode, levels: levels[mode], seed }));
  /** Makes a row that knows whether it can be sent. */
  const rowOf = (score: Score, index?: number): Row => {
    const sendable = hasLeaderboard() && !score.sent && open.includes(score.edition);
    return { ...deviceRow(score, index), sendable };
  };
  const scores = await scoresIn(game.id, mode);
  const rows = scores.filter(({ edition }) => edition === open[0]).map(rowOf);
  const others = scores.filter(({ edition }) => edition !== open[0]).map((score) => rowOf(score));
  const earlier = others.filter(({ sendable }, index) => sendable || index < MOST_LISTED);
  const unsent = [...rows, ...earlier].filter(({ sendable }) => sendable).length;
  const caption = `${note}This is the ranking on this device.`;
  return { source: 'device', caption, rows, earlier, unsent };
}

/** Throws if the server is away. */
async function serverListing(shell: Shell, mode: string): Promise<Listing> {
  const entries = await getRanking({ game: shell.game.id, mode }, MOST_LISTED);
  const { unsent } = await deviceListing(shell, mode);
  const caption = "This is the server's leaderboard: each player's best run, checked by replay.";
  return { source: 'server', caption, rows: entries.map(serverRow), earlier: [], unsent };
}

/** Falls back to the device's ranking where there is no server, or it is away. */
export function listingFor(shell: Shell, mode: string, source: Source): Promise<Listing> {
  if (!hasLeaderboard()) return deviceListing(shell, mode, 'There is no leaderboard server here. ');
  if (source === 'device') return deviceListing(shell, mode);
  return serverListing(shell, mode).catch(() => deviceListing(shell, mode, 'The server is away. '));
}
