// Synthesizes a sound or a song with Tone.js, offline, into samples.
import { BiquadFilter, Delay, Gain, Noise, OfflineContext, Oscillator } from 'tone';
import type { Param, Signal, ToneAudioNode } from 'tone';
import { cutoffCurve, gainCurve, pitchCurve, type Curve } from './curves.ts';
import { foldLoop, setLoudness } from './samples.ts';
import { compile, loopLength, type Song } from './song.ts';
import { soundLength, type Sound, type Voice } from './sound.ts';

export const SAMPLE_RATE = 32_000;
/** Loudness is judged over this many samples: about as long as the ear takes. */
const STRETCH = SAMPLE_RATE / 10;
const TAIL_SECONDS = 0.03;
/** The harmonics of a pulse that is high for a quarter of the time. */
const PULSE = Array.from({ length: 32 }, (_, i) => Math.sin(((i + 1) * Math.PI) / 4) / (i + 1));

/** Schedules the curve on a parameter, as exponential ramps. */
function follow(
  target: Param<'gain'> | Param<'frequency'> | Signal<'frequency'>,
  curve: Curve,
): void {
  if (curve.length > 0) target.setValueAtTime(curve[0][1], 0);
  for (const [time, value] of curve) if (time > 0) target.exponentialRampToValueAtTime(value, time);
}

/** An oscillator or noise, already started. */
function sourceOf(voice: Voice, context: OfflineContext): ToneAudioNode {
  const { wave, detune = 0, vibrato } = voice;
  if (wave === 'noise') return new Noise({ context, type: 'white' }).start(0);
  if (wave === 'rumble') return new Noise({ context, type: 'brown' }).start(0);
  const oscillator = new Oscillator({ context, detune });
  if (wave === 'pulse') oscillator.partials = PULSE;
  else oscillator.type = wave;
  follow(oscillator.frequency, pitchCurve(voice));
  if (vibrato) {
    const swing = new Oscillator({ context, frequency: vibrato.rate }).start(0);
    swing.chain(new Gain({ context, gain: vibrato.cents }), oscillator.detune);
  }
  return oscillator.start(0);
}

/** A list of one node or none, to spread into a chain. */
function filterOf(voice: Voice, context: OfflineContext): ToneAudioNode[] {
  if (!voice.filter) return [];
  const { type = 'lowpass', from, to, q = 1 } = voice.filter;
  const filter = new BiquadFilter({ context, type, frequency: from, Q: q });
  const moves = to !== undefined || voice.notes.some(({ cutoff }) => cutoff);
  if (moves) follow(filter.frequency, cutoffCurve(voice, from, to));
  return [filter];
}

/** Wires source, filter, envelope and echo to the output. */
function addVoice(voice: Voice, context: OfflineContext): void {
  const envelope = new Gain({ context, gain: 0 });
  follow(envelope.gain, gainCurve(voice));
  sourceOf(voice, context).chain(...filterOf(voice, context), envelope, context.destination);
  if (!voice.echo) return;
  const { delay, level } = voice.echo;
  const fade = new Gain({ context, gain: level });
  const repeat = new Delay({ context, delayTime: delay, maxDelay: delay });
  envelope.chain(fade, repeat, context.destination);
  repeat.connect(fade);
}

/** The samples are as loud as the voices happen to be. */
async function synthesize(sound: Sound): Promise<Float32Array> {
  const context = new OfflineContext(1, soundLength(sound) + TAIL_SECONDS, SAMPLE_RATE);
  for (const voice of sound.voices) addVoice(voice, context);
  return (await context.render()).getChannelData(0);
}

/** Mono samples at the standard loudness: a sound to its last echo, or one turn of a song's loop. */
export async function render(audio: Sound | Song): Promise<Float32Array> {
  const samples =
    'voices' in audio
      ? await synthesize(audio)
      : foldLoop(await synthesize(compile(audio)), Math.round(loopLength(audio) * SAMPLE_RATE));
  setLoudness(samples, STRETCH, audio.loudness ?? 1);
  return samples;
}
