// The panel of a pack: its title, its levels with their verdicts, and the commands that arrange them.
import type { JSX } from 'preact';
import type { PackTitle } from '../../formats/pack.ts';
import { isLevelJson } from '../../formats/read-level.ts';
import { writeLevel } from '../../formats/write-level.ts';
import { Icon } from '../../ui/editor/icon.tsx';
import { useTyping } from '../../ui/editor/typing.ts';
import type { LoadedGame } from '../screen.ts';
import { nameOf, type DocumentProps, type EditorDocument } from './document.ts';
import { withLevelDeleted, withLevelMoved, withLevelsAdded, withText } from './draft-state.ts';
import { nameInText, withTopKey } from './draft-text.ts';
import { LevelList } from './level-list.tsx';
import { startingLevel } from './sources.ts';
import type { Verdicts } from './verdicts.ts';
import './pack.css';

interface PackProps extends DocumentProps {
  loadedGame: LoadedGame;
  verdicts: Verdicts;
}

interface TextFieldProps {
  label: string;
  value?: string;
  onCommit(value: string): void;
}

const ICONS = {
  Add: 'M1 5h4V1h2v4h4v2H7v4H5V7H1z',
  Copy: 'M0 0h8v2H2v6H0zM4 4h8v8H4z',
  Earlier: 'M6 0l5 6H7.5v6h-3V6H1z',
  Later: 'M6 12l5-6H7.5V0h-3v6H1z',
  Delete: 'M4 0h4v1h3v2H1V1h3zM2 4h8v8H2z',
};

/** A line of text that is one edit once it is committed. */
function TextField({ label, value = '', onCommit }: TextFieldProps): JSX.Element {
  return (
    <label>
      <span>{label}</span>
      <input {...useTyping(value, (box) => onCommit(box.value))} />
    </label>
  );
}

/** Puts a new level after the open one. */
function addLevel(doc: EditorDocument, loadedGame: LoadedGame): void {
  const name = `Level ${doc.state.levels.length + 1}`;
  doc.edit(withLevelsAdded(doc.state, [writeLevel({ ...startingLevel(loadedGame), name })]));
}

/** Puts a copy of the open level after it. */
function copyLevel(doc: EditorDocument): void {
  const copy = withTopKey(doc.text, 'name', `${nameOf(doc.file.value)} copy`);
  doc.edit(withLevelsAdded(doc.state, [copy]));
}

/** Changes only the name in the text. A level that was typed as a grid has no place for one, and becomes JSON. */
function renameLevel(doc: EditorDocument, name: string): void {
  const { file } = doc.checked.value;
  if (file && !isLevelJson(doc.text)) doc.change({ ...file, name });
  else doc.edit(withText(doc.state, withTopKey(doc.text, 'name', name)));
}

/** The buttons that act on the open level. */
// oxlint-disable-next-line voltmaze/max-lines-beside-markup -- a table of commands
function LevelCommands({ doc, loadedGame }: PackProps): JSX.Element {
  const { index, levels } = doc.state;
  /** Moves the open level by so many places. */
  const move = (places: number): boolean =>
    doc.edit(withLevelMoved(doc.state, doc.state.index + places));
  const commands = [
    { label: 'Add', act: () => addLevel(doc, loadedGame) },
    { label: 'Copy', act: () => copyLevel(doc) },
    { label: 'Earlier', act: () => move(-1), disabled: index === 0 },
    { label: 'Later', act: () => move(1), disabled: index === levels.length - 1 },
    {
      label: 'Delete',
      act: () => doc.edit(withLevelDeleted(doc.state)),
      disabled: levels.length === 1,
    },
  ];
  return (
    <div class="pack-commands" role="group" aria-label="The open level">
      {commands.map(({ label, act, disabled }) => (
        <button key={label} type="button" disabled={disabled} onClick={act}>
          <Icon path={ICONS[label as keyof typeof ICONS]} />
          {label}
        </button>
      ))}
    </div>
  );
}

/** For a draft that is a pack. */
export function PackPanel(props: PackProps): JSX.Element {
  const { doc } = props;
  const { pack, index, levels } = doc.state;
  const readable = doc.checked.value.file;
  /** An emptied box takes its key away. */
  const setTitle = (key: keyof PackTitle, value: string): boolean =>
    doc.edit({ ...doc.state, pack: { ...doc.state.pack, [key]: value || undefined } });
  return (
    <details class="editor-pack" open>
      <summary>
        <h2>Pack</h2> level {index + 1} of {levels.length}
      </summary>
      <div class="pack-title">
        <TextField
          label="Pack name"
          value={pack?.name}
          onCommit={(name) => setTitle('name', name)}
        />
        <TextField
          label="Pack author"
          value={pack?.author}
          onCommit={(author) => setTitle('author', author)}
        />
      </div>
      <LevelList doc={doc} verdicts={props.verdicts} />
      <LevelCommands {...props} />
      <div class="pack-rename">
        <TextField
          label="Rename level"
          value={readable ? (readable.name as string | undefined) : nameInText(doc.text)}
          onCommit={(name) => renameLevel(doc, name)}
        />
      </div>
    </details>
  );
}

/** For a draft that is a single level. */
export function MakePackButton({ doc }: DocumentProps): JSX.Element {
  return (
    <div class="pack-offer">
      <button type="button" onClick={() => doc.edit({ ...doc.state, pack: {} })}>
        Make a pack
      </button>
      <span class="idle">Many levels, one file or link.</span>
    </div>
  );
}
