// The dialog of levels to work on: a new one, a file, a stored draft, or a copy of a shipped level.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { writeLevel } from '../../formats/write-level.ts';
import type { LevelFile } from '../../kernel/game.ts';
import { pickFiles } from '../../platform/files.ts';
import { Dialog } from '../../ui/dialog.tsx';
import type { Arcade } from '../../ui/game-view.ts';
import type { Venue } from '../screen.ts';
import { deleteDraft, draftsOf, type Draft } from './drafts.ts';
import { openFile, startingLevel } from './sources.ts';
import { nameOf, type DocumentProps } from './document.ts';

interface LevelsProps extends DocumentProps {
  venue: Venue;
  onClose(): void;
}

interface RowProps {
  draft: Draft;
  onOpen(): void;
  /** The open draft has none. */
  onDelete?(): void;
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The row of `draft`, which calls `onOpen`, or `onDelete` at a second press. */
// oxlint-disable-next-line max-lines-per-function -- a row's markup
function DraftRow({ draft, onOpen, onDelete }: RowProps): JSX.Element {
  const [asked, ask] = useState(false);
  const verb = asked ? 'Delete for good' : 'Delete';
  return (
    <li>
      <button type="button" aria-current={!onDelete} onClick={onOpen}>
        <span>{draft.name}</span>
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

/** The stored drafts of the game of `doc`. Choosing one calls `onClose`. */
// oxlint-disable-next-line max-lines-per-function -- a list's markup
function Drafts({ doc, onClose }: LevelsProps): JSX.Element {
  const [drafts, setDrafts] = useState<Draft[]>([]);
  /** Reads the list. */
  const list = (): Promise<void> => draftsOf(doc.game.id).then(setDrafts);
  useEffect(() => void list(), []);
  /** What the row of `draft` does. */
  const actions = ({ id, text }: Draft): Omit<RowProps, 'draft'> =>
    id === doc.id.value
      ? { onOpen: onClose }
      : {
          onOpen: () => doc.open(text, id).then(onClose),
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

/** The dialog, by `props`. Whatever is chosen, the draft before it stays in storage. */
// oxlint-disable-next-line max-lines-per-function -- a dialog's markup
export function LevelsDialog(props: LevelsProps): JSX.Element {
  const { doc, venue, onClose } = props;
  /** Starts a new draft as a copy of `file`. */
  const copy = (file: LevelFile): Promise<void> => doc.open(writeLevel(file)).then(onClose);
  /** Asks for a file, and opens it. */
  const browse = async (): Promise<void> => {
    const files = await pickFiles();
    if (files.length > 0) await openFile(doc, files).then(onClose);
  };
  return (
    <Dialog title="Levels" onClose={onClose}>
      <div class="editor-levels workshop">
        <div class="editor-starts">
          <button type="button" onClick={() => copy(startingLevel(venue))}>
            New level
          </button>
          <button type="button" onClick={browse}>
            Open a file
          </button>
        </div>
        <h3>Your drafts</h3>
        <Drafts {...props} />
        <h3>Start from a shipped level</h3>
        <ul class="shipped" aria-label="Shipped levels">
          {shippedLevels(venue.arcade).map((file, index) => (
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
