// The drafts in storage. Each is kept as its text, so one with mistakes in it is kept too.
import * as z from 'zod';
import { requestPersistence } from '../../platform/storage/persist.ts';
import { shelf } from '../../platform/storage/shelf.ts';

const schema = z.object({
  game: z.string(),
  name: z.string(),
  text: z.string(),
  savedAt: z.number(),
});

export type Draft = z.infer<typeof schema> & { id: string };

const drafts = shelf('drafts', schema);

/** Tells other tabs which draft changed, so that none writes an old text over it. */
const tabs = new BroadcastChannel('voltmaze-drafts');

/** The drafts for the game `game`, newest first. */
export async function draftsOf(game: string): Promise<Draft[]> {
  return [...(await drafts.all())]
    .map(([id, draft]) => ({ ...draft, id }))
    .filter((draft) => draft.game === game)
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Stores `draft`, and says whether that worked. */
export async function storeDraft({ id, ...draft }: Draft): Promise<boolean> {
  requestPersistence();
  const stored = await drafts.put(id, draft);
  tabs.postMessage(id);
  return stored;
}

/** Deletes the draft `id`. */
export async function deleteDraft(id: string): Promise<void> {
  await drafts.remove(id);
}

/** Tells `listener` of each draft that another tab stores. */
export function onDraftElsewhere(listener: (id: string, text: string) => void): void {
  tabs.addEventListener('message', async ({ data: id }: MessageEvent<string>) => {
    const draft = await drafts.get(id);
    if (draft) listener(id, draft.text);
  });
}
