// A small formant synthesizer: words, spelt as sounds, become a buzz and a hiss through moving filters.
import { PHONEMES, type Phone } from './phonemes.ts';
import type { Note, Sound, Voice } from './sound.ts';

/** Each word, in lower case, as the names of its `PHONEMES`: `{ stop: 'S T AA P' }`. */
export type Lexicon = Readonly<Record<string, string>>;

export interface Speaker {
  /** The voice's pitch in hertz. */
  pitch: number;
  /** 1 is a slow, even pace. */
  pace: number;
}

/** A phone with its place in a sentence. */
interface TimedPhone extends Phone {
  at: number;
  pitch: number;
}

const WORD_GAP: Phone = { length: 0.05 };
const SENTENCE_GAP: Phone = { length: 0.2 };
/** The seconds that the mouth takes from one shape to the next. */
const GLIDE = 0.045;
/** The pitch falls by this share over all that is said. */
const DROOP = 0.14;
/** The three resonances of the mouth. A sawtooth is weak in the upper ones, so those are raised. */
const FORMANTS = [
  { q: 5, volume: 1 },
  { q: 11, volume: 2.2 },
  { q: 14, volume: 1.8 },
];

/** Throws on a word or a phoneme that is not known. */
function phonesOf(text: string, lexicon: Lexicon): Phone[] {
  return [...text.toLowerCase().matchAll(/[a-z']+|[.,!?]/g)].flatMap(([word]) => {
    if (/[.,!?]/.test(word)) return [SENTENCE_GAP];
    if (!Object.hasOwn(lexicon, word)) throw new Error(`the lexicon lacks "${word}"`);
    const phones = lexicon[word].split(' ').flatMap((name) => {
      if (!(name in PHONEMES)) throw new Error(`"${name}" in "${word}" is not a phoneme`);
      return PHONEMES[name];
    });
    return [...phones, WORD_GAP];
  });
}

/** Lays the phones end to end, with the pitch falling slowly. */
function timed(phones: readonly Phone[], { pitch, pace }: Speaker): TimedPhone[] {
  let end = 0;
  return phones.map((phone, index) => {
    const at = end;
    const length = phone.length / pace;
    end += length;
    return { ...phone, at, length, pitch: pitch * (1 - (DROOP * index) / phones.length) };
  });
}

/** One of the mouth's three resonances: a sawtooth under a moving band-pass filter. */
function formantVoice(phones: readonly TimedPhone[], formant: number): Voice {
  const { q, volume } = FORMANTS[formant];
  const notes = phones.flatMap(({ at, length, pitch, formants, voicing = 1 }): Note[] => {
    if (!formants) return [];
    return [{ at, length, pitch, cutoff: formants[formant], volume: voicing, glide: GLIDE }];
  });
  const filter = { type: 'bandpass', from: 1000, q } as const;
  return { wave: 'sawtooth', volume, attack: 0.02, sustain: 1, filter, notes };
}

/** The noise of all the consonants. */
function noiseVoice(phones: readonly TimedPhone[]): Voice {
  const notes = phones.flatMap(({ at, length, noise }): Note[] =>
    noise ? [{ at, length, cutoff: noise[0], volume: noise[1] }] : [],
  );
  const filter = { type: 'bandpass', from: 4000, q: 2.5 } as const;
  return { wave: 'noise', volume: 0.4, attack: 0.008, sustain: 0.6, filter, notes };
}

/** Throws on a word that the lexicon lacks. */
export function speak(text: string, lexicon: Lexicon, speaker: Speaker): Sound {
  const phones = timed(phonesOf(text, lexicon), speaker);
  return {
    voices: [...FORMANTS.map((_, index) => formantVoice(phones, index)), noiseVoice(phones)],
  };
}
