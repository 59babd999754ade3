// Building the probe twice, in the same way: on the working tree's source, and on another commit's.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';

const PROBE = 'bench/against/probe.ts';

/** Inside the project, so that the other commit finds the packages that are installed here. */
const FOLDER = path.resolve('dist/bench/against');

/** The full name of the commit that `revision` stands for. Throws if git knows none. */
export function commitOf(revision: string): string {
  const query = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`];
  try {
    return execFileSync('git', query, { encoding: 'utf8' }).trim();
  } catch {
    throw new Error(`--against: git knows no commit "${revision}" in this folder`);
  }
}

/** Bundles the probe of the tree at `root`, and returns the script's path. */
async function bundle(root: string, name: string): Promise<string> {
  const { build } = await import('vite');
  const outDir = path.join(FOLDER, name);
  const rolldownOptions = { input: path.join(root, PROBE) };
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: true, outDir, target: 'node20', rolldownOptions },
  });
  return path.join(outDir, 'probe.js');
}

/** The scripts of the two probes: the working tree's, then that of `commit`. */
export async function buildProbes(commit: string): Promise<string[]> {
  const tree = path.join(FOLDER, 'tree');
  mkdirSync(tree, { recursive: true });
  execFileSync('git', ['archive', '--output', path.join(tree, 'src.tar'), commit, 'src']);
  execFileSync('tar', ['-xf', 'src.tar'], { cwd: tree });
  cpSync(PROBE, path.join(tree, PROBE));
  try {
    return [await bundle(process.cwd(), 'ours'), await bundle(tree, 'theirs')];
  } finally {
    rmSync(tree, { recursive: true });
  }
}
