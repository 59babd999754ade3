// The sounds of the upgrades: one for each as it acts, and one for taking any.
import type { Sound, Voice } from '../../../../platform/audio/sound.ts';
import { after, noise, slide, tune } from '../../../../platform/audio/voices.ts';
import { cuesOf, eventsOf } from '../../rules/events.ts';
import type { UpgradeName } from '../../rules/upgrades/list.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { motor, PIECE_SOUNDS, rattle, ring, SHIMMER } from '../audio/piece-sounds.ts';
import { thump } from '../audio/sounds.ts';

const BUZZ = { vibrato: { rate: 55, cents: 700 } };
const PLUCKED = { sustain: 0, echo: SHIMMER };

/** A sound of some voices. */
function sound(loudness: number, ...voices: Voice[]): Sound {
  return { loudness, voices };
}

/** Air that rushes past, from one pitch to another. */
function whoosh(length: number, from: number, to: number): Voice {
  return noise(length, { type: 'bandpass', from, to, q: 3 }, { attack: length / 3, sustain: 0.1 });
}

export const UPGRADE_SOUNDS: Record<UpgradeName, Sound> = {
  pierce: sound(0.4, slide('sawtooth', 2600, 900, 0.1), after(0.03, whoosh(0.12, 6000, 2500))),
  bounce: sound(0.4, slide('sine', 500, 1900, 0.09), after(0.08, ring(0.12, 1900, 0.3))),
  fork: sound(0.4, slide('pulse', 1200, 2000, 0.12), slide('pulse', 1200, 700, 0.12)),
  shock: sound(0.45, slide('sawtooth', 160, 110, 0.22, BUZZ), rattle('x.xx.x', 0.03, 6000)),
  warhead: sound(0.4, tune('square', 'A6 . A6 . A6', 0.02), after(0.08, thump(0.15, 140))),
  deflect: sound(0.6, ring(0.3, 1480, 0.8, 1570), rattle('x', 0.02, 5200)),
  seeker: sound(
    0.35,
    slide('sine', 900, 1700, 0.14, { vibrato: { rate: 18, cents: 400 } }),
    rattle('x...x', 0.025, 4200),
  ),
  tailgun: sound(
    0.3,
    after(0.07, slide('square', 300, 1100, 0.09)),
    after(0.07, rattle('x', 0.03, 1500)),
  ),
  shove: sound(0.7, thump(0.14, 190), after(0.05, whoosh(0.18, 900, 300)), ring(0.1, 330, 0.3)),
  vault: sound(0.5, slide('triangle', 240, 880, 0.16), after(0.18, thump(0.07, 150))),
  lunge: sound(0.6, whoosh(0.09, 2000, 8000), after(0.08, ring(0.2, 2640, 0.5, 2500))),
  recoil: sound(0.45, thump(0.1, 120), after(0.04, whoosh(0.16, 1600, 500))),
  mines: sound(0.4, rattle('x', 0.03, 900), after(0.06, tune('sine', 'E6 . B6', 0.04))),
  swivel: sound(0.35, motor(0.14, 220, 420), after(0.14, rattle('x', 0.02, 3400))),
  scavenger: sound(
    0.4,
    after(0.15, rattle('x..x', 0.03, 2400)),
    after(0.24, ring(0.08, 1760, 0.3)),
  ),
  siphon: sound(
    0.4,
    slide('sine', 300, 1500, 0.25, { vibrato: { rate: 28, cents: 300 } }),
    whoosh(0.25, 500, 3000),
  ),
  surge: sound(
    0.65,
    slide('sawtooth', 70, 420, 0.35, BUZZ),
    after(0.2, rattle('xx.x..x', 0.03, 7000)),
  ),
  plating: sound(0.6, after(0.12, ring(0.45, 392, 0.8, 380)), after(0.12, ring(0.3, 1040, 0.4))),
  dash: sound(0.65, whoosh(0.24, 500, 7000), slide('triangle', 180, 1400, 0.2)),
  swap: sound(0.65, slide('sine', 330, 1320, 0.22, PLUCKED), slide('triangle', 1320, 330, 0.22)),
  nova: sound(
    0.8,
    tune('square', 'E5 A5 C#6 E6', 0.03, PLUCKED),
    thump(0.2, 160),
    whoosh(0.3, 5000, 600),
  ),
  freeze: sound(0.7, tune('sine', 'B7 F#7 D7 B6 F#6 D6', 0.04, PLUCKED), whoosh(0.5, 9000, 4000)),
  beam: sound(0.8, slide('sawtooth', 880, 830, 0.35, BUZZ), slide('square', 110, 104, 0.35)),
  grenade: sound(0.5, thump(0.06, 320), slide('sine', 2200, 1100, 0.18)),
};

/** It plays as the room is left. */
export const UPGRADE_TAKEN = sound(
  0.8,
  tune('pulse', 'D5 A5 D6 F#6 A6 - -', 0.055, PLUCKED),
  slide('triangle', 147, 294, 0.35),
  rattle('x.x', 0.03, 2600),
);

/** The sounds that upgrades add to the last turn. */
export function upgradeSounds(world: MazeWorld): Sound[] {
  if (!world.level.upgrades) return [];
  const sounds = eventsOf(world).flatMap((event) => {
    if (event.type === 'upgrade-used') return UPGRADE_SOUNDS[event.upgrade];
    return event.type === 'upgrade-taken' ? UPGRADE_TAKEN : [];
  });
  const isDud = cuesOf(world).some(({ type }) => type === 'not-ready');
  return [...new Set(sounds), ...(isDud ? [PIECE_SOUNDS.dryFire] : [])];
}
