// What the duel shows of itself: as JSON, and as text.
import { summaryLine } from '../../../kernel/summary.ts';
import { bossName } from './schema.ts';
import { NONE, formatPick } from './picks.ts';
import { fighter, MAX_GEMS, type DuelWorld, type Side } from './world.ts';

export interface FighterState {
  hp: number;
  fullHp: number;
  gems: number;
  /** This round's hand and stance, as `rock+attack`; null before the first. */
  pick: string | null;
  /** The rounds to come that each effect lasts for. */
  guard: number;
  dodge: number;
  special: number;
}

/** A copy, which later rounds leave alone. */
export function fighterState(world: DuelWorld, side: Side): FighterState {
  const { Health, Gems, Pick, Effects } = world.components;
  const eid = fighter(world, side);
  const pick = { hand: Pick.hand[eid], stance: Pick.stance[eid] };
  return {
    hp: Health.hp[eid],
    fullHp: Health.full[eid],
    gems: Gems.count[eid],
    pick: pick.hand === NONE ? null : formatPick(pick),
    guard: Effects.guard[eid],
    dodge: Effects.dodge[eid],
    special: Effects.special[eid],
  };
}

/** The fields that the duel adds to the common state. */
export function duelState(world: DuelWorld): Record<Side, FighterState> {
  return { hero: fighterState(world, 'hero'), boss: fighterState(world, 'boss') };
}

const BAR_WIDTH = 20;

/** One line: a bar of hp, the gems, the pick and any effects. */
function drawFighter(name: string, state: FighterState): string {
  const bar = '#'.repeat(Math.ceil((BAR_WIDTH * state.hp) / state.fullHp)).padEnd(BAR_WIDTH, '.');
  const gems = '*'.repeat(state.gems).padEnd(MAX_GEMS, '-');
  const effects = (['guard', 'dodge', 'special'] as const)
    .filter((effect) => state[effect] > 0)
    .map((effect) => `${effect} ${state[effect]}`);
  const parts = [name, `[${bar}] ${state.hp}/${state.fullHp}`, gems, state.pick, ...effects];
  return parts.filter(Boolean).join('  ');
}

/** A title, a line for each fighter, and a summary. */
export function draw(world: DuelWorld): string[] {
  const { hero, boss } = duelState(world);
  const title = `${bossName(world.level)} (${world.level.boss.style}, ${world.level.mode} mode)`;
  return [title, drawFighter('hero', hero), drawFighter('boss', boss), summaryLine(world, 'round')];
}
