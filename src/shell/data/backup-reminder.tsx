// The line that offers an export, where the browser will not promise to keep the player's progress.
import type { JSX } from 'preact';
import { notify } from '../../platform/notices.ts';
import { storageForbidden } from '../../platform/storage/database.ts';
import { endReminder, needsReminder } from '../../platform/storage/persist.ts';
import { openDialogs } from '../../ui/dialog.tsx';
import { reportErrors } from '../errors.ts';
import './backup-reminder.css';

export const MAY_BE_CLEARED = 'Browsers may clear saves: Safari does after seven days away.';

/** Downloads the export, and says how that went. */
async function exportNow(): Promise<void> {
  const { exportAll } = await import('./export.ts');
  notify(await exportAll());
}

/** It stays until the player has exported or dismissed it. After that only Settings says the same. */
export function BackupReminder(): JSX.Element | null {
  if (!needsReminder() || storageForbidden() || openDialogs.value > 0) return null;
  return (
    <div class="backup-reminder" data-aside>
      <small>{MAY_BE_CLEARED}</small>
      <button type="button" onClick={() => reportErrors(exportNow())}>
        Export
      </button>
      <button type="button" aria-label="Hide this reminder" onClick={endReminder}>
        ×
      </button>
    </div>
  );
}
