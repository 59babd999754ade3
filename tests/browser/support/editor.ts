// Working the level editor as a person does.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import {
  button,
  downloaded,
  expect,
  pickFiles,
  state,
  test as base,
  untilPlaying,
} from './page.ts';

/** The editor's tests have a desktop's window. */
export const test = base.extend({ viewport: { width: 1280, height: 720 } });

type Square = [x: number, y: number];

export const board = (page: Page) => page.getByRole('application', { name: 'Board' });
export const textBox = (page: Page) => page.getByLabel('Level text');

/** Goes to the maze's editor in `page`, from the home screen. */
export async function openEditor(page: Page) {
  await page.goto('/');
  await button(page, 'Level editor').click();
  await expect(board(page)).toBeVisible();
}

/** Opens the editor in `page`, and types `level` in its text pane. */
export async function editLevel(page: Page, level: object) {
  await openEditor(page);
  await textBox(page).fill(JSON.stringify(level));
  await expect(page.getByLabel('Width')).toHaveValue(String(level.map[0].length));
}

/** The level in the text pane of `page`. */
export async function draft(page: Page) {
  return JSON.parse(await textBox(page).inputValue());
}

/** Waits until the draft in `page` has the rows `map`. */
export async function expectMap(page: Page, map: string[]) {
  await expect.poll(async () => (await draft(page)).map).toEqual(map);
}

/** Where in `page` the middle of a square is. */
export async function middleOf(page: Page, [x, y]: Square) {
  const box = await board(page).boundingBox();
  const side = box.width / Number(await page.getByLabel('Width').inputValue());
  return { x: box.x + (x + 0.5) * side, y: box.y + (y + 0.5) * side };
}

/** Drags the mouse in `page` from the square `from` to `to`, with its `held` button. */
export async function drag(page: Page, from: Square, to = from, held: 'left' | 'right' = 'left') {
  const [start, end] = [await middleOf(page, from), await middleOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down({ button: held });
  await page.mouse.move(end.x, end.y);
  await page.mouse.up({ button: held });
}

/** Types `value` in the field of `page` called `label`, and enters it. */
export async function enter(page: Page, label: string, value: string) {
  await page.getByLabel(label, { exact: true }).fill(value);
  await page.keyboard.press('Enter');
}

/** Opens `files`, which are texts by name, from the editor's list of levels. */
export async function openFiles(page: Page, files: Record<string, string>) {
  await button(page, 'Levels').click();
  await pickFiles(button(page, 'Open a file'), files);
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Goes from the editor into play, and gives the first state. */
export async function playDraft(page: Page) {
  await page.keyboard.press('F2');
  await untilPlaying(page);
  return state(page);
}

/** The file that Ctrl+S saves, or else the one that `act` does. */
export async function saveDraft(page: Page, act = () => page.keyboard.press('Control+s')) {
  const file = await downloaded(page, act);
  const path = await file.path();
  return { name: file.suggestedFilename(), path, text: readFileSync(path, 'utf8') };
}

/** Opens the Share dialog, and gives its link. */
export async function shareLink(page: Page) {
  const link = page.getByLabel('Link', { exact: true });
  await button(page, 'Share').click();
  await expect(link).toHaveValue(/#level=1\./);
  return link.inputValue();
}
