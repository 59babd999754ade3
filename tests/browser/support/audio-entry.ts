// The audio code that listen.ts puts in a blank page.
import { render, SAMPLE_RATE } from '../../../src/platform/audio/render.ts';

export { OfflineContext } from 'tone';
export * from '../../../src/platform/audio/buses.ts';

/** Renders `piece`, with its samples in base64. */
export async function record(piece: Parameters<typeof render>[0]) {
  const samples = await render(piece);
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([samples.slice()]));
  await new Promise((done) => (reader.onload = done));
  return { data: (reader.result as string).split(',')[1], seconds: samples.length / SAMPLE_RATE };
}
