// The library, through a bundler, in a page and in a worker, against the same code in Node.
import { cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { build } from 'vite';

const FILES = {
  'play.mjs': `
    import { createGame } from 'voltmaze';
    export async function play() {
      const csv = Uint8Array.from('Caf\\xe9 cr\\xe8me\\r\\nP,,R\\r\\n', (letter) => letter.charCodeAt(0));
      const choices = ['maze', 'snake', 'treasure', 'shooter', 'duel'].map((game) => ({ game }));
      return Promise.all([...choices, { levels: csv }].map(async (choice) => {
        const game = (await createGame({ ...choice, seed: 7 })).fork();
        game.step(game.moves()[0]);
        return game.state().hash;
      }));
    }`,
  'worker.mjs': `import { play } from './play.mjs'; play().then(postMessage);`,
  'main.mjs': `
    import { play } from './play.mjs';
    const worker = new Worker(new URL('./worker.mjs', import.meta.url), { type: 'module' });
    const inWorker = new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    window.hashes = Promise.all([play(), inWorker]);`,
  'index.html': '<script type="module" src="./main.mjs"></script>',
};

test('a bundled page and its worker get the hashes that Node gets', async ({ page }) => {
  const root = test.info().outputPath();
  for (const part of ['package.json', 'dist/library']) {
    cpSync(part, path.join(root, 'node_modules/voltmaze', part), { recursive: true });
  }
  for (const [name, text] of Object.entries(FILES)) writeFileSync(path.join(root, name), text);
  await build({ root, configFile: false, logLevel: 'error', build: { minify: false } });
  await page
    .context()
    .route('**/*', (route) =>
      route.fulfill({ path: path.join(root, 'dist', new URL(route.request().url()).pathname) }),
    );
  await page.goto('http://library.test/index.html');
  const inNode = await (await import(pathToFileURL(path.join(root, 'play.mjs')).href)).play();
  expect(new Set(inNode).size).toBe(6);
  expect(await page.evaluate('window.hashes')).toEqual([inNode, inNode]);
});
