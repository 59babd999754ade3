// The export file: every stored record, readable or not, in one JSON object with a checksum.
import { isObject } from '../../formats/json-values.ts';
import { parseJson } from '../../formats/json.ts';
import { problemsOf } from '../../formats/errors.ts';
import { InputError } from '../../kernel/problems.ts';
import { checkFormat } from '../../kernel/recording.ts';
import type { Entry } from '../../platform/storage/database.ts';
import { checksumOf, fromPlain, toPlain } from './serialize.ts';

const EXPORT_FORMAT = 1;

/** The first key's value. It is found without parsing, so that a file cut short is still known. */
const ABOUT = 'Voltmaze export';

/** How much of each end of a file is searched for it: a tool may have moved the key past the records. */
export const END_LENGTH = 1024;

/** Looks only at the text's two ends, and parses nothing. */
export function looksLikeExport(text: string): boolean {
  const ends = text.slice(0, END_LENGTH) + text.slice(-END_LENGTH);
  return new RegExp(`"about"\\s*:\\s*"${ABOUT}"`).test(ends);
}

/** A record a line, so that the file can be searched and compared. */
export function writeExport(entries: readonly Entry[]): string {
  const records = entries.map(([key, record]) => [key, toPlain(record)] as const);
  const checksum = checksumOf(Object.fromEntries(records));
  const lines = records.map((entry) => entry.map((part) => JSON.stringify(part)).join(': '));
  const head = `"about": "${ABOUT}", "format": ${EXPORT_FORMAT}, "checksum": "${checksum}"`;
  return `{${head}, "records": {\n${lines.join(',\n')}\n}}\n`;
}

/** Every refusal assures the player that nothing has changed. */
function refuse(name: string, fault: string, place?: { line?: number; column?: number }): never {
  const message = `${fault}. Nothing has been imported, and nothing has changed.`;
  throw new InputError([{ file: name, line: place?.line, column: place?.column, message }]);
}

/** Throws an InputError for another kind of file, broken JSON, or a newer format. */
function parseExport(text: string, name: string): Record<string, unknown> {
  if (!looksLikeExport(text)) refuse(name, 'this is not an export of Voltmaze data');
  try {
    const file = parseJson(text, name);
    checkFormat(file, 'export', EXPORT_FORMAT);
    return isObject(file) ? file : {};
  } catch (error) {
    const [first] = problemsOf(error);
    const damage = `this export is cut short or damaged (${first.message})`;
    return refuse(name, first.line ? damage : first.message, first);
  }
}

/** Throws an InputError unless the file is whole, and matches its checksum. */
export function readExport(text: string, name: string): Entry[] {
  const { format, checksum, records } = parseExport(text, name);
  const altered = 'this export was altered or damaged';
  if (format !== EXPORT_FORMAT) refuse(name, `${altered}: its "format" must be ${EXPORT_FORMAT}`);
  if (!isObject(records) || checksum !== checksumOf(records)) {
    refuse(name, `${altered}: its records do not match its checksum`);
  }
  return Object.entries(records).map(([key, record]) => [key, fromPlain(record)]);
}
