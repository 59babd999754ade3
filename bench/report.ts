// Showing results: as Markdown that also reads well in a terminal, and in docs/performance.md.
import { readFileSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import type { Table } from './suite.ts';

const DOC = 'docs/performance.md';
export const DOC_CHART = 'docs/performance.svg';

/** This machine, in a line. */
export function describeMachine(): string {
  const memory = `${Math.round(os.totalmem() / 2 ** 30)} GiB`;
  const processor = `${os.cpus()[0]?.model.trim() ?? os.arch()}, ${os.availableParallelism()} cores`;
  return `${processor}, ${memory}, ${os.type()} ${os.arch()}, Node ${process.versions.node}`;
}

/** `table` as Markdown, with its columns lined up. */
function tableText({ title, columns, rows }: Table): string {
  const widths = columns.map((name, i) =>
    Math.max(3, name.length, ...rows.map((row) => row[i].length)),
  );
  const rule = widths.map((width, i) => '-'.repeat(width - 1) + (i === 0 ? '-' : ':'));
  const lines = [columns, rule, ...rows].map((cells) =>
    cells.map((cell, i) => (i === 0 ? cell.padEnd(widths[i]) : cell.padStart(widths[i]))),
  );
  return [`**${title}**`, '', ...lines.map((cells) => `| ${cells.join(' | ')} |`)].join('\n');
}

/** `tables` as Markdown, with the machine that they were measured on. */
export function markdown(tables: readonly Table[]): string {
  return [...tables.map(tableText), `Measured on: ${describeMachine()}.`].join('\n\n');
}

/** Puts `tables` between the doc's markers for the suite `name`, if it has them. */
export function writeToDoc(name: string, tables: readonly Table[]): void {
  const open = `<!-- bench ${name} -->`;
  const close = '<!-- end -->';
  const block = new RegExp(`${open}.*?${close}`, 's');
  const text = readFileSync(DOC, 'utf8');
  writeFileSync(
    DOC,
    text.replace(block, () => `${open}\n\n${markdown(tables)}\n\n${close}`),
  );
}
