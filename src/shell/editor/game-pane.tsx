// The game's own pane in the editor. While the text cannot be read, it shows the last level that could.
import type { ComponentType, JSX } from 'preact';
import type { Arcade, EditorProps } from '../../ui/game-view.ts';
import type { DocumentProps } from './document.ts';

interface GamePaneProps extends DocumentProps {
  arcade: Arcade;
  Pane: ComponentType<EditorProps>;
}

/** `Pane`, of the game of `arcade`, on the draft of `doc`. */
// oxlint-disable-next-line max-lines-per-function -- a pane's markup
export function GamePane({ doc, arcade, Pane }: GamePaneProps): JSX.Element {
  const [file, verdict] = [doc.file.value, doc.checked.value];
  return (
    <div class="editor-pane">
      <div inert={!verdict.file}>
        {file && (
          <Pane
            arcade={arcade}
            file={file}
            problems={verdict.problems}
            onChange={(next) => doc.change(next)}
          />
        )}
      </div>
      {!verdict.file && (
        <p class="editor-locked">
          The text cannot be read as a level. Mend it, or undo, to draw again.
        </p>
      )}
    </div>
  );
}
