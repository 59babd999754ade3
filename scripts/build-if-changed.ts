// Runs `npm run build`, unless dist/ is newer than everything that it is built from.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';

const SOURCES =
  /^(src|assets|levels|public|scripts|index\.html|package(-lock)?\.json|(ts|vite\.(cli\.|library\.|page\.)?)config\.\w+)$/;
const PRODUCTS = [
  'dist/site/index.html',
  'dist/page/web-page.txt',
  'dist/cli/voltmaze.js',
  'dist/library/voltmaze.js',
];

/** For a folder, the latest change to anything in it. 0 for what is not there. */
function lastChange(target: string): number {
  const found = statSync(target, { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found?.mtimeMs ?? 0;
  // A folder's own time tells of files that were removed from it.
  const inside = readdirSync(target).map((name) => lastChange(path.join(target, name)));
  return Math.max(found.mtimeMs, ...inside);
}

const sources = readdirSync('.').filter((name) => SOURCES.test(name));
if (Math.max(...sources.map(lastChange)) >= Math.min(...PRODUCTS.map(lastChange))) {
  process.exitCode = spawnSync('npm run build', { shell: true, stdio: 'inherit' }).status ?? 1;
}
