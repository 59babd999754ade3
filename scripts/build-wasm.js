// Compiles the crowd's inner loops into a module that any bundler or loader can import. That is kept in
// git, so the source runs with no build; and it names its source's hash, so an unchanged one is skipped.
// Plain JavaScript, since the compiler takes several times as long to load through tsx.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const SOURCE = 'src/games/maze/rules/crowd/assembly/steps.ts';
const TARGET = 'src/games/maze/rules/crowd/steps.wasm.ts';
const OPTIONS = '-O3 --runtime stub --importMemory --noExportMemory --enable simd';

/** The WebAssembly for `source`. If it has faults, this prints them and throws. */
async function compile(source) {
  const { default: asc } = await import('assemblyscript/asc');
  let bytes;
  const { error } = await asc.main(['steps.ts', '-o', 'steps.wasm', ...OPTIONS.split(' ')], {
    stderr: process.stderr,
    readFile: (name) => (name === 'steps.ts' ? source : null),
    writeFile: (_name, contents) => (bytes = contents),
  });
  if (error) throw error;
  return Buffer.from(bytes);
}

const source = readFileSync(SOURCE, 'utf8').replaceAll('\r\n', '\n');
const hash = createHash('sha256').update(source).digest('hex');
if (!existsSync(TARGET) || !readFileSync(TARGET, 'utf8').includes(hash)) {
  const lines = [
    '// assembly/steps.ts as WebAssembly, in base 64. Do not edit: `npm run build:wasm` writes this file.',
    `// The source's SHA-256: ${hash}`,
    'export const STEPS_WASM: string =',
    `  '${(await compile(source)).toString('base64')}';\n`,
  ];
  writeFileSync(TARGET, lines.join('\n'));
}
