// The level editor's screen. Every game gets its text pane, checks, packs, drafts, play and sharing.
import type { ComponentType, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { LevelFile } from '../../kernel/game.ts';
import { useAsync } from '../hooks.ts';
import '../../ui/editor/dense-ui.css';
import { commitTyping } from '../../ui/editor/typing.ts';
import type { EditorProps, Shell } from '../../ui/game-view.ts';
import { returnOnReload } from '../browser-history.ts';
import { reportErrors } from '../errors.ts';
import { show, type ShellProps } from '../screen.ts';
import { ShareDialog } from '../share/share-dialog.tsx';
import { downloadWebPage } from '../share/web-page.ts';
import { CommandBar, type Commands } from './command-bar.tsx';
import { downloadDraft, fileToShare, playDraft } from './commands.ts';
import type { DocumentProps, EditorDocument } from './document.ts';
import { Findings, useExplanation } from './findings.tsx';
import { KeyReference } from './key-reference.tsx';
import { LevelsDialog } from './levels-dialog.tsx';
import { MakePackButton, PackPanel } from './pack-panel.tsx';
import { Playtest } from './playtest.tsx';
import { SolutionPlayer } from './solution-player.tsx';
import { SolverBar } from './solver-bar.tsx';
import { openDocument } from './sources.ts';
import { TextPane } from './text-pane.tsx';
import { LevelStatuses } from './level-status.ts';
import './editor.css';

interface ScreenProps extends DocumentProps {
  shell: Shell;
  Pane?: ComponentType<EditorProps>;
}

type GamePaneProps = Required<ScreenProps> & Pick<EditorProps, 'insight'>;
type PaneProps = ScreenProps & { statuses: LevelStatuses };

/** They outlive the screen, so that a test play loses no search. */
const knownStatuses = new WeakMap<EditorDocument, LevelStatuses>();

/** Keeps the statuses up to date while the editor shows. Each edit cancels the search before it. */
function useStatuses(doc: EditorDocument): LevelStatuses {
  const statuses = knownStatuses.get(doc) ?? new LevelStatuses(doc);
  const { levels, index } = doc.state;
  knownStatuses.set(doc, statuses);
  useAsync((signal) => statuses.update(signal), [statuses, levels, index]);
  return statuses;
}

/** While the open level's text cannot be read, the pane is locked, and shows that level as it last could be. */
function GamePane({ doc, shell, Pane, insight }: GamePaneProps): JSX.Element {
  const { file, checked, state } = doc;
  const lastRead = useMemo<{ file?: LevelFile }>(
    () => ({}),
    [doc.id.value, state.index, state.levels.length],
  );
  lastRead.file = file ?? lastRead.file;
  return (
    <div class="editor-pane">
      <div inert={!file}>
        {lastRead.file && (
          <Pane
            shell={shell}
            file={lastRead.file}
            place={state.index + 1}
            problems={checked.problems}
            insight={insight}
            onChange={(next) => doc.change(next)}
          />
        )}
      </div>
      {!file && !checked.file && (
        <p class="editor-locked">
          The text cannot be read as a level. Mend it, or undo, to draw again.
        </p>
      )}
    </div>
  );
}

/** The game's pane and the solver's bar. Watched moves take the pane's place until an edit outdates them. */
function MainPane({ shell, doc, Pane, statuses }: PaneProps): JSX.Element {
  const [watched, setWatched] = useState<{ key?: string; moves: string }>();
  const [isExplaining, setExplaining] = useState(false);
  const status = statuses.at(doc.state.index);
  const { check, key } = status;
  const explained = useExplanation(doc.game.id, status, isExplaining);
  /** Plays moves from the level's start. */
  const watch = (moves: string): void => setWatched({ key, moves });
  useEffect(() => setWatched(undefined), [key]);
  return (
    <>
      {watched && watched.key === key ? (
        <SolutionPlayer
          key={watched.moves}
          shell={shell}
          check={check!}
          moves={watched.moves}
          onClose={() => setWatched(undefined)}
        />
      ) : Pane ? (
        <GamePane doc={doc} shell={shell} Pane={Pane} insight={explained.explanation} />
      ) : (
        <KeyReference game={doc.game} />
      )}
      {doc.game.solving && (
        <SolverBar
          doc={doc}
          status={status}
          onWatch={watch}
          isExplaining={isExplaining}
          onExplain={() => setExplaining(!isExplaining)}
        >
          {isExplaining && doc.file?.puzzle === true && <Findings {...explained} onWatch={watch} />}
        </SolverBar>
      )}
    </>
  );
}

/** The editor, once its draft and the game's pane have loaded. */
// oxlint-disable-next-line voltmaze/max-lines-beside-markup -- one screen, and the table of its commands
function EditorScreen(props: ScreenProps): JSX.Element {
  const { shell, doc, Pane } = props;
  const [browsing, setBrowsing] = useState(false);
  const [shared, setShared] = useState<LevelFile>();
  const statuses = useStatuses(doc);
  const { file, place, playable } = doc.checked;
  const commands: Commands = {
    leave: () => show({ name: 'menu', shell }),
    levels: () => setBrowsing(true),
    download: () => reportErrors(downloadDraft(doc)),
    share: () => reportErrors(fileToShare(doc).then(setShared)),
    webPage: () => reportErrors(fileToShare(doc).then((made) => made && downloadWebPage(made))),
    play: () => reportErrors(playDraft(doc, shell)),
  };
  return (
    <>
      <main
        class={Pane ? 'editor dense-ui' : 'editor dense-ui text-only'}
        onPointerDownCapture={({ target }) => target === document.activeElement || commitTyping()}
      >
        <CommandBar doc={doc} commands={commands} />
        {doc.state.pack && <PackPanel doc={doc} shell={shell} statuses={statuses} />}
        <MainPane {...props} statuses={statuses} />
        <div class="editor-aside">
          {!doc.state.pack && <MakePackButton doc={doc} />}
          <TextPane
            doc={doc}
            unwinnable={statuses.at(doc.state.index).search?.result === 'unsolvable'}
          />
          <Playtest
            key={`${doc.id.value} ${place}`}
            game={doc.game}
            file={playable ? file : undefined}
            place={place}
          />
        </div>
      </main>
      {browsing && <LevelsDialog doc={doc} shell={shell} onClose={() => setBrowsing(false)} />}
      {shared && <ShareDialog file={shared} onClose={() => setShared(undefined)} />}
    </>
  );
}

/** Opens on `draft`, the text of a level or a pack; with none, on the draft that was edited last. */
export function Editor({ shell, draft }: ShellProps & { draft?: string }): JSX.Element | null {
  const ready = useAsync(async () => {
    const [doc, Pane] = await Promise.all([openDocument(shell, draft), shell.view.loadEditor?.()]);
    return { shell, doc, Pane };
  }, [shell, draft]);
  useEffect(() => returnOnReload(shell.game.id), [shell]);
  return ready ? <EditorScreen key={ready.doc} {...ready} /> : null;
}
