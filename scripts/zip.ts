// Packs the project as voltmaze.zip, and the built site as voltmaze-site.zip.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { zipSync, type Zippable } from 'fflate';

/** The number by which a zip file says that its permissions are those of Unix. */
const UNIX = 3;

/** Patterns for the names that .gitignore lists. Git itself is not asked: an unpacked copy has none. */
function ignoredNames(): RegExp[] {
  const lines = ['.git', ...readFileSync('.gitignore', 'utf8').split(/\r?\n/)];
  return lines
    .map((line) => line.replaceAll('/', '').replaceAll('.', '\\.').replaceAll('*', '.*'))
    .map((pattern) => new RegExp(`^${pattern}$`));
}

/** Goes into every folder, but for those with ignored names. */
function filesIn(folder: string, ignored: RegExp[] = []): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !ignored.some((pattern) => pattern.test(name)))
    .flatMap((entry) => {
      const file = path.posix.join(folder, entry.name);
      return entry.isDirectory() ? filesIn(file, ignored) : [file];
    });
}

/** Keeps each file's permissions and time. `rename` gives its path in the archive. */
function pack(name: string, files: string[], rename: (file: string) => string): void {
  const entries: Zippable = {};
  for (const file of files) {
    const { mode, mtime } = statSync(file);
    entries[rename(file)] = [readFileSync(file), { os: UNIX, attrs: mode << 16, mtime }];
  }
  writeFileSync(name, zipSync(entries));
  console.log(`${name}: ${files.length} files, ${Math.ceil(statSync(name).size / 1000)} kB`);
}

pack('voltmaze.zip', filesIn('.', ignoredNames()), (file) => `voltmaze/${file}`);
// Hosts that take a zip file want index.html at its top.
pack('voltmaze-site.zip', filesIn('dist/site'), (file) => path.posix.relative('dist/site', file));
