// Says what is on a square that the player points at, taps, walks into, or reaches with the Look key.
import { signal } from '@preact/signals';
import { hasPoint } from '../../../grid/bit-grid.ts';
import { positionOf } from '../../../grid/position.ts';
import { neighbour, squaresAround, type Point } from '../../../grid/square.ts';
import type { Play } from '../../../ui/game-view.ts';
import { liveRun } from '../../../ui/live-run.ts';
import { bearing } from '../../../ui/wording.ts';
import { cuesOf } from '../rules/events.ts';
import { isSolid, kindOf } from '../rules/queries.ts';
import type { MazeWorld } from '../rules/world.ts';
import { figuresAt, playerSquare } from './nearby.ts';
import { PiecePicture } from './piece-picture.tsx';
import { labelOf, summaryOf } from './pieces/descriptions.ts';
import { twinOf } from './pieces/links.ts';

/** The Look key reaches this many steps. */
const REACH = 60;

/** Each thing on a square: its name with its state, and what it does. */
function linesAt(world: MazeWorld, square: Point): string[][] {
  const lines = figuresAt(world, square).map((eid) => {
    const twin = twinOf(world, eid);
    const summary = summaryOf(kindOf(world, eid), world.legend);
    const leads = twin ? ` It leads ${bearing(square, twin)}.` : '';
    return [labelOf(world, eid).replace(/,$/, ''), summary + leads];
  });
  return hasPoint(world.walls, square) ? [['Wall', 'Deadly to you and to robots.']] : lines;
}

/** The square of the nearest piece or robot of each kind, nearest first. */
function squaresToLookAt(world: MazeWorld): Point[] {
  const nearest = new Map<number, number>();
  for (const square of squaresAround(world, playerSquare(world), REACH)) {
    const figures = figuresAt(world, square);
    if (figures.every((eid) => nearest.has(kindOf(world, eid).index))) continue;
    for (const eid of figures) nearest.set(kindOf(world, eid).index, figures[0]);
  }
  return [...new Set(nearest.values())].map((eid) => positionOf(world, eid));
}

export class Inspector {
  /** The square whose line is on the strip. */
  readonly square = signal<Point | undefined>(undefined);
  readonly #play: Play<MazeWorld>;
  /** How often the Look key has been pressed since the line was last taken down. */
  #looks = 0;

  /** It shows nothing at first. */
  constructor(play: Play<MazeWorld>) {
    this.#play = play;
  }

  /** Takes the line down. */
  clear(): void {
    this.square.value = undefined;
    this.#looks = 0;
    this.#play.messages.remove('inspected');
  }

  /** Puts a square's line on the strip, and returns it as text. An empty square takes the last one down. */
  show(square: Point): string[] {
    const { world } = liveRun(this.#play);
    const lines = linesAt(world, square);
    if (lines.length === 0) this.clear();
    else this.#post(square, lines);
    return lines.map(([name, summary]) => `${name}: ${summary}`);
  }

  /** Goes on to the next kind of piece, and reads its line out. After the last it stops. */
  lookNext(): void {
    const { world } = liveRun(this.#play);
    const square = squaresToLookAt(world).at(this.#looks++);
    if (!square) this.clear();
    const lines = square && [`${bearing(playerSquare(world), square)}.`, ...this.show(square)];
    this.#play.announce(lines?.join(' ') ?? 'Nothing more to look at');
  }

  /** After a turn: the line of a piece that has stopped the player, if that has reactions to explain. */
  explainBump(): string[] {
    const { world } = liveRun(this.#play);
    const bump = cuesOf(world).find((cue) => cue.type === 'blocked');
    const square = bump && neighbour(bump, bump.direction);
    const solids = square ? figuresAt(world, square).filter((eid) => isSolid(world, eid)) : [];
    return solids.some((eid) => kindOf(world, eid).reactions.length > 0) ? this.show(square!) : [];
  }

  /** The picture is that of the topmost thing. */
  #post(square: Point, lines: string[][]): void {
    const { world } = liveRun(this.#play);
    const [top] = figuresAt(world, square);
    const hasPicture = top !== undefined && world.level.pieces;
    const icon = hasPicture && <PiecePicture piece={kindOf(world, top)} legend={world.legend} />;
    const text = lines.map(([name, summary]) => (
      <span key={name}>
        <b>{name}:</b> {summary}{' '}
      </span>
    ));
    this.square.value = square;
    this.#play.messages.post({ id: 'inspected', icon, text, silent: true });
  }
}
