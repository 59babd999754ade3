// The editor's bar: the draft's name, and its commands with their keys.
import type { JSX } from 'preact';
import { useShortcuts } from '../../ui/editor/shortcuts.ts';
import { IconButton } from '../icon-button.tsx';
import type { DocumentProps } from './document.ts';

/** What the bar leaves to the editor's screen. */
export type Commands = Record<
  'leave' | 'levels' | 'download' | 'share' | 'webPage' | 'play',
  () => void
>;

const AS_PAGE = 'Download as a web page';

const STORAGE = {
  fresh: 'New draft',
  saved: 'Saved on this device',
  failed: 'Not saved: download it',
};

/** The keys of its commands work while it shows. */
export function CommandBar({ doc, commands }: DocumentProps & { commands: Commands }): JSX.Element {
  const { past, future } = doc.history.value;
  const { leave, levels, download, share, webPage, play } = commands;
  const undo = { onClick: () => doc.undo(), disabled: past.length === 0 };
  const redo = { onClick: () => doc.redo(), disabled: future.length === 0 };
  useShortcuts({ '^Z': undo.onClick, '^Y': redo.onClick, '^⇧Z': redo.onClick });
  useShortcuts({ '^O': levels, '^S': download, F2: play });
  return (
    <header class="editor-bar hstack">
      <div class="editor-title">
        <IconButton icon="left" label="Menu" onClick={leave} />
        <div>
          <h1 class="ellipsis">{doc.name}</h1>
          <p class={`ellipsis ${doc.storage.value === 'failed' ? 'text-error' : 'text-dim'}`}>
            {STORAGE[doc.storage.value]} · {doc.game.title} editor
          </p>
        </div>
      </div>
      <div class="editor-commands">
        <IconButton icon="undo" label="Undo" title="Ctrl+Z" {...undo} />
        <IconButton icon="redo" label="Redo" title="Ctrl+Y" {...redo} />
        <IconButton icon="folder" label="Levels" title="Ctrl+O" onClick={levels} />
        <IconButton icon="download" label="Download" title="Ctrl+S" onClick={download} />
        <IconButton icon="share" label="Share" onClick={share} />
        <IconButton
          icon="page"
          label="Web page"
          aria-label={AS_PAGE}
          title={AS_PAGE}
          onClick={webPage}
        />
      </div>
      <IconButton
        icon="play"
        label="Play"
        class={doc.checked.playable ? 'editor-play' : 'editor-play blocked'}
        onClick={play}
      >
        <kbd aria-hidden="true">F2</kbd>
      </IconButton>
    </header>
  );
}
