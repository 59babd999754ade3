// The dialog of levels to work on: a new one, a file, a stored draft, or a copy of a shipped level.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { writeLevel } from '../../formats/write-level.ts';
import type { LevelFile } from '../../kernel/game.ts';
import { formatCount } from '../../kernel/limits.ts';
import { pickFiles } from '../../platform/files.ts';
import { Dialog } from '../../ui/dialog.tsx';
import type { Shell } from '../../ui/game-view.ts';
import { reportErrors } from '../errors.ts';
import { useAsync } from '../hooks.ts';
import { draftsOf, draftStore, storedState, type Draft } from './drafts.ts';
import { singleLevel, withLevelsAdded, type DraftState } from './draft-state.ts';
import { draftOfFiles, startingLevel } from './sources.ts';
import { nameOf, type DocumentProps } from './document.ts';

interface LevelsProps extends DocumentProps {
  shell: Shell;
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
        <span class="ellipsis">{draft.name}</span>
        {draft.state.pack && (
          <span class="text-dim">{formatCount(draft.state.levels.length, 'level')}</span>
        )}
        <span class="text-dim">{onDelete ? WHEN.format(draft.savedAt) : 'open now'}</span>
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
function Drafts({ doc, take, onClose }: LevelsProps & { take: Take }): JSX.Element {
  const [deleted, setDeleted] = useState<string>();
  const drafts = useAsync(() => draftsOf(doc.game.id), [deleted]) ?? [];
  /** The open draft cannot be deleted, and opening it only closes the dialog. Another tab may have edited any other. */
  const actions = ({ id, state }: Draft): Omit<RowProps, 'draft'> =>
    id === doc.id.value
      ? { onOpen: onClose }
      : {
          onOpen: () => reportErrors(storedState(id).then((now) => take(now ?? state, id))),
          onDelete: () => draftStore.remove(id).then(() => setDeleted(id)),
        };
  if (drafts.length === 0)
    return <p class="text-dim">None yet. Every edit is saved here as you make it.</p>;
  return (
    <ul aria-label="Your drafts">
      {drafts.map((draft) => (
        <DraftRow key={draft.id} draft={draft} {...actions(draft)} />
      ))}
    </ul>
  );
}

/** Each file once: modes that share a path share their files. */
function shippedLevels({ game: { modes }, levels }: Shell): LevelFile[] {
  const firsts = modes.filter((mode) => modes.find(({ path }) => path === mode.path) === mode);
  return firsts.flatMap(({ id }) => levels[id] ?? []);
}

/** Whatever is chosen, the draft before it stays in storage. */
// oxlint-disable-next-line voltmaze/max-lines-beside-markup -- three ways to choose a level, which share the choice of adding it
export function LevelsDialog(props: LevelsProps): JSX.Element {
  const { doc, shell, onClose } = props;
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
    const state = await draftOfFiles(files, adding);
    if (state && adding) return take(state);
    if (state) await doc.openAndStore(state);
    onClose();
  };
  return (
    <Dialog title="Levels" onClose={onClose}>
      <div class="editor-levels dense-ui">
        <label class="hstack">
          <input type="checkbox" checked={adding} onChange={() => setAdding(!adding)} />
          {doc.state.pack ? 'Add it to the open pack' : 'Add it to the open level, to make a pack'}
        </label>
        <div class="editor-starts">
          <button
            type="button"
            onClick={() => copy(startingLevel(shell, adding ? doc.files() : []))}
          >
            New level
          </button>
          <button type="button" onClick={() => reportErrors(browse())}>
            Open a file
          </button>
        </div>
        <h3>Your drafts</h3>
        <Drafts {...props} take={take} />
        <h3>Start from a shipped level</h3>
        <ul class="shipped" aria-label="Shipped levels">
          {shippedLevels(shell).map((file, index) => (
            <li key={index}>
              <button type="button" onClick={() => copy(file)}>
                <span class="ellipsis">{nameOf(file)}</span>
              </button>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
