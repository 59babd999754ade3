// The player's photo: a small square picture that is kept on the device and sent nowhere.
import * as z from 'zod/mini';
import { InputError } from '../../../../kernel/problems.ts';
import { storedValue } from '../../../../platform/storage/stored-value.ts';

const SIDE = 128;

/** The photo as a data address, which can name no other host; empty if there is none. */
export const photo = storedValue(
  'duel-photo',
  z.string().check(z.regex(/^(data:image\/png;base64,.+)?$/)),
  '',
);

/** Crops to a square, shrinks it, and stores it as the photo. */
function keepMiddle(picture: CanvasImageSource, width: number, height: number): void {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const context = canvas.getContext('2d')!;
  const side = Math.min(width, height);
  const top = (height - side) / 3; // a face is usually above the middle
  context.fillStyle = '#f1e8d2';
  context.fillRect(0, 0, SIDE, SIDE);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, (width - side) / 2, top, side, side, 0, 0, SIDE, SIDE);
  void photo.set(canvas.toDataURL('image/png'));
}

/** Throws an InputError if the browser cannot read it as a picture. */
export async function photoFromFile(file: File): Promise<void> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new InputError(
      `${file.name} is not a picture that this browser reads; try a JPEG or a PNG.`,
    );
  });
  keepMiddle(bitmap, bitmap.width, bitmap.height);
  bitmap.close();
}

/** Takes the frame that is on show. */
export function photoFromVideo(video: HTMLVideoElement): void {
  keepMiddle(video, video.videoWidth, video.videoHeight);
}
