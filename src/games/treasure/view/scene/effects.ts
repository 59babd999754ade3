// The sparks and shakes of each result.
import type { Burst } from '../../../../platform/graphics/particles.ts';
import type { Scene } from '../../../../platform/graphics/scene.ts';
import { middle } from '../../../../platform/graphics/squares.ts';
import type { ResultEvent } from '../../rules/players.ts';
import type { Result } from '../../rules/world.ts';

type Sparks = Omit<Burst, 'x' | 'y'>;

const GOLD = ['#ffd84a', '#ffffff', '#e0951f', '#5cff8f', '#ff6ec7'];
const FOUNTAIN = { direction: -Math.PI / 2, spread: 2.4, fall: 2.4, life: 1.5, colours: GOLD };

/** The pieces of a stone that is stepped on. */
const RUBBLE: Sparks = {
  count: 26,
  size: 0.11,
  reach: 0.9,
  fall: 0.35,
  life: 0.5,
  colours: ['#7f89ab', '#4a3f9e', '#a3742c'],
};

// prettier-ignore
const SPARKS: Partial<Record<Result, Sparks[]>> = {
  lose: [
    { count: 140, size: 0.16, reach: 2.6, life: 1, delay: 0.1, colours: ['#ff3355', '#ff8a3c', '#ffd84a'] },
    { count: 40, size: 0.4, reach: 0.9, life: 0.6, delay: 0.1, colours: ['#ff8a3c', '#ffffff'] },
  ],
  paralyzed: [{ count: 70, size: 0.08, reach: 1.3, life: 0.7, colours: ['#c08bff', '#ffd84a'] }],
  skipped: [{ count: 20, size: 0.07, reach: 0.7, fall: -0.5, colours: ['#c08bff', '#ffffff'] }],
  win: [0, 0.25, 0.5].map((delay) => ({ ...FOUNTAIN, count: 70, size: 0.12, reach: 3, delay })),
};

const SHAKES: Partial<Record<Result, number>> = { lose: 0.25, paralyzed: 0.07, invalid: 0.05 };

/** A `fresh` square's stone breaks too. */
export function resultEffect(scene: Scene, result: ResultEvent, fresh: boolean): void {
  const bursts = [...(fresh ? [RUBBLE] : []), ...(SPARKS[result.type] ?? [])];
  const shake = SHAKES[result.type];
  for (const burst of bursts) scene.particles.burst({ ...burst, ...middle(result) });
  if (shake) scene.stage.shake(shake);
}
