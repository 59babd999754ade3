// Memory is measured in a fresh process, where nothing that ran before can add to it.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** On Linux a process's peak starts at its parent's size, so a small one stands between. */
const LAUNCHER = `require('child_process').execFileSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' })`;

/** What the script prints, read as JSON. It must be one of the inputs in vite.bench.config.ts. */
export function runProbe(name: string, ...args: string[]): unknown {
  const script = fileURLToPath(new URL(`./${name}.js`, import.meta.url));
  const command = ['-e', LAUNCHER, '--', '--expose-gc', script, ...args];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' }));
}
