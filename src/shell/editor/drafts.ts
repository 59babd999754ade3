// The drafts in storage. Each is kept as its text, so one with mistakes in it is kept too.
import * as z from 'zod/mini';
import { requestPersistence } from '../../platform/storage/persist.ts';
import { openStore } from '../../platform/storage/store.ts';
import { openText, singleLevel, type DraftState } from './draft-state.ts';

const schema = z.object({
  game: z.string(),
  name: z.string(),
  /** In a pack, the text of the level that is open. */
  text: z.string(),
  savedAt: z.number(),
  pack: z.optional(
    z.object({
      name: z.optional(z.string()),
      author: z.optional(z.string()),
      frame: z.optional(z.string()),
      /** The texts of the levels on either side of the open one. */
      before: z.array(z.string()),
      after: z.array(z.string()),
    }),
  ),
});

type StoredDraft = z.infer<typeof schema>;

export interface Draft extends Omit<StoredDraft, 'text' | 'pack'> {
  id: string;
  state: DraftState;
}

export const draftStore = openStore('drafts', schema);

/** Sends each edit to the other tabs, so that none writes an old text over it. */
const tabs = new BroadcastChannel('voltmaze-drafts');

/** What a stored draft holds. */
function stateOf({ text, pack }: StoredDraft): DraftState {
  if (!pack) return singleLevel(text);
  const { before, after, ...title } = pack;
  return { levels: [...before, text, ...after], index: before.length, pack: title };
}

/** The stored form of a state. */
function storedFields(state: DraftState): Pick<StoredDraft, 'text' | 'pack'> {
  const { levels, index, pack } = state;
  const others = { before: levels.slice(0, index), after: levels.slice(index + 1) };
  return { text: openText(state), ...(pack && { pack: { ...pack, ...others } }) };
}

/** Newest first. */
export async function draftsOf(game: string): Promise<Draft[]> {
  return [...(await draftStore.all())]
    .map(([id, draft]) => ({ ...draft, id, state: stateOf(draft) }))
    .filter((draft) => draft.game === game)
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** The draft as it is stored now; nothing if it has been deleted. */
export async function storedState(id: string): Promise<DraftState | undefined> {
  const draft = await draftStore.get(id);
  return draft && stateOf(draft);
}

/** Returns whether it was stored. Other tabs get it at once either way. */
export function storeDraft({ id, state, ...draft }: Draft): Promise<boolean> {
  requestPersistence();
  tabs.postMessage({ id, state, ...draft });
  return draftStore.put(id, { ...draft, ...storedFields(state) });
}

/** The listener gets each draft that another tab stores, for as long as the page lasts. */
export function onDraftElsewhere(listener: (draft: Draft) => void): void {
  tabs.addEventListener('message', ({ data }: MessageEvent<Draft>) => listener(data));
}
