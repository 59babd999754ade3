// The dialog that gives a level's link, and says who will be able to open it.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { writePack, type Pack } from '../../formats/pack.ts';
import { writeLevel } from '../../formats/write-level.ts';
import type { LevelFile } from '../../kernel/game.ts';
import { messageOf } from '../../kernel/problems.ts';
import { changeSettings, settings } from '../../platform/settings.ts';
import { Dialog } from '../../ui/dialog.tsx';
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

/** The link to `file` at `address` once it is made, or why there can be none. */
function useLink(file: LevelFile, address: string): { link?: string; refusal?: string } {
  const [made, setMade] = useState({});
  useEffect(() => {
    let wanted = true;
    void linkFor(file, address)
      .then(
        (link) => ({ link }),
        (error) => ({ refusal: messageOf(error) }),
      )
      .then((result) => wanted && setMade(result));
    return () => (wanted = false);
  }, [file, address]);
  return made;
}

/** A box that holds `link`, and a button that copies it. Where the clipboard is shut, it selects it. */
function LinkBox({ link = '' }: { link?: string }): JSX.Element {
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
      <p role="status">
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
      <p class={wrong ? 'wrong' : ''}>
        {wrong
          ? 'That is not a web address, so links point to this page.'
          : 'Where your friends open Voltmaze. Links will point there.'}
      </p>
    </div>
  );
}

/** The text of the file of a level, or of a pack. */
function textOf(file: LevelFile): string {
  return 'levels' in file ? writePack(file as LevelFile & Pack) : writeLevel(file);
}

/** Shares a level, or a pack as `packFile` gives it. */
export function ShareDialog({ file, onClose }: { file: LevelFile; onClose(): void }): JSX.Element {
  const address = shareAddress();
  const { link, refusal } = useLink(file, address);
  const warning = refusal ? `No link: ${refusal}.` : WARNINGS[reachOf(address)];
  const name = typeof file.name === 'string' ? file.name : '';
  return (
    <Dialog title="Share" onClose={onClose}>
      <div class="share dense-ui">
        {!refusal && <LinkBox link={link} />}
        {warning && (
          <p class="share-warning" role="alert">
            {warning}
          </p>
        )}
        <button type="button" onClick={() => downloadLevel(name, textOf(file))}>
          Download the file
        </button>
        <PublicAddress />
      </div>
    </Dialog>
  );
}
