// The level editor's screen. Every game gets its text pane, checks, drafts, play and sharing.
import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LevelFile } from '../../kernel/game.ts';
import { notify } from '../../platform/notices.ts';
import '../../ui/editor/workshop.css';
import type { EditorProps } from '../../ui/game-view.ts';
import { attempt } from '../attempt.ts';
import { launch } from '../launch.ts';
import { returnOnReload } from '../open/address.ts';
import { show, type Venue } from '../screen.ts';
import { downloadLevel } from '../share/level-file.ts';
import { ShareDialog } from '../share/share-dialog.tsx';
import { CommandBar, type Commands } from './command-bar.tsx';
import { GamePane } from './game-pane.tsx';
import { KeyReference } from './key-reference.tsx';
import { LevelsDialog } from './levels-dialog.tsx';
import { Playtest } from './playtest.tsx';
import { openDocument } from './sources.ts';
import { TextPane } from './text-pane.tsx';
import { nameOf, type DocumentProps, type EditorDocument } from './document.ts';
import './editor.css';

interface ScreenProps extends DocumentProps {
  venue: Venue;
  Pane?: ComponentType<EditorProps>;
}

/** Does `use` with the level on `doc` if it can be played. If not, says why one cannot `verb` it. */
async function withPlayable(
  doc: EditorDocument,
  verb: string,
  use: (file: LevelFile) => unknown,
): Promise<void> {
  const { file, playable, problems } = await doc.check();
  if (file && playable) await use(file);
  else notify(`Mend this before you ${verb}: ${problems[0].message}`);
}

/** Plays `file` in `venue`, with the editor to come back to. */
function testPlay(venue: Venue, file: LevelFile): Promise<void> {
  return launch(venue, { levels: [file] }, { name: 'editor', ...venue });
}

/** The editor for the draft of `doc`, in `venue`, with the game's `Pane` if it has one. */
// oxlint-disable-next-line max-lines-per-function -- the screen's markup, with its commands
function EditorScreen({ venue, doc, Pane }: ScreenProps): JSX.Element {
  const [browsing, setBrowsing] = useState(false);
  const [shared, setShared] = useState<LevelFile>();
  const { file, playable } = doc.checked.value;
  const commands: Commands = {
    leave: () => show({ name: 'menu', ...venue }),
    levels: () => setBrowsing(true),
    download: () => downloadLevel(nameOf(doc.file.value), doc.text),
    share: () => attempt(withPlayable(doc, 'share', setShared)),
    play: () => attempt(withPlayable(doc, 'play', (level) => testPlay(venue, level))),
  };
  return (
    <>
      <main class={Pane ? 'editor workshop' : 'editor workshop text-only'}>
        <CommandBar doc={doc} commands={commands} />
        {Pane ? (
          <GamePane doc={doc} arcade={venue.arcade} Pane={Pane} />
        ) : (
          <KeyReference game={doc.game} />
        )}
        <div class="editor-aside">
          <TextPane doc={doc} />
          <Playtest key={doc.id.value} game={doc.game} file={playable ? file : undefined} />
        </div>
      </main>
      {browsing && <LevelsDialog doc={doc} venue={venue} onClose={() => setBrowsing(false)} />}
      {shared && <ShareDialog file={shared} onClose={() => setShared(undefined)} />}
    </>
  );
}

/** The editor for the game of `view` and `arcade`. It opens on the text `draft`, else on the draft that was edited last. */
export function Editor({ view, arcade, draft }: Venue & { draft?: string }): JSX.Element | null {
  const [ready, setReady] = useState<ScreenProps>();
  useEffect(() => {
    const venue = { view, arcade };
    const parts = Promise.all([openDocument(venue, draft), view.loadEditor?.()]);
    attempt(parts.then(([doc, Pane]) => setReady({ venue, doc, Pane })));
  }, [view, draft]);
  useEffect(() => returnOnReload(view.game.id), [view]);
  return ready ? <EditorScreen key={ready.doc} {...ready} /> : null;
}
