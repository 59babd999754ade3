// What Star Run says: names, news for a screen reader, and its endings.
import type { GameEvent } from '../../../kernel/world.ts';
import { grouped } from '../../../kernel/limits.ts';
import { isOver, type Run } from '../../../kernel/run.ts';
import type { Arcade, Ending, Play } from '../../../ui/game-view.ts';
import type { MenuEntry } from '../../../ui/menu.tsx';
import { livesOf } from '../rules/state.ts';
import type { PowerUp } from '../rules/tuning.ts';
import { hasBoss, type ShooterWorld } from '../rules/world.ts';

export const POWER_WORDS: Readonly<Record<PowerUp, { name: string; effect: string }>> = {
  triple: { name: 'Triple', effect: 'three fast shots at once' },
  chaser: { name: 'Chaser', effect: 'spheres that hunt enemies' },
  laser: { name: 'Laser', effect: 'cuts through obstacles too' },
  bomb: { name: 'Bomb', effect: 'kills every enemy in sight' },
  life: { name: 'Extra life', effect: 'one more ship' },
  barrier: { name: 'Barrier', effect: 'takes every hit' },
};

/** `count` lives, in words. */
function lives(count: number): string {
  return `${grouped(count)} ${count === 1 ? 'life' : 'lives'}`;
}

/** What a screen reader should hear of `event` (or cue), if anything. */
function newsOfEvent({ type, what, of, lives: left }: GameEvent): string | undefined {
  if (type === 'hurt') return `Hit! ${lives(left as number)} left.`;
  if (type === 'collected') return `${POWER_WORDS[what as PowerUp].name}!`;
  if (type === 'destroyed' && what === 'weakPoint') return 'A weak point is destroyed.';
  if (type === 'warned' && of === 'beam')
    return 'The beam is coming. Fly to the top or the bottom.';
  return undefined;
}

/** What a screen reader should hear of the last tick of `world`. It is mostly empty. */
export function newsOf(world: ShooterWorld): string {
  const news = [...world.events, ...world.cues].map(newsOfEvent);
  if (world.tick === world.bossTick) news.push('The boss is here. Shoot its three weak points.');
  return news.filter(Boolean).join(' ');
}

/** The entry that starts `arcade` anew on the level that `run` has lost, if that is a later one of the campaign. */
function retry({ world, plan }: Run, arcade: Arcade): MenuEntry | undefined {
  const level = world.levelNumber;
  if (plan.mode !== 'campaign' || level === 1) return undefined;
  return { label: `Retry level ${level}`, action: () => arcade.start({ level }) };
}

/** The words that end the level of `play`. */
export function ending({ run, arcade }: Play<ShooterWorld>): Ending {
  const { world } = run;
  const score = `Score ${grouped(world.score)}`;
  if (world.status === 'lost') {
    const lines = [`Your last ship fell on level ${world.levelNumber}.`, score];
    return { title: 'Game over', tone: 'lose', lines, again: retry(run, arcade) };
  }
  const lines = [score, `${lives(livesOf(world))} left`];
  if (!isOver(run)) return { title: `Level ${world.levelNumber} clear`, tone: 'win', lines };
  if (hasBoss(world.level)) lines.unshift('The Dreadnought is dust, and the way home is open.');
  return { title: 'Victory', tone: 'victory', lines };
}
