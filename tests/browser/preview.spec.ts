// The preview of a file that needs a choice, or was read by a guess.
import type { Page } from '@playwright/test';
import { idsOf, objectLayer, ROOM, tileLayer, tmj, WALLS } from '../formats/support.ts';
import { dropFile, expect, expectAccessible, pickFiles, state, test } from './support/page.ts';

const button = (page: Page, part: string, name: string) =>
  page.getByRole('group', { name: part }).getByRole('button', { name, exact: true });

/** The red, green and blue that the preview shows at the corner of a square of a board 8 wide. */
const colourAt = (page: Page, x: number, y: number) =>
  page
    .locator('.preview-board canvas')
    .first()
    .evaluate(
      (canvas: HTMLCanvasElement, [column, row]) => {
        const side = canvas.width / 8;
        return canvas
          .getContext('2d')!
          .getImageData(column * side + 4, row * side + 4, 1, 1)
          .data.slice(0, 3)
          .join();
      },
      [x, y],
    );

test('a map with no known walls is settled by clicks and a late tileset, and played', async ({
  page,
}) => {
  const layers = [
    tileLayer(Array(40).fill(1), { name: 'Ground' }),
    tileLayer(idsOf(WALLS, 2), { name: '<i>Hedge</i>', visible: false }),
    objectLayer([
      { gid: 3, x: 16, y: 32 },
      { name: 'Bat', x: 88, y: 56 },
    ]),
  ];
  await page.goto('/');
  await dropFile(
    page,
    tmj(layers, { tilesets: [{ firstgid: 1, source: 'art/yard.tsx' }] }),
    'yard.tmj',
  );
  const dialog = page.getByRole('dialog', { name: 'Preview of yard.tmj' });
  await expect(dialog).toContainText('8 × 5: 0 walls');
  await expect(dialog).toContainText('"yard.tsx" is missing');
  await expect(dialog).not.toContainText('--');
  expect(await colourAt(page, 0, 0)).toBe(await colourAt(page, 3, 0));

  await button(page, '<i>Hedge</i>', 'wall').click();
  await button(page, 'Bat', 'robot').click();
  await dropFile(page, '<tileset><tile id="2" type="player"/></tileset>', 'Yard.tsx');
  await expect(dialog.locator('figcaption')).toHaveText('8 × 5: 19 walls, 1 robot');
  expect(await colourAt(page, 0, 0)).not.toBe(await colourAt(page, 3, 0));
  await expectAccessible(page);

  await dialog.getByRole('button', { name: 'Play', exact: true }).click();
  await expect
    .poll(() => state(page))
    .toMatchObject({ map: WALLS, player: { x: 1, y: 1 }, robots: [{ x: 5, y: 3 }] });
});

test("a grid's symbols are settled by keyboard, and it ends in the editor", async ({ page }) => {
  await page.goto('/');
  const grid = ROOM.join('\n').replaceAll('#', 'X').replace('R', '?');
  await dropFile(page, grid, 'cave.txt');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await dropFile(page, grid, 'cave.txt');
  await expect(button(page, '"X"', 'wall')).toHaveAttribute('aria-pressed', 'true');
  for (const key of ['Down', 'Down', 'Down', 'Down']) await page.keyboard.press(`Arrow${key}`);
  await expect(page.getByRole('group', { name: '"?"' }).locator(':focus')).toBeVisible();
  await button(page, '"?"', 'piece…').press('Enter');
  await button(page, '"?"', 'tank').press('Enter');
  await expect(page.locator('figcaption')).toHaveText('8 × 5: 19 walls, 1 piece');
  await page.getByRole('button', { name: 'Open in the editor' }).press('Enter');
  await expect(page.locator('textarea')).toHaveValue(
    /"name": "cave"[^]*"\.\.\.#\.\?\.\."[^]*"\?": "tank"/,
  );
});

test('a map that is picked with its tileset needs no guess, and opens at once', async ({
  page,
}) => {
  const layers = [tileLayer(idsOf(WALLS, 2).map((id) => id || 1))];
  const files = {
    'rock.json': JSON.stringify({ tilecount: 2, tiles: [{ id: 1, properties: { solid: true } }] }),
    'rock.png': '',
    'yard.json': tmj(layers, { tilesets: [{ firstgid: 1, source: '../rock.json' }] }),
  };
  await page.goto('/');
  await pickFiles(page.getByText('Open a file'), files);
  await expect.poll(() => state(page)).toMatchObject({ map: WALLS });
});
