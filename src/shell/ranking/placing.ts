// Where a run that has just ended stands: the few best scores with its own, and that in words.
import { grouped } from '../../kernel/limits.ts';
import { getRanking, type Entry } from './api.ts';
import { rivalsOf, type Score } from './device.ts';
import type { Outcome } from './outbox.ts';
import { bestWith, deviceRow, serverRow, type Row } from './rows.ts';

export interface Placing {
  caption: string;
  rows: Row[];
  /** The id of the run's own row. */
  own: string;
  words: string;
}

const MOST_SHOWN = 3;

/** What became of a score that was sent and not ranked, by its `outcome`. */
function setback(outcome: Exclude<Outcome, { kind: 'ranked' }>): string {
  if (outcome.kind === 'taken') return `${outcome.reason} Choose another name.`;
  if (outcome.kind === 'refused') return `The server refused it: ${outcome.reason}.`;
  if (outcome.kind === 'known') return 'This run is on the leaderboard already.';
  return 'The server is away. Your score is waiting, and will be sent when it is back.';
}

/** The placing of `score` on the device. */
async function onDevice(score: Score): Promise<Placing> {
  const all = (await rivalsOf(score)).map(deviceRow);
  const own = all.find(({ id }) => id === score.id);
  const best = own?.rank === 1 && all.length > 1 ? 'A new best! ' : '';
  const words = own ? `${best}Number ${own.rank} on this device.` : 'Not among the best this time.';
  const rows = bestWith(all, MOST_SHOWN, own);
  return { caption: 'Ranking on this device', rows, own: score.id, words };
}

/** The placing of `score` on the server, where it became `entry`. */
async function onServer({ game, mode }: Score, entry: Entry): Promise<Placing> {
  const best = await getRanking(game, mode, MOST_SHOWN).catch(() => []);
  const own = serverRow(entry);
  const rows = bestWith(best.map(serverRow), MOST_SHOWN, own);
  const words = `Submitted: number ${grouped(entry.rank)} on the leaderboard.`;
  return { caption: "The server's leaderboard", rows, own: own.id, words };
}

/** The placing of `score`, with the `outcome` of sending it if it has been sent. */
export async function placingOf(score: Score, outcome?: Outcome): Promise<Placing> {
  if (outcome?.kind === 'ranked') return onServer(score, outcome.entry);
  const placing = await onDevice(score);
  return outcome ? { ...placing, words: setback(outcome) } : placing;
}
