// The audio buses: one for effects and one for music, and a limiter on their sum.
import { Compressor, Gain, ToneAudioBuffer, ToneBufferSource, WaveShaper } from 'tone';
import type { BaseContext } from 'tone';
import { render, SAMPLE_RATE } from './render.ts';
import type { Song } from './song.ts';
import type { Sound } from './sound.ts';

export { getContext } from 'tone';

/** Gains, from 0 to 1. */
export interface Volumes {
  effects: number;
  music: number;
}

export interface Buses {
  readonly context: BaseContext;
  readonly effects: Gain;
  readonly music: Gain;
}

/** Music sits this far below the effects when their settings are equal. */
const MUSIC_SHARE = 0.6;
/** The soft clip takes sums up to this size, and lets out no more than the ceiling. */
const HEADROOM = 4;
const CEILING = 0.95;
const FADE_SECONDS = 0.04;

const buffers = new WeakMap<Sound | Song, Promise<ToneAudioBuffer>>();

/** Their sum goes through a compressor and a soft clip, so it never passes full scale. */
export function createBuses(context: BaseContext, volumes: Volumes): Buses {
  const sum = new Compressor({ context, threshold: -9, ratio: 12, knee: 6, attack: 0.002 });
  const clip = new WaveShaper({ context, mapping: softClip, length: 4097 });
  sum.chain(new Gain({ context, gain: 1 / HEADROOM }), clip, context.destination);
  const effects = new Gain({ context, gain: volumes.effects }).connect(sum);
  const music = new Gain({ context, gain: volumes.music * MUSIC_SHARE }).connect(sum);
  return { context, effects, music };
}

/** Takes a share of the headroom, and bends it to stay under the ceiling. */
function softClip(value: number): number {
  return CEILING * Math.tanh((value * HEADROOM) / CEILING);
}

/** With a short fade, so that it does not click. */
export function setVolumes({ context, effects, music }: Buses, volumes: Volumes): void {
  effects.gain.linearRampTo(volumes.effects, FADE_SECONDS, context.currentTime);
  music.gain.linearRampTo(volumes.music * MUSIC_SHARE, FADE_SECONDS, context.currentTime);
}

/** Mono, at the renderer's sample rate. */
async function renderBuffer(buses: Buses, audio: Sound | Song): Promise<ToneAudioBuffer> {
  const samples = await render(audio);
  const buffer = buses.context.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.getChannelData(0).set(samples);
  return new ToneAudioBuffer(buffer);
}

/** Rendered the first time only, and found again by identity. */
export function bufferOf(buses: Buses, audio: Sound | Song): Promise<ToneAudioBuffer> {
  if (!buffers.has(audio)) buffers.set(audio, renderBuffer(buses, audio));
  return buffers.get(audio)!;
}

/** On the effects bus, now. */
export function playOnce({ context, effects }: Buses, buffer: ToneAudioBuffer): void {
  new ToneBufferSource({ context, url: buffer }).connect(effects).start(context.currentTime);
}

/** On the music bus. The function that it returns stops it, and gives the offset to go on from. */
export function playLoop(buses: Buses, buffer: ToneAudioBuffer, offset: number): () => number {
  const { context, music } = buses;
  const began = context.currentTime;
  const source = new ToneBufferSource({ context, url: buffer, loop: true, fadeOut: FADE_SECONDS });
  source.connect(music).start(began, offset);
  return () => {
    source.stop(context.currentTime);
    return (offset + context.currentTime - began) % buffer.duration;
  };
}
