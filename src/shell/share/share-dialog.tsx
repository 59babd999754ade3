// The dialog that gives a level's link, and says who will be able to open it.
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { levelName } from '../../formats/json-values.ts';
import { writePack, type Pack } from '../../formats/pack.ts';
import { writeLevel } from '../../formats/write-level.ts';
import type { LevelFile } from '../../kernel/game.ts';
import { messageOf } from '../../kernel/problems.ts';
import { changeSettings, settings } from '../../platform/settings.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { useAsync } from '../hooks.ts';
import { reachOf, webAddress, type Reach } from './address.ts';
import { downloadLevel } from './level-file.ts';
import { linkFor } from './link.ts';
import { shareAddress } from './public-address.ts';
import './share.css';

const WARNINGS: Record<Reach, string | undefined> = {
  machine:
    'This link only works on this machine. To share it, send the file, or give a public address below.',
  network:
    'This link only works on your own network. For anyone else, send the file, or give a public address below.',
  anyone: undefined,
};

/** Where the clipboard is shut, the button selects the link for the player to copy. */
function LinkBox({ link }: { link: string }): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<{ link: string; said: string }>();
  /** Copies the link. */
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setCopied({ link, said: 'Copied.' });
    } catch {
      box.current!.select();
      setCopied({ link, said: 'The link is selected: copy it with Ctrl+C.' });
    }
  };
  return (
    <div class="share-link">
      <input
        ref={box}
        aria-label="Link"
        readOnly
        value={link}
        onFocus={(e) => e.currentTarget.select()}
      />
      <button type="button" onClick={copy}>
        Copy link
      </button>
      <p role="status" class="text-dim">
        {copied?.link === link ? copied.said : 'All of it is in the link. Nothing is uploaded.'}
      </p>
    </div>
  );
}

/** The setting for the address that links point to. */
function PublicAddress(): JSX.Element {
  const typed = settings.value.publicAddress;
  const wrong = typed.trim() !== '' && !webAddress(typed);
  return (
    <div class="share-address">
      <label for="share-address">Public address</label>
      <input
        id="share-address"
        inputMode="url"
        placeholder="https://example.org/voltmaze/"
        value={typed}
        aria-invalid={wrong}
        onInput={(e) => changeSettings({ publicAddress: e.currentTarget.value })}
      />
      <p class={wrong ? 'text-error' : 'text-dim'}>
        {wrong
          ? 'That is not a web address, so links point to this page.'
          : 'Where your friends open Voltmaze. Links will point there.'}
      </p>
    </div>
  );
}

/** Shares a level, or a pack as `packFile` gives it. */
export function ShareDialog({ file, onClose }: { file: LevelFile; onClose(): void }): JSX.Element {
  const address = shareAddress();
  const [made] =
    useAsync(() => Promise.allSettled([linkFor(file, address)]), [file, address]) ?? [];
  const refusal = made?.status === 'rejected' && messageOf(made.reason);
  const link = made?.status === 'fulfilled' ? made.value : '';
  const warning = refusal ? `No link: ${refusal}.` : WARNINGS[reachOf(address)];
  /** A pack is written with each level laid out. */
  const text = (): string =>
    'levels' in file ? writePack(file as LevelFile & Pack) : writeLevel(file);
  return (
    <Dialog title="Share" onClose={onClose}>
      <div class="share dense-ui">
        {!refusal && <LinkBox link={link} />}
        {warning && (
          <p class="callout" role="alert">
            {warning}
          </p>
        )}
        <button type="button" onClick={() => downloadLevel(levelName(file, ''), text())}>
          Download the file
        </button>
        <PublicAddress />
      </div>
    </Dialog>
  );
}
