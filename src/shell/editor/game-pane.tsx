// The game's own pane in the editor. While the text cannot be read, it shows the last level that could.
import type { ComponentType, JSX } from 'preact';
import type { Arcade, EditorProps } from '../../ui/game-view.ts';
import type { BenchProps } from './workbench.ts';

interface GamePaneProps extends BenchProps {
  arcade: Arcade;
  Pane: ComponentType<EditorProps>;
}

/** `Pane`, of the game of `arcade`, on the draft of `bench`. */
// oxlint-disable-next-line max-lines-per-function -- a pane's markup
export function GamePane({ bench, arcade, Pane }: GamePaneProps): JSX.Element {
  const [file, verdict] = [bench.file.value, bench.verdict.value];
  return (
    <div class="editor-pane">
      <div inert={!verdict.file}>
        {file && (
          <Pane
            arcade={arcade}
            file={file}
            problems={verdict.problems}
            onChange={(next) => bench.change(next)}
          />
        )}
      </div>
      {!verdict.file && (
        <p class="editor-veil">
          The text cannot be read as a level. Mend it, or undo, to draw again.
        </p>
      )}
    </div>
  );
}
