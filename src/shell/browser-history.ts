// The browser's history. It holds an entry for each screen on the way home, so that Back goes back one.
import { computed } from '@preact/signals';
import { openDialogs } from '../ui/dialog.tsx';
import { leaveScreen } from './input/menus.ts';
import { screen, type Screen } from './screen.ts';

/** What the page keeps in an entry of the history, which outlasts a reload. */
interface Entry {
  /** How many of the site's entries lie before it. */
  depth: number;
  /** The game whose editor is open. */
  editing?: string;
}

/** The most presses of Back that lead home from each screen. A game may take one to pause it. */
const DEPTHS: Record<Screen['name'], number> = {
  blank: 0,
  home: 0,
  menu: 1,
  editor: 2,
  picker: 2,
  play: 4,
};

const wantedDepth = computed(() => DEPTHS[screen.value.name] + openDialogs.value);

let entry: Entry = { depth: 0, ...(history.state as Entry | null) };

/** Changes what the current entry holds. */
function updateEntry(change: Partial<Entry>): void {
  entry = { ...entry, ...change };
  history.replaceState(entry, '');
}

/** The game whose editor the page was in when it was reloaded, or is in now. */
export function editedGame(): string | undefined {
  return entry.editing;
}

/** Until the returned function is called, a reload comes back to this game's editor. */
export function returnOnReload(id: string): () => void {
  updateEntry({ editing: id });
  return () => updateEntry({ editing: undefined });
}

/** Entries are added on the way in, since browsers skip those that a page adds in answer to Back. */
function addEntries(): void {
  while (entry.depth < wantedDepth.peek()) {
    entry = { ...entry, depth: entry.depth + 1 };
    history.pushState(entry, '');
  }
}

/** Back leaves one screen, or from home the site, past any spare entries. A pasted link makes an entry with no state. */
function onTravel({ state }: PopStateEvent): void {
  const depth = (state as Entry | null)?.depth ?? entry.depth + 1;
  const wentBack = depth < entry.depth;
  updateEntry({ depth });
  if (!wentBack) return;
  if (wantedDepth.peek() === 0) return history.go(-depth - 1);
  leaveScreen();
  // A dialog counts as open until the page has been drawn again.
  setTimeout(addEntries);
}

/** Call it once the address has been read and cleared, since each new entry copies the address. */
export function watchHistory(): void {
  updateEntry({});
  window.addEventListener('popstate', onTravel);
  wantedDepth.subscribe(addEntries);
}
