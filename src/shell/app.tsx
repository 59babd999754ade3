// The root of the page: the screen, and the dialog, notices and progress bar over it.
import type { JSX } from 'preact';
import { openDialogs } from '../ui/dialog.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Notices } from '../ui/notices.tsx';
import { preview } from './open/preview-state.ts';
import { PlayScreen } from './play/play-screen.tsx';
import { Home } from './home/home.tsx';
import { cancelWork, progress, seekProgress } from './progress.ts';
import { dialog, screen, type Screen } from './screen.ts';
import './app.css';

const Editor = lazy(async () => (await import('./editor/editor.tsx')).Editor);
const PreviewDialog = lazy(async () => (await import('./open/preview.tsx')).PreviewDialog);
const Picker = lazy(async () => (await import('./packs/picker.tsx')).Picker);
const ShellDialog = lazy(async () => (await import('./dialogs/shell-dialog.tsx')).ShellDialog);

/** Nothing while the page is blank, as it is until the address has been read. */
function CurrentScreen({ now }: { now: Screen }): JSX.Element | null {
  if (now.name === 'play') return <PlayScreen key={now.session} session={now.session} />;
  if (now.name === 'menu') return <now.shell.view.Menu shell={now.shell} />;
  if (now.name === 'picker') return <Picker {...now} />;
  if (now.name === 'editor') return <Editor {...now} />;
  return now.name === 'home' ? <Home /> : null;
}

/** The class of the game whose screen this is. The editor and the picker look the same in every game. */
function skinOf(now: Screen): string | undefined {
  if (now.name === 'play') return now.session.view.skin;
  return now.name === 'menu' ? now.shell.view.skin : undefined;
}

/** The bar of slow work, while there is any. */
function Progress(): JSX.Element | null {
  if (progress.value === undefined) return null;
  return (
    <section class="working" aria-label="Setting up" data-menu>
      <p>Setting up… {Math.round(progress.value * 100)}%</p>
      <progress aria-label="Setting up" value={progress.value} />
      <button type="button" onClick={cancelWork}>
        Cancel
      </button>
    </section>
  );
}

/** The bar of a long undo or redo. It leaves the board in sight, and keeps the pointer off it. */
function SeekProgress(): JSX.Element | null {
  if (!seekProgress.value) return null;
  const { label, share } = seekProgress.value;
  return (
    <section class="working seeking" aria-label={label}>
      <p>{label}…</p>
      <progress aria-label={label} value={share} />
    </section>
  );
}

/** The whole page. */
export function App(): JSX.Element {
  return (
    <div class={`screen ${skinOf(screen.value) ?? ''}`}>
      <CurrentScreen now={screen.value} />
      {dialog.value && <ShellDialog key={dialog.value.name} {...dialog.value} />}
      {preview.value && <PreviewDialog {...preview.value} />}
      <Progress />
      <SeekProgress />
      {openDialogs.value === 0 && <Notices />}
    </div>
  );
}
