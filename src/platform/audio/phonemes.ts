// The sounds of English, by their ARPAbet names, as formants and bursts of noise.

/** The frequencies of the first three formants. */
type Formants = readonly [number, number, number];
/** The centre frequency of a noise, and its volume. */
type Noise = readonly [number, number];

/** A stretch of speech, in seconds. With formants it is voiced, and `voicing` is that volume. */
export interface Phone {
  length: number;
  formants?: Formants;
  voicing?: number;
  noise?: Noise;
}

const IY: Formants = [280, 2250, 3000];
const IH: Formants = [400, 1950, 2550];
const EH: Formants = [540, 1800, 2500];
const AA: Formants = [730, 1100, 2450];
const AO: Formants = [570, 850, 2400];
const UH: Formants = [440, 1020, 2250];
const UW: Formants = [310, 880, 2250];
// Where the mouth closes for a consonant. The glide to and from there is most of what the ear gets.
const LIPS: Formants = [220, 900, 2200];
const GUM: Formants = [220, 1700, 2600];
const PALATE: Formants = [220, 2000, 2400];

/** With several targets it is a diphthong, and they share its seconds. */
function vowel(length: number, ...targets: Formants[]): Phone[] {
  return targets.map((formants) => ({ length: length / targets.length, formants }));
}

/** A voiced consonant. `voicing` is its volume. */
function voiced(formants: Formants, voicing: number, noise?: Noise): Phone[] {
  return [{ length: 0.085, formants, voicing, noise }];
}

/** A closed mouth, then a burst of noise. With formants it is voiced. */
function stop(noise: Noise, formants?: Formants): Phone[] {
  return [
    { length: 0.055, formants, voicing: 0.15 },
    { length: formants ? 0.02 : 0.05, formants, voicing: 0.4, noise },
  ];
}

/** An unvoiced consonant: noise alone. */
function unvoiced(noise: Noise): Phone[] {
  return [{ length: 0.115, noise }];
}

export const PHONEMES: Readonly<Record<string, readonly Phone[]>> = {
  IY: vowel(0.15, IY),
  IH: vowel(0.11, IH),
  EH: vowel(0.13, EH),
  AE: vowel(0.17, [680, 1700, 2400]),
  AA: vowel(0.17, AA),
  AO: vowel(0.17, AO),
  AH: vowel(0.11, [630, 1200, 2400]),
  UH: vowel(0.11, UH),
  UW: vowel(0.16, UW),
  ER: vowel(0.16, [480, 1350, 1700]),
  EY: vowel(0.21, EH, IH, IY),
  AY: vowel(0.24, AA, AA, EH, IY),
  OW: vowel(0.21, AO, UH, UW),
  AW: vowel(0.24, AA, AA, UH, UW),
  OY: vowel(0.24, AO, AO, IH, IY),
  W: voiced([300, 620, 2150], 0.6),
  Y: voiced(IY, 0.6),
  R: voiced([330, 1080, 1400], 0.7),
  L: voiced([340, 1050, 2850], 0.6),
  M: voiced(LIPS, 0.35),
  N: voiced(GUM, 0.35),
  NG: voiced(PALATE, 0.35),
  V: voiced(LIPS, 0.3, [5000, 0.15]),
  DH: voiced(GUM, 0.3, [4500, 0.15]),
  Z: voiced(GUM, 0.3, [6000, 0.6]),
  P: stop([900, 0.8]),
  T: stop([4200, 0.8]),
  K: stop([2000, 1]),
  B: stop([800, 0.4], LIPS),
  D: stop([3600, 0.5], GUM),
  G: stop([1900, 0.6], PALATE),
  F: unvoiced([5000, 0.2]),
  TH: unvoiced([7000, 0.18]),
  S: unvoiced([6200, 0.8]),
  SH: unvoiced([2800, 1]),
  HH: unvoiced([1400, 0.45]),
  CH: [{ length: 0.05 }, ...unvoiced([2900, 1])],
  JH: [{ length: 0.04, formants: GUM, voicing: 0.15 }, ...voiced(PALATE, 0.3, [2800, 0.8])],
};
