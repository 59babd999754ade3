// What the page calls to be heard. Audio starts on a gesture, and its failure never stops a game.
import { computed, effect } from '@preact/signals';
import { settings } from '../settings.ts';
import { createVoiceLimiter } from './voice-limiter.ts';
import type { Buses, Volumes } from './buses.ts';
import type { Song } from './song.ts';
import type { Sound } from './sound.ts';

/** The buses, with the functions that play into them. They come with Tone.js, after the first gesture. */
type Engine = typeof import('./buses.ts') & { buses: Buses };

/** A sound that is not ready within this many milliseconds would belong to nothing on the screen. */
const TOO_LATE = 1000;

const admits = createVoiceLimiter();
const volumes = computed((): Volumes => {
  const { master, music, effects, muted } = settings.value;
  return { effects: muted ? 0 : master * effects, music: muted ? 0 : master * music };
});
const music: { song?: Song; paused: boolean; offset: number; stop?: () => number } = {
  paused: false,
  offset: 0,
};
let loading: Promise<Engine> | undefined;
let started: Engine | undefined;
/** Sounds to render as soon as audio starts. */
const expected = new Set<Sound | Song>();

/**
 * Asks Safari to treat the game as a media player, which an iPhone's silent switch does not mute.
 * That also pauses other apps' music, so a game with its sound off does not ask.
 */
function chooseAudioSession({ effects, music }: Volumes): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = effects + music > 0 ? 'playback' : 'ambient';
}

/** Loads Tone.js and sets up buses that follow the settings. */
async function loadEngine(): Promise<Engine> {
  const module = await import('./buses.ts');
  const buses = module.createBuses(module.getContext(), volumes.value);
  effect(() => module.setVolumes(buses, volumes.value));
  started = { ...module, buses };
  return started;
}

/** Waits for Tone.js to load, and does nothing before the first gesture. A failure means silence. */
function withEngine(work: (engine: Engine) => Promise<unknown>): void {
  loading?.then(work).catch((error: unknown) => console.debug('No sound:', error));
}

/** Starts the music, if it should be playing and is not. */
function startMusic(): void {
  withEngine(async ({ buses, bufferOf, playLoop }) => {
    const { song } = music;
    if (!song) return;
    const buffer = await bufferOf(buses, song);
    if (music.song !== song || music.paused || music.stop) return;
    music.stop = playLoop(buses, buffer, music.offset);
  });
}

/** Stops the music, and notes how far it had come. */
function stopMusic(): void {
  music.offset = music.stop?.() ?? music.offset;
  music.stop = undefined;
}

/** Starts audio, or wakes it if the browser has put it to sleep. Call it on every gesture. */
export function startAudio(): void {
  // Escape, modifiers and some gamepads are no gesture to the browser, which would warn.
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (started && started.buses.context.state !== 'running')
    started.buses.context.resume().catch(() => {});
  if (loading) return;
  effect(() => chooseAudioSession(volumes.value));
  loading = loadEngine();
  withEngine(({ buses }) => buses.context.resume());
  startMusic();
  prepareSounds([]);
}

/** Renders them one by one, now or when audio starts, so that they first play on time. */
export function prepareSounds(sounds: Iterable<Sound | Song>): void {
  for (const audio of sounds) expected.add(audio);
  withEngine(async ({ buses, bufferOf }) => {
    for (const audio of expected) {
      await bufferOf(buses, audio);
      expected.delete(audio);
    }
  });
}

/** Any number of calls at once is safe. */
export function playSound(sound: Sound): void {
  const asked = performance.now();
  if (volumes.peek().effects === 0 || !admits(sound, asked)) return;
  withEngine(async ({ buses, bufferOf, playOnce }) => {
    const buffer = await bufferOf(buses, sound);
    const inTime = performance.now() - asked < TOO_LATE;
    if (inTime && buses.context.state === 'running') playOnce(buses, buffer);
  });
}

/** Replaces the music before; with no song, stops. The song that is playing plays on. */
export function playMusic(song?: Song): void {
  if (song === music.song) return;
  stopMusic();
  Object.assign(music, { song, offset: 0 });
  startMusic();
}

/** Afterwards it goes on from the same place. */
export function pauseMusic(paused: boolean): void {
  music.paused = paused;
  if (paused) stopMusic();
  else startMusic();
}

/** Returns a function that stops it, unless other music has taken its place. */
export function playMenuMusic(song: Song): () => void {
  playMusic(song);
  return () => {
    if (music.song === song) playMusic();
  };
}
