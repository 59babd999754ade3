// The picker's buttons on a pack's own web page, where there is no home screen to hold them.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PAGE_IDS } from '../../formats/web-page.ts';
import { Dialog } from '../../ui/dialog.tsx';
import type { ShellProps } from '../screen.ts';
import { StorageNote } from './title-card.tsx';
import './own-page.css';

/** What the page is made with, and the licence notices that it must carry. */
function Licences({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog wide title="Licences" onClose={onClose}>
      <p>Made with Voltmaze. Drop this file on the arcade to edit its levels.</p>
      <pre class="licences" tabIndex={0}>
        {document.getElementById(PAGE_IDS.licences)!.textContent}
      </pre>
    </Dialog>
  );
}

/** Help, the settings and the licences. */
export function OwnPageTools({ shell }: ShellProps): JSX.Element {
  const [showsLicences, setShowsLicences] = useState(false);
  return (
    <>
      <div class="picker-tools">
        <button type="button" onClick={() => shell.open('help')}>
          Help
        </button>
        <button type="button" onClick={() => shell.open('settings')}>
          Settings
        </button>
        <button type="button" onClick={() => setShowsLicences(true)}>
          Licences
        </button>
        {showsLicences && <Licences onClose={() => setShowsLicences(false)} />}
      </div>
      <StorageNote />
    </>
  );
}
