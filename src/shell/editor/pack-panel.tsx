// The panel of a pack: its title, its levels with their statuses, and the commands that arrange them.
import type { JSX } from 'preact';
import type { PackTitle } from '../../formats/pack.ts';
import { writeLevel } from '../../formats/write-level.ts';
import { useTyping } from '../../ui/editor/typing.ts';
import type { Shell } from '../../ui/game-view.ts';
import { IconButton } from '../icon-button.tsx';
import { nameOf, type DocumentProps, type EditorDocument } from './document.ts';
import { withLevelDeleted, withLevelMoved, withLevelsAdded, withText } from './draft-state.ts';
import { nameInText, withTopKey } from './draft-text.ts';
import { LevelList } from './level-list.tsx';
import { startingLevel } from './sources.ts';
import type { LevelStatuses } from './level-status.ts';
import './pack.css';

interface PackProps extends DocumentProps {
  shell: Shell;
  statuses: LevelStatuses;
}

interface TextFieldProps {
  label: string;
  value?: string;
  onCommit(value: string): void;
}

/** A box for a line of text, which acts at each key. */
function TextField({ label, value = '', onCommit }: TextFieldProps): JSX.Element {
  return (
    <label>
      <span class="text-dim">{label}</span>
      <input {...useTyping(value, (box) => onCommit(box.value), 'each key')} />
    </label>
  );
}

/** Puts a new level after the open one. */
function addLevel(doc: EditorDocument, shell: Shell): void {
  const name = `Level ${doc.state.levels.length + 1}`;
  const level = { ...startingLevel(shell, doc.files()), name };
  doc.edit(withLevelsAdded(doc.state, [writeLevel(level)]));
}

/** Puts a copy of the open level after it. */
function copyLevel(doc: EditorDocument): void {
  const copy = withTopKey(doc.text, 'name', `${nameOf(doc.file)} copy`);
  doc.edit(withLevelsAdded(doc.state, [copy]));
}

/** Even a level that cannot be read can be renamed. */
function renameLevel(doc: EditorDocument, name: string): void {
  if (doc.file) doc.change({ ...doc.file, name });
  else doc.edit(withText(doc.state, withTopKey(doc.text, 'name', name)));
}

/** The buttons that act on the open level. */
function LevelCommands({ doc, shell }: PackProps): JSX.Element {
  const { index, levels } = doc.state;
  /** Moves the open level along the list. */
  const move = (places: number): boolean =>
    doc.edit(withLevelMoved(doc.state, doc.state.index + places));
  const isLast = index === levels.length - 1;
  return (
    <div class="pack-commands" role="group" aria-label="The open level">
      <IconButton icon="add" label="Add" onClick={() => addLevel(doc, shell)} />
      <IconButton icon="copy" label="Copy" onClick={() => copyLevel(doc)} />
      <IconButton icon="up" label="Earlier" disabled={index === 0} onClick={() => move(-1)} />
      <IconButton icon="down" label="Later" disabled={isLast} onClick={() => move(1)} />
      <IconButton
        icon="delete"
        label="Delete"
        disabled={levels.length === 1}
        onClick={() => doc.edit(withLevelDeleted(doc.state))}
      />
    </div>
  );
}

/** For a draft that is a pack. */
export function PackPanel(props: PackProps): JSX.Element {
  const { doc } = props;
  const { pack, index, levels } = doc.state;
  /** An emptied box takes its key away. */
  const titleField = (key: keyof PackTitle): TextFieldProps => ({
    label: `Pack ${key}`,
    value: pack?.[key],
    onCommit: (value) =>
      doc.edit({ ...doc.state, pack: { ...doc.state.pack, [key]: value || undefined } }),
  });
  return (
    <details class="editor-pack" open>
      <summary>
        <h2>Pack</h2> level {index + 1} of {levels.length}
      </summary>
      <div class="pack-title">
        <TextField {...titleField('name')} />
        <TextField {...titleField('author')} />
      </div>
      <LevelList doc={doc} statuses={props.statuses} />
      <LevelCommands {...props} />
      <div class="pack-rename">
        <TextField
          label="Rename level"
          value={doc.file ? (doc.file.name as string | undefined) : nameInText(doc.text)}
          onCommit={(name) => renameLevel(doc, name)}
        />
      </div>
    </details>
  );
}

/** For a draft that is a single level. */
export function MakePackButton({ doc }: DocumentProps): JSX.Element {
  return (
    <div class="pack-offer hstack">
      <button type="button" onClick={() => doc.edit({ ...doc.state, pack: {} })}>
        Make a pack
      </button>
      <span class="text-dim">Many levels, one file or link.</span>
    </div>
  );
}
