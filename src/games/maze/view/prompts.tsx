// The prompts of a first game. Each is shown once, and none pauses the game or takes a key.
import type { JSX } from 'preact';
import * as z from 'zod/mini';
import { hasPoint } from '../../../grid/bit-grid.ts';
import { directionNamed, DIRECTIONS, STILL } from '../../../grid/direction.ts';
import { neighbour } from '../../../grid/square.ts';
import type { Run } from '../../../kernel/run.ts';
import { storedValue } from '../../../platform/storage/stored-value.ts';
import type { Play } from '../../../ui/game-view.ts';
import { ControlKey } from '../../../ui/key-cap.tsx';
import { liveRun } from '../../../ui/live-run.ts';
import type { Messages } from '../../../ui/messages.ts';
import { ammoOf } from '../rules/progress.ts';
import { robotsOf } from '../rules/queries.ts';
import { roomWallSense } from '../rules/steering.ts';
import { mayLeave } from '../rules/systems/exit-wrap.ts';
import type { MazeWorld } from '../rules/world.ts';
import { isTutorial } from './forecast/preview.ts';
import { playerSquare } from './nearby.ts';

interface Prompt {
  id: string;
  text: string;
  /** The controls whose keys stand before the text. */
  controls: readonly string[];
  /** Whether it is the time to say so. */
  due: (world: MazeWorld, run: Run<MazeWorld>) => boolean;
  /** Whether the move shows that it was understood. */
  heeded?(move: string): boolean;
}

/** A prompt that is not heeded goes after this many turns. */
const PATIENCE = 5;

/** Whether one step would take the player into a wall. */
function isBesideWall(world: MazeWorld): boolean {
  return DIRECTIONS.some((direction) =>
    hasPoint(world.walls, neighbour(playerSquare(world), direction)),
  );
}

/** Whether the room's robots more often walk into a wall than stop short of it. */
function isLuringLikely({ level, stage }: MazeWorld): boolean {
  return roomWallSense(level.rules, stage.number) < 0.5;
}

/** The most pressing first. */
const PROMPTS: readonly Prompt[] = [
  {
    id: 'step',
    text: 'Step. Robots move only when you do.',
    controls: ['left', 'up', 'down', 'right'],
    due: () => true,
    heeded: (move) => directionNamed(move) !== STILL,
  },
  { id: 'exit', text: 'Walk out through a lit opening to win.', controls: [], due: mayLeave },
  {
    id: 'walls',
    text: 'Walls are deadly: to you, and to robots.',
    controls: [],
    due: (world) => isBesideWall(world) || world.tick > 10,
  },
  {
    id: 'fire',
    text: 'Fire the way that you face.',
    controls: ['fire'],
    due: (world) => ammoOf(world) !== 0,
    heeded: (move) => move === 'fire',
  },
  {
    id: 'ammo',
    text: 'Shots are limited here. Make each one count.',
    controls: [],
    due: (world) => (ammoOf(world) ?? 0) > 0 && !world.level.rules.reload,
  },
  {
    id: 'look',
    text: 'Point at a piece, tap it or press Look to learn what it does.',
    controls: ['look'],
    due: (world) => world.traits.on,
  },
  {
    id: 'wait',
    text: 'Wait a turn, and lure them into walls.',
    controls: ['wait'],
    due: (world) => robotsOf(world).length > 0 && isLuringLikely(world),
    heeded: (move) => move === 'wait',
  },
  {
    id: 'arrows',
    text: "Foresight brings back the arrows of the robots' next steps.",
    controls: ['foresight'],
    due: (world, run) =>
      run.plan.mode === 'puzzles' && !isTutorial(run) && robotsOf(world).length > 0,
  },
];

const seen = storedValue('maze-prompts', z.array(z.string()), []);

/** The keys of some controls, side by side. A touch screen leaves them out. */
export function Keys({ play, controls }: Pick<Prompt, 'controls'> & { play: Play }): JSX.Element {
  return (
    <span class="maze-keys key-hint">
      {controls.map((id) => (
        <ControlKey key={id} play={play} id={id} />
      ))}
    </span>
  );
}

/** Dismisses those that the last move has heeded. One that was heeded before it could show never will. */
function retirePrompts(messages: Messages, world: MazeWorld): void {
  for (const { id, heeded } of PROMPTS) {
    const isHeeded = heeded?.(world.input);
    if (isHeeded || world.status !== 'playing') messages.dismiss(`prompt-${id}`);
    if (isHeeded && !seen.value.includes(id)) void seen.set([...seen.value, id]);
  }
}

/** Posts the next prompt that is due, if the strip is free. */
export async function updatePrompts(play: Play<MazeWorld>): Promise<void> {
  await seen.ready;
  const { messages } = play;
  const run = liveRun(play);
  const { world } = run;
  retirePrompts(messages, world);
  if (messages.shown.peek() || world.status !== 'playing') return;
  const next = PROMPTS.find(({ id, due }) => !seen.value.includes(id) && due(world, run));
  if (!next) return;
  const { id, text, controls } = next;
  const icon = controls.length > 0 && <Keys play={play} controls={controls} />;
  messages.post({ id: `prompt-${id}`, text, icon, tone: 'advice', turns: PATIENCE });
  await seen.set([...seen.value, id]);
}
