// The device's camera, which is on only while its picture is shown.
import { InputError } from '../../../../kernel/problems.ts';

const CAUSES: Record<string, string> = {
  NotAllowedError: 'This page has not been allowed to use the camera',
  NotFoundError: 'This device has no camera',
  NotReadableError: 'Another program is using the camera',
};

/** It stays on until the signal is aborted. Throws an InputError if it cannot start. */
export async function openWebcam(video: HTMLVideoElement, lifetime: AbortSignal): Promise<void> {
  if (!navigator.mediaDevices) {
    throw new InputError('Browsers lend the camera only to HTTPS pages. Choose a file instead.');
  }
  const wanted = { video: { facingMode: 'user' } };
  const stream = await navigator.mediaDevices.getUserMedia(wanted).catch(({ name }: Error) => {
    throw new InputError(`${CAUSES[name] ?? 'The camera did not start'}. Choose a file instead.`);
  });
  /** Switches the camera off. */
  const stop = (): void => stream.getTracks().forEach((track) => track.stop());
  if (lifetime.aborted) return stop();
  lifetime.addEventListener('abort', stop);
  video.srcObject = stream;
}
