// Where a run that has just ended stands: the few best scores with its own, and that in words.
import { nameKey } from '../../formats/names.ts';
import { formatNumber } from '../../kernel/limits.ts';
import { getRanking, type Board, type Entry } from './api.ts';
import { rivalsOf, type Score } from './device.ts';
import type { Outcome } from './outbox.ts';
import { bestWith, deviceRow, serverRow, type Row } from './rows.ts';
import { good, statusOf, type Status } from './status.tsx';

export interface Placing {
  caption: string;
  rows: Row[];
  /** The id of the player's own row. */
  own: string;
  status: Status;
}

const MOST_SHOWN = 3;
/** How far down the server's ranking a better score of the same player is looked for. */
const MOST_SEARCHED = 100;

/** The placing of `score` on the device. */
async function onDevice(score: Score): Promise<Placing> {
  const all = (await rivalsOf(score)).map(deviceRow);
  const own = all.find(({ id }) => id === score.id);
  const best = own?.rank === 1 && all.length > 1 ? 'A new best! ' : '';
  const words = own ? `${best}Number ${own.rank} on this device.` : 'Not among the best this time.';
  const rows = bestWith(all, MOST_SHOWN, own);
  return { caption: 'Ranking on this device', rows, own: score.id, status: good(words) };
}

/** The server lists each player once, so an earlier run of theirs may stand for this `entry`. */
async function onServer(board: Board, entry: Entry): Promise<Placing> {
  const best = await getRanking(board, MOST_SEARCHED).catch(() => []);
  const listed = best.find(({ name }) => nameKey(name) === nameKey(entry.name)) ?? entry;
  const status =
    listed.id === entry.id
      ? statusOf({ kind: 'ranked', entry: listed })
      : good(`Submitted. Your best is still number ${formatNumber(listed.rank)}.`);
  const own = serverRow(listed);
  const rows = bestWith(best.map(serverRow), MOST_SHOWN, own);
  return { caption: "The server's leaderboard", rows, own: own.id, status };
}

/** The placing of `score`, from any Daily's `day`, with the `outcome` of sending it if it has been sent. */
export async function placingOf(score: Score, day?: number, outcome?: Outcome): Promise<Placing> {
  if (outcome?.kind === 'ranked') return onServer({ ...score, day }, outcome.entry);
  const placing = await onDevice(score);
  return outcome ? { ...placing, status: statusOf(outcome) } : placing;
}
