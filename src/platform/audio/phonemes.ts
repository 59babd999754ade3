// The sounds of English, by their ARPAbet names, as shapes of the mouth and bursts of noise.

/** The frequencies of the first three formants. */
type Mouth = readonly [number, number, number];
/** The centre frequency of a noise, and its volume. */
type Hiss = readonly [number, number];

/** A stretch of speech of `length` seconds. With a `mouth` it is voiced, at the volume `buzz`. */
export interface Phone {
  length: number;
  mouth?: Mouth;
  buzz?: number;
  hiss?: Hiss;
}

const IY: Mouth = [280, 2250, 3000];
const IH: Mouth = [400, 1950, 2550];
const EH: Mouth = [540, 1800, 2500];
const AA: Mouth = [730, 1100, 2450];
const AO: Mouth = [570, 850, 2400];
const UH: Mouth = [440, 1020, 2250];
const UW: Mouth = [310, 880, 2250];
// Where the mouth closes for a consonant. The glide to and from there is most of what the ear gets.
const LIPS: Mouth = [220, 900, 2200];
const GUM: Mouth = [220, 1700, 2600];
const PALATE: Mouth = [220, 2000, 2400];

/** With several mouths it is a diphthong, and they share its seconds. */
function vowel(length: number, ...mouths: Mouth[]): Phone[] {
  return mouths.map((mouth) => ({ length: length / mouths.length, mouth }));
}

/** A voiced consonant. `buzz` is its volume. */
function hum(mouth: Mouth, buzz: number, hiss?: Hiss): Phone[] {
  return [{ length: 0.085, mouth, buzz, hiss }];
}

/** A closed mouth, then a burst of noise. With a mouth it is voiced. */
function stop(hiss: Hiss, mouth?: Mouth): Phone[] {
  return [
    { length: 0.055, mouth, buzz: 0.15 },
    { length: mouth ? 0.02 : 0.05, mouth, buzz: 0.4, hiss },
  ];
}

/** An unvoiced consonant: noise alone. */
function breath(hiss: Hiss): Phone[] {
  return [{ length: 0.115, hiss }];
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
  W: hum([300, 620, 2150], 0.6),
  Y: hum(IY, 0.6),
  R: hum([330, 1080, 1400], 0.7),
  L: hum([340, 1050, 2850], 0.6),
  M: hum(LIPS, 0.35),
  N: hum(GUM, 0.35),
  NG: hum(PALATE, 0.35),
  V: hum(LIPS, 0.3, [5000, 0.15]),
  DH: hum(GUM, 0.3, [4500, 0.15]),
  Z: hum(GUM, 0.3, [6000, 0.6]),
  P: stop([900, 0.8]),
  T: stop([4200, 0.8]),
  K: stop([2000, 1]),
  B: stop([800, 0.4], LIPS),
  D: stop([3600, 0.5], GUM),
  G: stop([1900, 0.6], PALATE),
  F: breath([5000, 0.2]),
  TH: breath([7000, 0.18]),
  S: breath([6200, 0.8]),
  SH: breath([2800, 1]),
  HH: breath([1400, 0.45]),
  CH: [{ length: 0.05 }, ...breath([2900, 1])],
  JH: [{ length: 0.04, mouth: GUM, buzz: 0.15 }, ...hum(PALATE, 0.3, [2800, 0.8])],
};
