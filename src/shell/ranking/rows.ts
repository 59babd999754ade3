// The lines of a ranking, in one shape whether they come from the server or from the device.
import type { RankingEntry } from '../../formats/leaderboard.ts';
import { InputError } from '../../kernel/problems.ts';
import type { Recording } from '../../kernel/recording.ts';
import { getRecording } from './api.ts';
import { recordings, type Score } from './device.ts';

export interface Row {
  id: string;
  /** None for a score that is not ranked against the others in its table. */
  rank?: number;
  name: string;
  score: number;
  /** When it was made, if that is known. */
  madeAt?: number;
  /** For a run on the device: whether the server would take it and has not got it. */
  sendable?: boolean;
  recording(): Promise<Recording>;
}

/** Its recording is fetched only when it is watched. */
export function serverRow(entry: RankingEntry): Row {
  return { ...entry, id: String(entry.id), recording: () => getRecording(entry.id) };
}

/** Throws an InputError if the score has lost it. */
async function storedRecording(id: string): Promise<Recording> {
  const recording = await recordings.get(id);
  if (!recording) throw new InputError('its recording is not on this device');
  return recording;
}

/** With no `index` the row has no rank. */
export function deviceRow({ id, name, standing, madeAt }: Score, index?: number): Row {
  const rank = index === undefined ? undefined : index + 1;
  const recording = storedRecording.bind(null, id);
  return { id, rank, name: name || 'Player', score: standing[0], madeAt, recording };
}

/** The player's `own` row takes the last place, if it is not among the best. */
export function bestWith(rows: readonly Row[], count: number, own?: Row): Row[] {
  const best = rows.slice(0, count);
  return !own || best.some(({ id }) => id === own.id) ? best : [...rows.slice(0, count - 1), own];
}
