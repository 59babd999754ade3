// The maze's part in a playtest: a careless player, and where lives are lost.
import { hasPoint, toRows } from '../../../../grid/bit-grid.ts';
import { directionNamed } from '../../../../grid/direction.ts';
import { clampToBoard, neighbour } from '../../../../grid/square.ts';
import type { Bot, Death, Playtesting } from '../../../../kernel/game.ts';
import { cuesOf } from '../events.ts';
import type { MazeWorld } from '../world.ts';
import { hitChance } from './hit-chance.ts';
import { createDice, type Dice } from './imagine.ts';
import { createIntent } from './intent.ts';
import { MOVES, see, type Move, type Sight } from './sight.ts';

/** The share of the careless player's moves that are made at random, and of dangers that it notices. */
const WHIM = 0.1;
const ATTENTION = 0.75;

/** Any move in `sight` but a step into a wall, by `dice`. */
function whim({ board, player }: Sight, dice: Dice): Move {
  const open = MOVES.filter(
    (move) => !hasPoint(board.walls, neighbour(player, directionNamed(move))),
  );
  return open[Math.floor(dice() * open.length)] ?? 'wait';
}

/** The move in `sight` least likely to be hit in this very turn; `wanted` if none is better. */
function dodge(sight: Sight, wanted: Move): Move {
  return [wanted, ...MOVES].sort((a, b) => hitChance(sight, a) - hitChance(sight, b))[0];
}

/** Wants what the bot wants, but never thinks past this turn, and does not always look. */
const careless: Bot<MazeWorld, Sight> = {
  see,
  create() {
    const [intent, dice] = [createIntent(), createDice()];
    return {
      choose(sight) {
        const wanted = dice() < WHIM ? whim(sight, dice) : intent(sight);
        return dice() < ATTENTION ? dodge(sight, wanted) : wanted;
      },
    };
  },
};

/** The life lost in this turn of `world`, if one was. */
function death(world: MazeWorld): Death | undefined {
  const hit = cuesOf(world).find((cue) => cue.type === 'hit');
  if (!hit) return undefined;
  return {
    cause: hit.cause,
    ...clampToBoard(world, { x: Math.round(hit.x), y: Math.round(hit.y) }),
  };
}

export const playtesting: Playtesting<MazeWorld> = {
  careless,
  mostTicks: 2000,
  death,
  board: (world) => toRows(world.walls, '#', '.'),
};
