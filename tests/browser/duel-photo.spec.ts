// The player's photo as the hero's face: from a file, and from Chromium's pretend camera.
import type { Page } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.ts';
import { openMenu } from './support/duel.ts';
import { expect, expectAccessible, openGame, test } from './support/page.ts';

test.use({
  drawing: true,
  launchOptions: launchOptions(
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
  ),
});

const button = (page: Page, name: string) => page.getByRole('button', { name });
const portrait = (page: Page) => page.getByRole('dialog').getByAltText('Your photo');

async function openDialog(page: Page) {
  await openMenu(page);
  await button(page, 'Your photo').click();
}

async function chooseFile(page: Page, name: string, buffer: Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose a file').click();
  await (await chooser).setFiles({ name, buffer, mimeType: 'image/jpeg' });
}

/** A tall JPEG that is all magenta, which the game's art never is. */
async function magentaPicture(page: Page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 600, height: 900 });
    Object.assign(canvas.getContext('2d')!, { fillStyle: '#f0f' }).fillRect(0, 0, 600, 900);
    return canvas.toDataURL('image/jpeg');
  });
  return Buffer.from(address.split(',')[1], 'base64');
}

/** How many pixels of the board are magenta. */
async function magentaPixels(page: Page) {
  const shot = [...(await page.locator('.board').screenshot({ type: 'jpeg', quality: 60 }))];
  return page.evaluate(async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d')!;
    context.drawImage(picture, 0, 0);
    const { data } = context.getImageData(0, 0, picture.width, picture.height);
    return data.filter((red, i) => i % 4 === 0 && Math.min(red, data[i + 2]) - data[i + 1] > 200)
      .length;
  }, shot);
}

test('a file becomes the face, stays between visits and is sent nowhere', async ({ page }) => {
  const sent: string[] = [];
  page.on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));
  await openDialog(page);
  await chooseFile(page, 'notes.jpg', Buffer.from('not a picture'));
  await expect(page.getByRole('alert')).toContainText('notes.jpg is not a picture');
  await expectAccessible(page);
  await chooseFile(page, 'me.jpg', await magentaPicture(page));
  await expect(portrait(page)).toBeVisible();

  await openGame(page, 'game=duel');
  await expect.poll(() => magentaPixels(page)).toBeGreaterThan(5000);
  await openDialog(page);
  await button(page, 'Remove the photo').click();
  await expect(portrait(page)).toHaveCount(0);
  await openGame(page, 'game=duel');
  expect([await magentaPixels(page), sent]).toEqual([0, []]);
});

test('the camera takes the photo, and is then switched off', async ({ page }) => {
  await openDialog(page);
  await button(page, 'Use the camera').click();
  await page.waitForFunction(() => document.querySelector('video')?.readyState === 4);
  const track = await page.evaluateHandle(
    () => (document.querySelector('video')!.srcObject as MediaStream).getTracks()[0],
  );
  await button(page, 'Take the photo').click();
  await expect(portrait(page)).toBeVisible();
  await expect.poll(() => track.evaluate(({ readyState }) => readyState)).toBe('ended');
});

test('a camera that is refused is explained', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException('Denied', 'NotAllowedError'));
  });
  await openDialog(page);
  await button(page, 'Use the camera').click();
  await expect(page.getByRole('alert')).toContainText('not been allowed to use the camera');
  await expect(button(page, 'Choose a file')).toBeFocused();
});
