// The pack's title, which lies over its first level until the player's first press.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { PackTitle } from '../../formats/pack.ts';
import { storageForbidden } from '../../platform/storage/database.ts';
import './own-page.css';

const SHOWN_MS = 4000;

/** Says that progress is not kept, where that is so. Sandboxed frames often forbid storage. */
export function StorageNote(): JSX.Element | null {
  if (!storageForbidden()) return null;
  return <p class="storage-note">Here, progress lasts only until the page closes.</p>;
}

/** It takes no input, so the press that puts it away also plays. It also goes by itself. */
export function TitleCard({ name, author }: PackTitle): JSX.Element | null {
  const [shown, setShown] = useState(true);
  useLayoutEffect(() => {
    setTimeout(setShown, SHOWN_MS, false);
    for (const press of ['keydown', 'pointerdown'])
      addEventListener(press, () => setShown(false), { capture: true, once: true });
  }, []);
  if (!shown) return null;
  return (
    <header class="title-card">
      <h2>{name}</h2>
      {author && <p>by {author}</p>}
      <StorageNote />
    </header>
  );
}
