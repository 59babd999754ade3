// Which sound goes with which event, and which theme with which level.
import type { LevelFile } from '../../../../kernel/game.ts';
import type { GameEvent } from '../../../../kernel/world.ts';
import { prepareSounds } from '../../../../platform/audio/mixer.ts';
import type { Sound } from '../../../../platform/audio/sound.ts';
import { levelSchema } from '../../rules/schema.ts';
import type { PowerUp } from '../../rules/tuning.ts';
import type { ShooterWorld } from '../../rules/world.ts';
import { COLLECTED, EFFECTS, FIRED } from './sounds.ts';
import { THEMES } from './music.ts';

const LARGE = ['tank', 'mine', 'weakPoint', 'boss'];

/** The sounds of each type of event and cue. */
const SOUNDS: Readonly<Record<string, (event: GameEvent) => Sound[]>> = {
  fired: ({ weapon }) => [FIRED[weapon as string]],
  collected: ({ what }) => [COLLECTED[what as PowerUp], ...(what === 'bomb' ? [EFFECTS.bomb] : [])],
  destroyed: ({ what }) => [
    EFFECTS[LARGE.includes(what as string) ? 'largeExplosion' : 'enemyExplosion'],
  ],
  warned: ({ of }) => [of === 'cannon' ? EFFECTS.cannonWarning : EFFECTS.siren],
  hurt: () => [EFFECTS.shipExplosion],
  blocked: () => [EFFECTS.blocked],
  damaged: () => [EFFECTS.damaged],
  shielded: () => [EFFECTS.shielded],
  won: () => [EFFECTS.won],
  lost: () => [EFFECTS.lost],
};

/** Each once, loudest first: in a crowd, the last are dropped. */
export function eventSounds(world: ShooterWorld): Sound[] {
  const sounds = [...world.events, ...world.cues].flatMap((event) => SOUNDS[event.type](event));
  if (world.tick === world.bossTick) sounds.push(EFFECTS.siren);
  return [...new Set(sounds)].sort((a, b) => b.loudness! - a.loudness!);
}

/** Renders a level's music ahead, so that it starts with the level. */
export function prepareTheme(file?: LevelFile): void {
  if (file) prepareSounds([THEMES[levelSchema.shape.theme.parse(file.theme)]]);
}
