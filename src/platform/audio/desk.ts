// The mixing desk: a bus for effects and one for music, and a limiter on their sum.
import { Compressor, Gain, ToneAudioBuffer, ToneBufferSource, WaveShaper } from 'tone';
import type { BaseContext } from 'tone';
import { render, SAMPLE_RATE } from './render.ts';
import type { Score } from './score.ts';
import type { Sound } from './sound.ts';

export { getContext } from 'tone';

/** Gains, from 0 to 1. */
export interface Levels {
  effects: number;
  music: number;
}

export interface Desk {
  readonly context: BaseContext;
  readonly buses: Record<keyof Levels, Gain>;
}

/** Music sits this far below the effects when their settings are equal. */
const MUSIC_SHARE = 0.6;
/** The soft clip takes sums up to this size, and lets out no more than the ceiling. */
const HEADROOM = 4;
const CEILING = 0.95;
const FADE_SECONDS = 0.04;

const buffers = new WeakMap<Sound | Score, Promise<ToneAudioBuffer>>();

/** A desk that plays into `context` at `levels`. */
export function createDesk(context: BaseContext, levels: Levels): Desk {
  const sum = new Compressor({ context, threshold: -9, ratio: 12, knee: 6, attack: 0.002 });
  const clip = new WaveShaper({ context, mapping: softClip, length: 4097 });
  sum.chain(new Gain({ context, gain: 1 / HEADROOM }), clip, context.destination);
  const effects = new Gain({ context, gain: levels.effects }).connect(sum);
  const music = new Gain({ context, gain: levels.music * MUSIC_SHARE }).connect(sum);
  return { context, buses: { effects, music } };
}

/** `value`, a share of the headroom, bent so that it never passes the ceiling. */
function softClip(value: number): number {
  return CEILING * Math.tanh((value * HEADROOM) / CEILING);
}

/** Fades the buses of `desk` to `levels`. */
export function setLevels({ context, buses }: Desk, levels: Levels): void {
  buses.effects.gain.linearRampTo(levels.effects, FADE_SECONDS, context.currentTime);
  buses.music.gain.linearRampTo(levels.music * MUSIC_SHARE, FADE_SECONDS, context.currentTime);
}

/** `piece`, rendered into a buffer for `desk`. */
async function renderBuffer(desk: Desk, piece: Sound | Score): Promise<ToneAudioBuffer> {
  const samples = await render(piece);
  const buffer = desk.context.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.getChannelData(0).set(samples);
  return new ToneAudioBuffer(buffer);
}

/** The buffer of `piece` for `desk`, which is rendered the first time only. */
export function bufferOf(desk: Desk, piece: Sound | Score): Promise<ToneAudioBuffer> {
  if (!buffers.has(piece)) buffers.set(piece, renderBuffer(desk, piece));
  return buffers.get(piece)!;
}

/** Plays `buffer` once, as an effect on `desk`. */
export function playOnce({ context, buses }: Desk, buffer: ToneAudioBuffer): void {
  new ToneBufferSource({ context, url: buffer }).connect(buses.effects).start(context.currentTime);
}

/** Loops `buffer` as music on `desk`, from `offset` seconds. Returns a function that stops it and says where. */
export function playLoop(desk: Desk, buffer: ToneAudioBuffer, offset: number): () => number {
  const { context, buses } = desk;
  const began = context.currentTime;
  const source = new ToneBufferSource({ context, url: buffer, loop: true, fadeOut: FADE_SECONDS });
  source.connect(buses.music).start(began, offset);
  return () => {
    source.stop(context.currentTime);
    return (offset + context.currentTime - began) % buffer.duration;
  };
}
