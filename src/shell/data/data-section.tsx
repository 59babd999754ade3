// The part of Settings that exports all stored data to one file, and imports such a file.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../kernel/problems.ts';
import { pickFile } from '../../platform/files.ts';
import type { Notice } from '../../platform/notices.ts';
import { changeSettings } from '../../platform/settings.ts';
import { mayBeCleared } from '../../platform/storage/persist.ts';
import { exportAll } from './export.ts';
import { MAY_BE_CLEARED } from './backup-reminder.tsx';
import { importFile, importedSettings } from './import.ts';

/** Asks for an export, and imports it. Returns what to tell the player. */
async function importPicked(): Promise<string> {
  const file = await pickFile();
  return file ? importFile(file) : '';
}

/** Puts the imported settings in force. Returns what to tell the player. */
async function applyImportedSettings(): Promise<string> {
  changeSettings(importedSettings.peek() ?? {});
  importedSettings.value = undefined;
  return 'The imported settings are in force.';
}

/** The section, with its buttons and the outcome of the last one pressed. */
export function DataSection(): JSX.Element {
  const [outcome, setOutcome] = useState<Notice>();
  /** `work` gives the words for its outcome. */
  const report = (work: () => Promise<string>): Promise<void> =>
    work().then(
      (text) => setOutcome({ text, tone: 'info' }),
      (error) => setOutcome({ text: messageOf(error), tone: 'error' }),
    );
  return (
    <section class="stored-data">
      <h3>Your data</h3>
      <small>
        Saves, scores, packs, progress, drafts and settings, as one file. An import only adds.
      </small>
      {mayBeCleared() && <small class="text-warning">{MAY_BE_CLEARED}</small>}
      <div>
        <button type="button" onClick={() => report(exportAll)}>
          Export data
        </button>
        <button type="button" onClick={() => report(importPicked)}>
          Import data
        </button>
        {importedSettings.value && (
          <button type="button" onClick={() => report(applyImportedSettings)}>
            Use the imported settings
          </button>
        )}
      </div>
      <p role="status" class={outcome?.tone === 'error' ? 'text-error' : 'text-good'}>
        {outcome?.text}
      </p>
    </section>
  );
}
