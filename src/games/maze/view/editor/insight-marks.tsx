// The solver's findings on the editor's board: a ring round each unneeded piece, and the player's way to a trap or a near miss.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { positionOf } from '../../../../grid/position.ts';
import type { Point, Size } from '../../../../grid/square.ts';
import { expandRepeats, readMoves } from '../../../../kernel/moves.ts';
import { worldAt } from '../../../../kernel/solver/solve.ts';
import { playTick, systemsFor } from '../../../../kernel/tick.ts';
import type { EditorProps } from '../../../../ui/game-view.ts';
import { maze } from '../../rules/game.ts';
import { playerOf } from '../../rules/queries.ts';
import { legsOf } from '../../rules/trail.ts';
import type { MazeWorld } from '../../rules/world.ts';
import './insight-marks.css';

type MarksProps = Required<Pick<EditorProps, 'file' | 'place' | 'insight'>> & { size: Size };

/** A cross and a flag, as SVG paths from the middle of a square. */
const END_SIGNS = {
  trap: 'm-.16 -.16l.32 .32m0 -.32l-.32 .32',
  closest: 'm-.12 .2v-.4l.3 .12l-.3 .12',
};

/** Plays moves, and gives the player's way as an SVG path, with where it ends. A jump or a wrap leaves a gap. */
function wayOf({ file, place }: MarksProps, moves: string): { path: string; end: Point } {
  const world = worldAt(maze, { file, place }) as MazeWorld;
  const rules = { ...maze, systems: systemsFor(maze.systems, world) };
  let path = '';
  for (const move of expandRepeats(readMoves(maze, moves))) {
    playTick(rules, world, move);
    for (const { sort, fromX, fromY, x, y } of legsOf(world)) {
      const isStep = Math.abs(x - fromX) + Math.abs(y - fromY) === 1;
      if (sort === 'player' && isStep) path += `M${fromX} ${fromY}L${x} ${y}`;
    }
  }
  return { path, end: positionOf(world, playerOf(world)) };
}

/** It lies over the board's squares. The words under the board say the same, so a screen reader passes it over. */
export function InsightMarks(props: MarksProps): JSX.Element {
  const { insight, size } = props;
  const name = insight.trap ? 'trap' : 'closest';
  const moves = insight[name];
  const way = useMemo(() => (moves ? wayOf(props, moves) : undefined), [insight]);
  return (
    <svg
      class="insight-marks"
      viewBox={`-0.5 -0.5 ${size.width} ${size.height}`}
      aria-hidden="true"
    >
      {insight.unneeded.map(({ x, y }, index) => (
        <circle key={index} class="finding-unneeded" cx={x} cy={y} r={0.56} />
      ))}
      {way && (
        <g class={`finding-${name}`}>
          <path d={way.path} />
          <circle class="insight-end" cx={way.end.x} cy={way.end.y} r={0.32} />
          <path d={`M${way.end.x} ${way.end.y}${END_SIGNS[name]}`} />
        </g>
      )}
    </svg>
  );
}
