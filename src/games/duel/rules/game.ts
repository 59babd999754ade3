// RPS Hero: the round's systems in order, and the rest of the game's contract.
import type { Edit, Game } from '../../../kernel/game.ts';
import { bot } from './bot/bot.ts';
import { EVENT_TYPES } from './events.ts';
import { checkLevel, levelSchema } from './schema.ts';
import { MOVES, readMove } from './picks.ts';
import { draw, duelState } from './state.ts';
import { attack } from './systems/attack.ts';
import { bossPick } from './systems/boss-pick.ts';
import { clash } from './systems/clash.ts';
import { gems } from './systems/gems.ts';
import { heal } from './systems/heal.ts';
import { input } from './systems/input.ts';
import { knockout } from './systems/knockout.ts';
import { protect } from './systems/protect.ts';
import { remember } from './systems/remember.ts';
import { special } from './systems/special.ts';
import { wearOff } from './systems/wear-off.ts';
import { clearPicks, createWorld, populate, type DuelWorld } from './world.ts';

/** A round, in order. */
const systems = [
  bossPick,
  input,
  special,
  clash,
  attack,
  heal,
  gems,
  wearOff,
  protect,
  remember,
  knockout,
];

/** Hp may not pass full hp. */
function refuseEdit({ components }: DuelWorld, eid: number, edit: Edit): string | undefined {
  if (edit.component !== 'Health') return undefined;
  const { hp, full } = components.Health;
  const after = { hp: hp[eid], full: full[eid], [edit.field]: edit.value };
  return after.hp > after.full ? 'Health.hp cannot be more than Health.full.' : undefined;
}

export const duel: Game<DuelWorld> = {
  id: 'duel',
  title: 'RPS Hero',
  rulesVersion: 1,
  modes: [
    { id: 'campaign', label: 'Normal', path: 'duel', ranked: 'from-any-level' },
    { id: 'hard', label: 'Hard', path: 'duel', patch: { mode: 'hard' }, ranked: 'from-any-level' },
  ],
  systems,
  eventTypes: EVENT_TYPES,
  schema: levelSchema,
  check: checkLevel,
  createWorld,
  populate,
  refuseEdit,
  moves: () => [...MOVES],
  movesHelp:
    'rock, paper or scissors, then +attack or +defend, then +special if you like: rock+attack',
  readMove,
  beginTick: clearPicks,
  pace: () => 0,
  /** A campaign's bosses come round without end. A lone level is one fight. */
  next: ({ stage, score }, levelCount) =>
    levelCount > 1 ? { number: stage.number + 1, carry: { cleared: score } } : undefined,
  standing: (world) => [world.score],
  state: duelState,
  draw,
  bot,
  // The bot weighs every hand that it remembers.
  tickWork: () => 50,
};
