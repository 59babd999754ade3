// The stream that tells the page of saved levels, under the ways that editors and git save them.
import { mkdirSync, renameSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { LIVE_ROUTE } from '../../src/formats/level-update.ts';
import { workspace } from '../cli/support.ts';
import { serve } from './support.ts';

/** Serves `target`. Returns a function that waits until the last event holds some words. */
async function follow(target, data) {
  const server = await serve(data, ['--port', '0', target]);
  onTestFinished(() => server.kill());
  const reply = await fetch(server.address + LIVE_ROUTE);
  let last = '';
  const sink = new WritableStream({ write: (text) => void (last = text) });
  reply
    .body!.pipeThrough(new TextDecoderStream())
    .pipeTo(sink)
    .catch(() => undefined);
  return (words) => expect.poll(() => last, { timeout: 20_000 }).toContain(words);
}

test('follows a file that is rewritten, replaced by an older one, and deleted for a while', async () => {
  const { at } = workspace({ 'a.txt': 'P..R', 'backup.txt': 'R..P' });
  utimesSync(at('backup.txt'), 1, 1);
  const told = await follow(at('a.txt'), at('data'));
  await told('P..R');
  writeFileSync(at('a.txt'), 'P.R.');
  await told('P.R.');
  renameSync(at('backup.txt'), at('a.txt'));
  await told('R..P');
  rmSync(at('a.txt'));
  await told('no such file');
  writeFileSync(at('a.txt'), 'P....R');
  await told('P....R');
});

test('follows a folder that is deleted and made again, and a link in it', async () => {
  const { at } = workspace({ 'c/1.txt': 'P..R', 'elsewhere/real.txt': 'R..P' });
  const told = await follow(at('c'), at('data'));
  await told('P..R');
  rmSync(at('c'), { recursive: true });
  await told('no such file');
  mkdirSync(at('c'));
  symlinkSync(at('elsewhere/real.txt'), at('c/2.txt'));
  await told('R..P');
  writeFileSync(at('elsewhere/real.txt'), 'R.P.');
  await told('R.P.');
});

test("follows a map's tileset, in another folder, from before it exists", async () => {
  const layers = [
    { type: 'tilelayer', name: 'Walls', width: 4, height: 1, data: [0, 0, 0, 0] },
    {
      type: 'objectgroup',
      objects: [
        { name: 'player', x: 0, y: 0 },
        { name: 'robot', x: 3, y: 0 },
        { gid: 1, x: 1, y: 1, width: 1, height: 1 },
      ],
    },
  ];
  const tilesets = [{ firstgid: 1, source: '../art/tiles.tsx' }];
  const map = { type: 'map', width: 4, height: 1, tilewidth: 1, tileheight: 1, layers, tilesets };
  const { at } = workspace({ 'maps/a.tmj': JSON.stringify(map), 'art/notes.md': '' });
  const told = await follow(at('maps/a.tmj'), at('data'));
  await told('P..R');
  for (const [kind, row] of Object.entries({ robot: 'PR.R', scenery: 'P..R' })) {
    writeFileSync(at('art/tiles.tsx'), `<tileset><tile id="0" class="${kind}"/></tileset>`);
    await told(row);
  }
});
