// The maze's turn. Each system brings its traits with it, so this list is the only place that names them.
import type { MazeSystem } from '../world.ts';
import { blast } from './blast.ts';
import { collect } from './collect.ts';
import { collision } from './collision.ts';
import { descent } from './descent.ts';
import { exitWrap } from './exit-wrap.ts';
import { gates } from './gates.ts';
import { hunter } from './hunter.ts';
import { input } from './input.ts';
import { mirrors } from './mirrors.ts';
import { react } from './react.ts';
import { robotMove } from './robot-move.ts';
import { scoring } from './scoring.ts';
import { shootDecision } from './shoot-decision.ts';
import { shotAdvance } from './shot-advance.ts';
import { upgradeFlight, upgradeImpact, upgradeMove, upgradeUpkeep } from './upgrades.ts';

/** In order. Seven are in every level; the others join where their `usedIn` says. */
export const systems = [
  input,
  upgradeMove,
  shootDecision,
  robotMove,
  hunter,
  upgradeFlight,
  shotAdvance,
  collision,
  upgradeImpact,
  mirrors,
  blast,
  collect,
  react,
  scoring,
  descent,
  exitWrap,
  gates,
  upgradeUpkeep,
] as const;

/** The systems by which enemies give chase. The bot plans its route with these left out. */
export const chaseSystems: readonly MazeSystem[] = [robotMove, hunter];
