// What the ranking dialog lists for one mode: the server's best if it answers, else the device's.
import type { Arcade } from '../../ui/game-view.ts';
import { getRanking, hasServer } from './api.ts';
import { editionOf, scoresIn } from './device.ts';
import { sendWaiting } from './outbox.ts';
import { deviceRow, serverRow, type Row } from './rows.ts';

export type Source = 'server' | 'device';

export interface Listing {
  /** Where the rows came from, in a sentence. */
  caption: string;
  rows: Row[];
  /** The device's scores from other days, levels or rules. */
  earlier: Row[];
}

const MOST_LISTED = 50;

/** The device's ranking in `mode` of the game of `arcade`, with a `note` on why it is shown. */
async function deviceListing({ game, levels }: Arcade, mode: string, note = ''): Promise<Listing> {
  const today = editionOf(game, { mode, levels: levels[mode] });
  const scores = await scoresIn(game.id, mode);
  const rows = scores.filter(({ edition }) => edition === today).map(deviceRow);
  const others = scores.filter(({ edition }) => edition !== today).slice(0, MOST_LISTED);
  const earlier = others.map((score) => deviceRow(score));
  return { caption: `${note}This is the ranking on this device.`, rows, earlier };
}

/** The ranking in `mode` of the game of `arcade`, from the `source` asked for if that can be had. */
export async function listingFor(arcade: Arcade, mode: string, source: Source): Promise<Listing> {
  if (!hasServer()) return deviceListing(arcade, mode, 'There is no leaderboard server here. ');
  if (source === 'device') return deviceListing(arcade, mode);
  void sendWaiting();
  try {
    const rows = (await getRanking(arcade.game.id, mode, MOST_LISTED)).map(serverRow);
    return {
      caption: "This is the server's leaderboard. It replays every score.",
      rows,
      earlier: [],
    };
  } catch {
    return deviceListing(arcade, mode, 'The server is away. ');
  }
}
