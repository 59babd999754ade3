// Files that a player hands the page, by the picker, a drop or a paste.
import type { Page } from '@playwright/test';
import { deflateSync } from 'node:zlib';
import { cli, dropFile, expect, state, test } from './support/page.ts';

const WALLS = ['##.##', '#...#', '#####'];
const ROOM = { map: WALLS, player: { x: 1, y: 1 }, robots: [{ x: 3, y: 1 }] };

const tiles = deflateSync(Uint32Array.from(WALLS.join(''), (square) => Number(square === '#')));
const TMX = `<?xml version="1.0"?>
<map orientation="orthogonal" width="5" height="3" tilewidth="8" tileheight="8">
  <layer name="Walls"><data encoding="base64" compression="zlib">${tiles.toString('base64')}</data></layer>
  <objectgroup><object class="player" x="12" y="12"/><object class="robot" x="28" y="12"/></objectgroup>
</map>`;

async function pick(page: Page, name: string, buffer: Buffer) {
  const picker = page.waitForEvent('filechooser');
  await page.getByText('Open a file').click();
  await expect(page.locator('body > input[type=file]')).toBeAttached(); // or iOS may collect it
  await (await picker).setFiles({ name, buffer, mimeType: 'application/octet-stream' });
  await expect(page.locator('body > input[type=file]')).not.toBeAttached();
}

async function paste(page: Page, text: string) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
}

test.use({
  permissions: ['clipboard-read', 'clipboard-write'],
  viewport: { width: 800, height: 600 },
});
test.beforeEach(({ page }) => page.goto('/'));

test('the picker opens a sheet saved as UTF-16, whatever it is called', async ({ page }) => {
  const sheet = '\ufeff"Room, first"\t\t\t\t\r\n1\t1\t\t1\t1\r\n1\tp\t\tr\t1\r\n1\t1\t1\t1\t1\r\n';
  await pick(page, 'room.json', Buffer.from(sheet, 'utf16le'));
  await expect.poll(() => state(page)).toMatchObject(ROOM);
});

test('a drop opens a Tiled map, a Snake backup and a recording', async ({ page }) => {
  await dropFile(page, TMX, 'room.tmx');
  await expect.poll(() => state(page)).toMatchObject(ROOM);

  await dropFile(
    page,
    '2,5\n3\n[(0, 2), (0, 1), (0, 0)]\n40\n1,1,1,0,0\n0,0,0,0,2\n',
    'backup.txt',
  );
  await expect.poll(() => state(page)).toMatchObject({ game: 'snake', score: 40 });

  const recording = cli('run', 'maze', '--seed', '7', '--moves', 'fire wait', '--record', '-');
  await dropFile(page, recording, 'run.json');
  await expect.poll(() => state(page)).toMatchObject({ hash: JSON.parse(recording).hash });
});

test('a paste opens cells copied from a sheet, and JSON whose name stays text', async ({
  page,
}) => {
  await paste(page, 'W\tW\t\tW\tW\r\nW\t@\t\tR\tW\r\nW\tW\tW\tW\tW\r\n');
  await expect.poll(() => state(page)).toMatchObject(ROOM);

  await paste(page, '```json\n{ "Name": "<i>Hi</i>", "map": ["p..r"], /* mine */ }\n```');
  await expect.poll(() => state(page)).toMatchObject({ map: ['....'] });
  await expect(page.getByText('<i>Hi</i>').first()).toBeAttached();
  await expect(page.locator('i', { hasText: 'Hi' })).toHaveCount(0);
});

test('a bad file gets its place and cause, and the game on the screen goes on', async ({
  page,
}) => {
  await dropFile(page, TMX);
  await expect.poll(() => state(page)).toMatchObject(ROOM);
  await dropFile(page, '{\n  "map": ["P.R"],\n  "robotz": 2\n}', 'typo.json');
  await expect(page.getByRole('alert')).toContainText(
    'typo.json:3:3: unknown key "robotz"; did you mean "robots"?',
  );
  expect(await state(page)).toMatchObject(ROOM);
});

test('the picker opens a Sokoban collection as a pack of puzzles', async ({ page }) => {
  const boards = '; Sheds\n\n; Lane\n#####\n#@$.#\n#####\n\n; Bend\n####\n#@ #\n#$ #\n#. #\n####\n';
  await pick(page, 'sheds.xsb', Buffer.from(boards));
  await expect(page.getByText('Added to Packs: Sheds, 2 levels')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => state(page)).toMatchObject({ status: 'won' });
});
