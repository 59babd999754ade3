// The editor's bar: the draft's name, and its commands with their keys.
import type { JSX } from 'preact';
import { Icon } from '../../ui/editor/icon.tsx';
import { useShortcuts } from '../../ui/editor/shortcuts.ts';
import type { DocumentProps } from './document.ts';

/** What the bar leaves to the editor's screen. */
export type Commands = Record<'leave' | 'levels' | 'download' | 'share' | 'play', () => void>;

interface CommandProps {
  label: keyof typeof ICONS;
  /** Its key with Ctrl or Command, if it has one. */
  letter?: string;
  disabled?: boolean;
  act(): void;
}

const ICONS = {
  Undo: 'M4 0v3h4a4 4 0 010 8H4V9h4a2 2 0 000-4H4v3L0 4z',
  Redo: 'M8 0v3H4a4 4 0 000 8h4V9H4a2 2 0 010-4h4v3l4-4z',
  Levels: 'M0 1h5l1 2h6v8H0z',
  Download: 'M5 0h2v5h3L6 9 2 5h3zM0 10h12v2H0z',
  Share: 'M7 0l5 4-5 4V5.5C4 5.5 3 7 2 9c0-4 1.5-6.5 5-6.5zM0 10h12v2H0z',
};

const STORAGE = {
  fresh: 'New draft',
  saved: 'Saved on this device',
  failed: 'Not saved: download it',
};

/** A button, with its shortcut. */
function Command({ label, letter, disabled, act }: CommandProps): JSX.Element {
  useShortcuts(letter ? { [`^${letter}`]: act } : {});
  return (
    <button type="button" title={letter && `Ctrl+${letter}`} disabled={disabled} onClick={act}>
      <Icon path={ICONS[label]} />
      {label}
    </button>
  );
}

/** The keys of its commands work while it shows. */
export function CommandBar({ doc, commands }: DocumentProps & { commands: Commands }): JSX.Element {
  const { past, future } = doc.history.value;
  useShortcuts({ F2: commands.play, '^⇧Z': () => doc.redo() });
  return (
    <header class="editor-bar">
      <div class="editor-title">
        <button type="button" onClick={commands.leave}>
          <Icon path="M0 6l5-5v4h7v2H5v4z" />
          Menu
        </button>
        <div>
          <h1>{doc.name}</h1>
          <p class={doc.storage.value}>
            {STORAGE[doc.storage.value]} · {doc.game.title} editor
          </p>
        </div>
      </div>
      <div class="editor-commands">
        <Command label="Undo" letter="Z" disabled={past.length === 0} act={() => doc.undo()} />
        <Command label="Redo" letter="Y" disabled={future.length === 0} act={() => doc.redo()} />
        <Command label="Levels" letter="O" act={commands.levels} />
        <Command label="Download" letter="S" act={commands.download} />
        <Command label="Share" act={commands.share} />
      </div>
      <button
        type="button"
        class={doc.checked.value.playable ? 'editor-play' : 'editor-play blocked'}
        onClick={commands.play}
      >
        <Icon path="M2 0v12l9-6z" />
        Play<kbd aria-hidden="true">F2</kbd>
      </button>
    </header>
  );
}
