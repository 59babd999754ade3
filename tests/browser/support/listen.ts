// Hears sounds and scores: renders them in Chromium with the product's renderer, and measures them.
import { fileURLToPath } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { build } from 'vite';
import type { Song } from '../../../src/platform/audio/song.ts';
import type { Sound } from '../../../src/platform/audio/sound.ts';

export interface Heard {
  samples: Float32Array;
  seconds: number;
  peak: number;
  /** Strength by time and pitch, over the first seconds. */
  print: number[];
}

const FRAME = 1024;
const MOST_FRAMES = 256;
const BANDS = 54;
let bundle: Promise<string> | undefined;

async function buildBundle() {
  const entry = fileURLToPath(new URL('audio-entry.ts', import.meta.url));
  const lib = { entry, name: 'audio', formats: ['iife' as const] };
  const options = { configFile: false, publicDir: false, logLevel: 'silent' } as const;
  const built: any = await build({ ...options, build: { lib, write: false, minify: false } }); // oxlint-disable-line typescript/no-explicit-any
  return built[0].output[0].code as string;
}

/** Opens a blank page that has the exports of audio-entry.ts as `window.audio`. */
export async function openStudio(page: Page) {
  await page.goto('about:blank');
  await page.keyboard.press('a');
  await page.addScriptTag({ content: await (bundle ??= buildBundle()) });
}

function fourier(values: number[]): [number, number][] {
  if (values.length === 1) return [[values[0], 0]];
  const [even, odd] = [0, 1].map((side) => fourier(values.filter((_, i) => i % 2 === side)));
  return values.map((_, k) => {
    const angle = (-2 * Math.PI * k) / values.length;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const [a, b] = [even[k % even.length], odd[k % odd.length]];
    return [a[0] + cos * b[0] - sin * b[1], a[1] + cos * b[1] + sin * b[0]];
  });
}

/** The strength of each frequency in the `FRAME` samples from `start`. */
export function spectrum(samples: Float32Array, start: number) {
  const window = (i: number) => Math.sin((Math.PI * i) / FRAME) ** 2;
  const frame = Array.from({ length: FRAME }, (_, i) => (samples[start + i] ?? 0) * window(i));
  return fourier(frame)
    .slice(0, FRAME / 2)
    .map(([re, im]) => Math.hypot(re, im));
}

function printOf(samples: Float32Array) {
  const frames = Math.min(MOST_FRAMES, Math.ceil(samples.length / FRAME));
  const energy = Array<number>(frames * BANDS).fill(0);
  for (let frame = 0; frame < frames; frame++) {
    spectrum(samples, frame * FRAME).forEach((strength, bin) => {
      if (bin > 0) energy[frame * BANDS + Math.floor(6 * Math.log2(bin))] += strength ** 2;
    });
  }
  return energy.map(Math.sqrt);
}

/** How alike two sounds are, whatever their loudness: 1 for the same, 0 for nothing in common. */
export function likeness(a: Heard, b: Heard) {
  const dot = (x: number[], y: number[]) => x.reduce((sum, v, i) => sum + v * (y[i] ?? 0), 0);
  return dot(a.print, b.print) / Math.sqrt(dot(a.print, a.print) * dot(b.print, b.print));
}

/** Renders each of `pieces` in `page`, which leaves whatever it was showing. */
export async function listen(page: Page, pieces: Record<string, Sound | Song>) {
  await openStudio(page);
  const heard: Record<string, Heard> = {};
  for (const [name, piece] of Object.entries(pieces)) {
    const { data, seconds } = await page.evaluate<{ data: string; seconds: number }>(
      `audio.record(${JSON.stringify(piece)})`,
    );
    const samples = new Float32Array(Uint8Array.from(Buffer.from(data, 'base64')).buffer);
    const peak = samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
    heard[name] = { samples, seconds, peak, print: printOf(samples) };
  }
  return heard;
}

/** Asserts that each of `pieces` is audible, is not clipped and is unlike the rest, and that sounds die away. */
export async function expectGoodSounds(page: Page, pieces: Record<string, Sound | Song>) {
  const heard = await listen(page, pieces);
  const entries = Object.entries(heard);
  for (const [index, [name, piece]] of entries.entries()) {
    expect.soft(piece.peak, `${name} is audible`).toBeGreaterThan(0.04);
    expect.soft(piece.peak, `${name} is not clipped`).toBeLessThan(0.95);
    const end = Math.max(...piece.samples.slice(-200).map(Math.abs));
    if ('voices' in pieces[name]) expect.soft(end, `${name} dies away`).toBeLessThan(0.01);
    for (const [other, earlier] of entries.slice(0, index)) {
      expect.soft(likeness(piece, earlier), `${name} is unlike ${other}`).toBeLessThan(0.9);
    }
  }
  return heard;
}
