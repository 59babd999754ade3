// The part of Settings that exports all stored data to one file, and imports such a file.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../kernel/problems.ts';
import { download, pickFile } from '../../platform/files.ts';
import type { Notice } from '../../platform/notices.ts';
import { changeSettings } from '../../platform/settings.ts';
import { readEntries } from '../../platform/storage/database.ts';
import { writeExport } from './export-file.ts';
import { importFile, settingsOnOffer } from './import.ts';
import './data.css';

/** Downloads all that is stored. Returns what to tell the player. */
async function exportAll(): Promise<string> {
  const name = `voltmaze-data-${new Date().toISOString().slice(0, 10)}.json`;
  download(name, writeExport(await readEntries('')));
  return `Exported to ${name}.`;
}

/** Asks for an export, and imports it. Returns what to tell the player. */
async function importPicked(): Promise<string> {
  const file = await pickFile();
  return file ? importFile(file) : '';
}

/** Puts the settings that are on offer in force. Returns what to tell the player. */
async function takeSettings(): Promise<string> {
  changeSettings(settingsOnOffer.peek() ?? {});
  settingsOnOffer.value = undefined;
  return 'The imported settings are in force.';
}

/** The section, with its buttons and the outcome of the last one pressed. */
export function DataSection(): JSX.Element {
  const [outcome, setOutcome] = useState<Notice>();
  /** A button called `label`, which does `work` and shows its outcome. */
  const button = (label: string, work: () => Promise<string>): JSX.Element => {
    /** Does the work. */
    const press = (): Promise<void> =>
      work().then(
        (text) => setOutcome({ text, tone: 'info' }),
        (error) => setOutcome({ text: messageOf(error), tone: 'error' }),
      );
    return (
      <button type="button" onClick={press}>
        {label}
      </button>
    );
  };
  return (
    <section class="stored-data">
      <h3>Your data</h3>
      <small>
        Saves, scores, packs, progress, drafts and settings, as one file. An import only adds.
      </small>
      <div>
        {button('Export data', exportAll)}
        {button('Import data', importPicked)}
        {settingsOnOffer.value && button('Use the imported settings', takeSettings)}
      </div>
      <p role="status" class={outcome?.tone}>
        {outcome?.text}
      </p>
    </section>
  );
}
