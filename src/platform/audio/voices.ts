// The voices that most sound effects are made of. Times are in seconds, and `more` overrides any field.
import { melody, type Pitch, type Voice } from './sound.ts';

type Wave = Voice['wave'];
type More = Partial<Voice>;

/** One steady note. */
export function tone(wave: Wave, pitch: Pitch, length: number, more?: More): Voice {
  return { wave, notes: [{ length, pitch }], ...more };
}

/** One note that glides between two pitches. */
export function slide(wave: Wave, pitch: Pitch, to: Pitch, length: number, more?: More): Voice {
  return { wave, notes: [{ length, pitch, to }], ...more };
}

/** One burst of filtered white noise, which dies away. */
export function noise(length: number, filter: Voice['filter'], more?: More): Voice {
  return { wave: 'noise', sustain: 0, filter, notes: [{ length }], ...more };
}

/** Notes of one length, written as for `melody`. */
export function tune(wave: Wave, names: string, step: number, more?: More): Voice {
  return { wave, notes: melody(names, step), ...more };
}

/** A copy that starts so much later. */
export function after(seconds: number, voice: Voice): Voice {
  const notes = voice.notes.map((note) => ({ ...note, at: (note.at ?? 0) + seconds }));
  return { ...voice, notes };
}
