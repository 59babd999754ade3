// Where a run that has just ended stands: the few best scores with its own, and that in words.
import { getRanking, type RankingId } from './api.ts';
import { scoresRankedWith, type Score } from './device.ts';
import type { Outcome } from './outbox.ts';
import { bestWith, deviceRow, serverRow, type Row } from './rows.ts';
import { success, statusOf, type Status } from './status.tsx';

export interface Placement {
  caption: string;
  rows: Row[];
  /** The id of the player's own row, if it has one. */
  own?: string;
  status: Status;
}

const MOST_SHOWN = 3;
/** How far down the server's ranking a better score of the same player is looked for. */
const MOST_SEARCHED = 100;

/** A score that a full ranking has pushed out has no row. */
async function onDevice(score: Score): Promise<Placement> {
  const all = (await scoresRankedWith(score)).map(deviceRow);
  const own = all.find(({ id }) => id === score.id);
  const best = own?.rank === 1 && all.length > 1 ? 'A new best! ' : '';
  const words = own ? `${best}Number ${own.rank} on this device.` : 'Not among the best this time.';
  const rows = bestWith(all, MOST_SHOWN, own);
  return { caption: 'Ranking on this device', rows, own: score.id, status: success(words) };
}

/** The server lists each player once, so an earlier run of theirs may stand for this one. */
async function onServer(
  ranking: RankingId,
  outcome: Outcome & { kind: 'ranked' },
): Promise<Placement> {
  const { entry } = outcome;
  const best = await getRanking(ranking, MOST_SEARCHED).catch(() => []);
  const listed = best.find(({ id }) => id === (entry.bestId ?? entry.id));
  const own = listed ? serverRow(listed) : entry.bestId ? undefined : serverRow(entry);
  const rows = bestWith(best.map(serverRow), MOST_SHOWN, own);
  return { caption: "The server's leaderboard", rows, own: own?.id, status: statusOf(outcome) };
}

/** The server's, once it has ranked the score; until then the device's. */
export async function placementOf(
  score: Score,
  day?: number,
  outcome?: Outcome,
): Promise<Placement> {
  if (outcome?.kind === 'ranked') return onServer({ ...score, day }, outcome);
  const placement = await onDevice(score);
  return outcome ? { ...placement, status: statusOf(outcome) } : placement;
}
