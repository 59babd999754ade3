// The names that this device holds on the server, each with its token.
import * as z from 'zod/mini';
import { nameKey } from '../../formats/names.ts';
import type { Recording } from '../../kernel/recording.ts';
import { openStore } from '../../platform/storage/store.ts';
import { postScore, postUser, Refusal, type Entry } from './api.ts';

/** The name belongs to another user of the server. */
export class NameTaken extends Error {}

const tokens = openStore('tokens', z.string());

/** Claims `name` on the server, in place of any `stale` token. Throws NameTaken. */
async function claim(name: string, stale?: string): Promise<string> {
  try {
    const token = await postUser(name);
    await tokens.put(nameKey(name), token);
    return token;
  } catch (error) {
    if (!(error instanceof Refusal) || error.status !== 409) throw error;
    const fromOtherTab = await tokens.get(nameKey(name));
    if (fromOtherTab && fromOtherTab !== stale) return fromOtherTab;
    throw new NameTaken(`Someone else on this server is called ${name}.`);
  }
}

/** Enters `recording` under `name`, which is claimed first if the server does not know this device by it. */
export async function postAs(name: string, recording: Recording): Promise<Omit<Entry, 'name'>> {
  const token = (await tokens.get(nameKey(name))) ?? (await claim(name));
  try {
    return await postScore(recording, token);
  } catch (error) {
    if (!(error instanceof Refusal) || error.status !== 401) throw error;
    return postScore(recording, await claim(name, token));
  }
}
