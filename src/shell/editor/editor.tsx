// The level editor's screen. Every game gets its text pane, checks, packs, drafts, play and sharing.
import type { ComponentType, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { LevelFile } from '../../kernel/game.ts';
import '../../ui/editor/dense-ui.css';
import type { EditorProps } from '../../ui/game-view.ts';
import { attempt } from '../attempt.ts';
import { returnOnReload } from '../open/address.ts';
import { show, type LoadedGame } from '../screen.ts';
import { ShareDialog } from '../share/share-dialog.tsx';
import { CommandBar, type Commands } from './command-bar.tsx';
import { downloadDraft, fileToShare, playDraft } from './commands.ts';
import type { DocumentProps, EditorDocument } from './document.ts';
import { GamePane } from './game-pane.tsx';
import { KeyReference } from './key-reference.tsx';
import { LevelsDialog } from './levels-dialog.tsx';
import { MakePackButton, PackPanel } from './pack-panel.tsx';
import { Playtest } from './playtest.tsx';
import { SolutionPlayer } from './solution-player.tsx';
import { SolverBar } from './solver-bar.tsx';
import { openDocument } from './sources.ts';
import { TextPane } from './text-pane.tsx';
import { Verdicts, type Search } from './verdicts.ts';
import './editor.css';

interface ScreenProps extends DocumentProps {
  loadedGame: LoadedGame;
  Pane?: ComponentType<EditorProps>;
}

/** They outlive the screen, so that a test play loses no search. */
const knownVerdicts = new WeakMap<EditorDocument, Verdicts>();

/** Keeps the verdicts up to date while the editor shows. Each edit cancels the search before it. */
function useVerdicts(doc: EditorDocument): Verdicts {
  const verdicts = useMemo(() => knownVerdicts.get(doc) ?? new Verdicts(doc), [doc]);
  const { levels, index } = doc.state;
  useEffect(() => {
    const life = new AbortController();
    knownVerdicts.set(doc, verdicts);
    attempt(verdicts.update(life.signal));
    return () => life.abort();
  }, [verdicts, levels, index]);
  return verdicts;
}

/** The game's pane and the solver's bar. A solution takes the pane's place until an edit outdates it. */
function MainPane({
  loadedGame,
  doc,
  Pane,
  verdicts,
}: ScreenProps & { verdicts: Verdicts }): JSX.Element {
  const [watched, setWatched] = useState<Search>();
  const verdict = verdicts.at(doc.state.index);
  const { check, search } = verdict;
  useEffect(() => setWatched(undefined), [search]);
  return (
    <>
      {search?.result === 'solved' && search === watched ? (
        <SolutionPlayer
          loadedGame={loadedGame}
          file={check!.file!}
          place={check!.place}
          moves={search.moves}
          onClose={() => setWatched(undefined)}
        />
      ) : Pane ? (
        <GamePane doc={doc} arcade={loadedGame.arcade} Pane={Pane} />
      ) : (
        <KeyReference game={doc.game} />
      )}
      {doc.game.solving && (
        <SolverBar doc={doc} verdict={verdict} onWatch={() => setWatched(search)} />
      )}
    </>
  );
}

/** The editor, once its draft and the game's pane have loaded. */
// oxlint-disable-next-line voltmaze/max-lines-beside-markup -- one screen, and the table of its commands
function EditorScreen(props: ScreenProps): JSX.Element {
  const { loadedGame, doc, Pane } = props;
  const [browsing, setBrowsing] = useState(false);
  const [shared, setShared] = useState<LevelFile>();
  const verdicts = useVerdicts(doc);
  const { file, place, playable } = doc.checked.value;
  const commands: Commands = {
    leave: () => show({ name: 'menu', ...loadedGame }),
    levels: () => setBrowsing(true),
    download: () => attempt(downloadDraft(doc)),
    share: () => attempt(fileToShare(doc).then(setShared)),
    play: () => attempt(playDraft(doc, loadedGame)),
  };
  return (
    <>
      <main class={Pane ? 'editor dense-ui' : 'editor dense-ui text-only'}>
        <CommandBar doc={doc} commands={commands} />
        {doc.state.pack && <PackPanel doc={doc} loadedGame={loadedGame} verdicts={verdicts} />}
        <MainPane {...props} verdicts={verdicts} />
        <div class="editor-aside">
          {!doc.state.pack && <MakePackButton doc={doc} />}
          <TextPane doc={doc} />
          <Playtest
            key={`${doc.id.value} ${place}`}
            game={doc.game}
            file={playable ? file : undefined}
            place={place}
          />
        </div>
      </main>
      {browsing && (
        <LevelsDialog doc={doc} loadedGame={loadedGame} onClose={() => setBrowsing(false)} />
      )}
      {shared && <ShareDialog file={shared} onClose={() => setShared(undefined)} />}
    </>
  );
}

/** Opens on `draft`, the text of a level or a pack; with none, on the draft that was edited last. */
export function Editor({
  view,
  arcade,
  draft,
}: LoadedGame & { draft?: string }): JSX.Element | null {
  const [ready, setReady] = useState<ScreenProps>();
  useEffect(() => {
    const loadedGame = { view, arcade };
    const parts = Promise.all([openDocument(loadedGame, draft), view.loadEditor?.()]);
    attempt(parts.then(([doc, Pane]) => setReady({ loadedGame, doc, Pane })));
  }, [view, draft]);
  useEffect(() => returnOnReload(view.game.id), [view]);
  return ready ? <EditorScreen key={ready.doc} {...ready} /> : null;
}
