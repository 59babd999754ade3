// The game's own pane in the editor. While the text cannot be read, it shows the last level that could.
import type { ComponentType, JSX } from 'preact';
import type { Arcade, EditorProps } from '../../ui/game-view.ts';
import type { DocumentProps } from './document.ts';

interface GamePaneProps extends DocumentProps {
  arcade: Arcade;
  Pane: ComponentType<EditorProps>;
}

/** The pane on the open level. It is locked while that level's text cannot be read. */
export function GamePane({ doc, arcade, Pane }: GamePaneProps): JSX.Element {
  const file = doc.file.value;
  const checked = doc.checked.value;
  return (
    <div class="editor-pane">
      <div inert={!checked.file}>
        {file && (
          <Pane
            arcade={arcade}
            file={file}
            place={doc.state.index + 1}
            problems={checked.problems}
            onChange={(next) => doc.change(next)}
          />
        )}
      </div>
      {!checked.file && (
        <p class="editor-locked">
          The text cannot be read as a level. Mend it, or undo, to draw again.
        </p>
      )}
    </div>
  );
}
