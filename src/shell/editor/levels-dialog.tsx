// The dialog of levels to work on: a new one, a file, a stored draft, or a copy of a shipped level.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { checkLevelCount } from '../../formats/pack.ts';
import { writeLevel } from '../../formats/write-level.ts';
import type { LevelFile } from '../../kernel/game.ts';
import { formatCount } from '../../kernel/limits.ts';
import { pickFiles } from '../../platform/files.ts';
import { Dialog } from '../../ui/dialog.tsx';
import type { Arcade } from '../../ui/game-view.ts';
import { attempt } from '../attempt.ts';
import type { LoadedGame } from '../screen.ts';
import { deleteDraft, draftsOf, type Draft } from './drafts.ts';
import { singleLevel, withLevelsAdded, type DraftState } from './draft-state.ts';
import { draftOfFiles, startingLevel } from './sources.ts';
import { nameOf, type DocumentProps } from './document.ts';

interface LevelsProps extends DocumentProps {
  loadedGame: LoadedGame;
  onClose(): void;
}

/** Opens what was chosen, or adds it to the open draft. A stored draft comes with its `id`. */
type Take = (state: DraftState, id?: string) => Promise<void>;

interface RowProps {
  draft: Draft;
  onOpen(): void;
  /** The open draft has none. */
  onDelete?(): void;
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Deleting takes a second press, as it cannot be undone. */
function DraftRow({ draft, onOpen, onDelete }: RowProps): JSX.Element {
  const [asked, ask] = useState(false);
  const verb = asked ? 'Delete for good' : 'Delete';
  return (
    <li>
      <button type="button" aria-current={!onDelete} onClick={onOpen}>
        <span>{draft.name}</span>
        {draft.state.pack && (
          <span class="idle">{formatCount(draft.state.levels.length, 'level')}</span>
        )}
        <span class="idle">{onDelete ? WHEN.format(draft.savedAt) : 'open now'}</span>
      </button>
      {onDelete && (
        <button
          type="button"
          class={asked ? 'danger' : ''}
          aria-label={`${verb} ${draft.name}`}
          onClick={() => (asked ? onDelete() : ask(true))}
          onBlur={() => ask(false)}
        >
          {verb}
        </button>
      )}
    </li>
  );
}

/** The game's stored drafts. */
// oxlint-disable-next-line voltmaze/max-lines-beside-markup -- one list, and what its rows do
function Drafts({ doc, take, onClose }: LevelsProps & { take: Take }): JSX.Element {
  const [drafts, setDrafts] = useState<Draft[]>([]);
  /** Reads the list. */
  const list = (): Promise<void> => draftsOf(doc.game.id).then(setDrafts);
  useEffect(() => void list(), []);
  /** What the row of `draft` does. */
  const actions = ({ id, state }: Draft): Omit<RowProps, 'draft'> =>
    id === doc.id.value
      ? { onOpen: onClose }
      : {
          onOpen: () => take(state, id),
          onDelete: () => deleteDraft(id).then(list),
        };
  if (drafts.length === 0)
    return <p class="idle">None yet. Every edit is saved here as you make it.</p>;
  return (
    <ul aria-label="Your drafts">
      {drafts.map((draft) => (
        <DraftRow key={draft.id} draft={draft} {...actions(draft)} />
      ))}
    </ul>
  );
}

/** The level files that `arcade` ships, each once: modes that share a path share their files. */
function shippedLevels({ game: { modes }, levels }: Arcade): LevelFile[] {
  const firsts = modes.filter((mode) => modes.find(({ path }) => path === mode.path) === mode);
  return firsts.flatMap(({ id }) => levels[id] ?? []);
}

/** Whatever is chosen, the draft before it stays in storage. */
// oxlint-disable-next-line voltmaze/max-lines-beside-markup -- three ways to choose a level, which share the choice of adding it
export function LevelsDialog(props: LevelsProps): JSX.Element {
  const { doc, loadedGame, onClose } = props;
  const [adding, setAdding] = useState(false);
  /** See `Take`. */
  const take: Take = async (state, id) => {
    if (adding) doc.edit(withLevelsAdded(doc.state, state.levels));
    else await doc.open(state, id);
    onClose();
  };
  /** Takes a copy of a level. */
  const copy = (file: LevelFile): Promise<void> => take(singleLevel(writeLevel(file)));
  /** Asks for files, and takes them. */
  const browse = async (): Promise<void> => {
    const files = await pickFiles();
    if (files.length === 0) return;
    const state = await draftOfFiles(files, !adding);
    if (!state) return onClose();
    checkLevelCount(state.levels.length);
    await take(state);
    await doc.store();
  };
  return (
    <Dialog title="Levels" onClose={onClose}>
      <div class="editor-levels dense-ui">
        <label class="editor-adding">
          <input type="checkbox" checked={adding} onChange={() => setAdding(!adding)} />
          {doc.state.pack ? 'Add it to the open pack' : 'Add it to the open level, to make a pack'}
        </label>
        <div class="editor-starts">
          <button type="button" onClick={() => copy(startingLevel(loadedGame))}>
            New level
          </button>
          <button type="button" onClick={() => attempt(browse())}>
            Open a file
          </button>
        </div>
        <h3>Your drafts</h3>
        <Drafts {...props} take={take} />
        <h3>Start from a shipped level</h3>
        <ul class="shipped" aria-label="Shipped levels">
          {shippedLevels(loadedGame.arcade).map((file, index) => (
            <li key={index}>
              <button type="button" onClick={() => copy(file)}>
                <span>{nameOf(file)}</span>
              </button>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
