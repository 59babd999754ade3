// Which sound goes with which event, and which theme with which level.
import type { LevelFile } from '../../../../kernel/game.ts';
import type { GameEvent } from '../../../../kernel/world.ts';
import { prepareSounds } from '../../../../platform/audio/mixer.ts';
import type { Sound } from '../../../../platform/audio/sound.ts';
import { levelSchema } from '../../rules/schema.ts';
import type { PowerUp } from '../../rules/tuning.ts';
import type { ShooterWorld } from '../../rules/world.ts';
import { PICKUP_SOUNDS, SOUNDS, WEAPON_SOUNDS } from './sounds.ts';
import { MUSIC } from './music.ts';

const LARGE = ['tank', 'mine', 'weakPoint', 'boss'];

/** The sounds of each type of event and cue. */
const BY_EVENT: Readonly<Record<string, (event: GameEvent) => Sound[]>> = {
  fired: ({ weapon }) => [WEAPON_SOUNDS[weapon as string]],
  collected: ({ what }) => [
    PICKUP_SOUNDS[what as PowerUp],
    ...(what === 'bomb' ? [SOUNDS.bomb] : []),
  ],
  destroyed: ({ what }) => [
    SOUNDS[LARGE.includes(what as string) ? 'largeExplosion' : 'enemyExplosion'],
  ],
  warned: ({ of }) => [of === 'cannon' ? SOUNDS.cannonWarning : SOUNDS.siren],
  hurt: () => [SOUNDS.shipExplosion],
  blocked: () => [SOUNDS.blocked],
  damaged: () => [SOUNDS.damaged],
  shielded: () => [SOUNDS.shielded],
  won: () => [SOUNDS.won],
  lost: () => [SOUNDS.lost],
};

/** Each once, loudest first: in a crowd, the last are dropped. */
export function eventSounds(world: ShooterWorld): Sound[] {
  const sounds = [...world.events, ...world.cues].flatMap((event) => BY_EVENT[event.type](event));
  if (world.tick === world.bossTick) sounds.push(SOUNDS.siren);
  return [...new Set(sounds)].sort((a, b) => b.loudness! - a.loudness!);
}

/** Renders a level's music ahead, so that it starts with the level. */
export function prepareMusic(file?: LevelFile): void {
  if (file) prepareSounds([MUSIC[levelSchema.shape.theme.parse(file.theme)]]);
}
