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

const table = (of: (turns: number) => number) =>
  Float64Array.from({ length: FRAME }, (_, i) => of(i / FRAME));
const COS = table((turns) => Math.cos(-2 * Math.PI * turns));
const SIN = table((turns) => Math.sin(-2 * Math.PI * turns));
const WINDOW = table((turns) => Math.sin(Math.PI * turns) ** 2);

/** The Fourier transform of `FRAME` real values, by Stockham's method. */
function fourier(values: Float64Array) {
  let from = { re: values, im: new Float64Array(FRAME) };
  let to = { re: new Float64Array(FRAME), im: new Float64Array(FRAME) };
  for (let stride = 1; stride < FRAME; stride *= 2) {
    for (let i = 0; i < FRAME / 2; i++) {
      const turn = i - (i % stride);
      const re = from.re[i] - from.re[i + FRAME / 2];
      const im = from.im[i] - from.im[i + FRAME / 2];
      to.re[i + turn] = from.re[i] + from.re[i + FRAME / 2];
      to.im[i + turn] = from.im[i] + from.im[i + FRAME / 2];
      to.re[i + turn + stride] = re * COS[turn] - im * SIN[turn];
      to.im[i + turn + stride] = re * SIN[turn] + im * COS[turn];
    }
    [from, to] = [to, from];
  }
  return from;
}

/** The strength of each frequency in the `FRAME` samples from `start`. */
export function spectrum(samples: Float32Array, start: number) {
  const { re, im } = fourier(WINDOW.map((weight, i) => (samples[start + i] ?? 0) * weight));
  return Array.from({ length: FRAME / 2 }, (_, bin) => Math.hypot(re[bin], im[bin]));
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
    const samples = new Float32Array(new Uint8Array(Buffer.from(data, 'base64')).buffer);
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
