// The names that this device holds on the server, each with its token.
import * as z from 'zod/mini';
import type { Placement } from '../../formats/leaderboard.ts';
import { nameKey } from '../../formats/user-names.ts';
import type { Recording } from '../../kernel/recording.ts';
import { openStore } from '../../platform/storage/store.ts';
import { postScore, postUser, ApiError } from './api.ts';

/** The name belongs to another user of the server, or the server does not allow it. */
export class NameTaken extends Error {}

const tokens = openStore('tokens', z.string());

/** Throws NameTaken, unless another tab has just got a token for it that is not the `stale` one. */
async function claim(name: string, stale?: string): Promise<string> {
  try {
    const token = await postUser(name);
    await tokens.put(nameKey(name), token);
    return token;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status !== 409)
      throw new NameTaken(`The server refused the name ${name}: ${error.message}.`);
    const fromOtherTab = await tokens.get(nameKey(name));
    if (fromOtherTab && fromOtherTab !== stale) return fromOtherTab;
    throw new NameTaken(`Someone else on this server is called ${name}.`);
  }
}

/** Claims the name first if this device has no token for it, or one that the server has forgotten. */
export async function postAs(name: string, recording: Recording): Promise<Placement> {
  const token = (await tokens.get(nameKey(name))) ?? (await claim(name));
  try {
    return await postScore(recording, token);
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 401) throw error;
    return postScore(recording, await claim(name, token));
  }
}
