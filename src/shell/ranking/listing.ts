// What the ranking dialog lists for one mode: the server's best if it answers, else the device's.
import type { Arcade } from '../../ui/game-view.ts';
import type { RankingTab } from '../screen.ts';
import { getRanking, hasServer } from './api.ts';
import { openDays } from './daily.ts';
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

/** The device's ranking in one mode, with a `note` on why it is shown. */
async function deviceListing({ game, levels }: Arcade, mode: string, note = ''): Promise<Listing> {
  const open = openDays().map((seed) => rankingKeyOf(game, { mode, levels: levels[mode], seed }));
  /** Makes a row that knows whether it can be sent. */
  const rowOf = (score: Score, index?: number): Row => {
    const sendable = hasServer() && !score.sent && open.includes(score.edition);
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
async function serverListing(arcade: Arcade, mode: string): Promise<Listing> {
  const entries = await getRanking({ game: arcade.game.id, mode }, MOST_LISTED);
  const { unsent } = await deviceListing(arcade, mode);
  const caption = "This is the server's leaderboard: each player's best run, checked by replay.";
  return { source: 'server', caption, rows: entries.map(serverRow), earlier: [], unsent };
}

/** The ranking from the `source` that is asked for, if that can be had. */
export function listingFor(arcade: Arcade, mode: string, source: Source): Promise<Listing> {
  if (!hasServer()) return deviceListing(arcade, mode, 'There is no leaderboard server here. ');
  if (source === 'device') return deviceListing(arcade, mode);
  return serverListing(arcade, mode).catch(() =>
    deviceListing(arcade, mode, 'The server is away. '),
  );
}
