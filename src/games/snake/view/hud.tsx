// The figures above Snake's board.
import type { JSX } from 'preact';
import { formatNumber } from '../../../kernel/limits.ts';
import { liveRun } from '../../../ui/live-run.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { Stat } from '../../../ui/stat.tsx';
import { snakesOf } from '../rules/queries.ts';
import type { SnakeProps } from './presenter.ts';
import { bestIn, rounds } from './progress.ts';
import { palette } from './scene/art.ts';

/** A player's icon. Players count from 1. */
export function Head({ player }: { player: number }): JSX.Element {
  return <Sprite sheet={palette().sheet} name={`head${player}`} scale={1.5} />;
}

/** Each player's score, either side of the rounds won. */
function DualStats({ play }: Pick<SnakeProps, 'play'>): JSX.Element {
  const { world } = liveRun(play);
  const [first, second] = snakesOf(world).map((snake, i) => (
    <Stat key={i} label={`Player ${i + 1}`} colour={palette().snakes[i].colour}>
      <Head player={i + 1} /> {formatNumber(world.components.Snake.score[snake])}
    </Stat>
  ));
  return (
    <>
      {first}
      <Stat label="Rounds" value={rounds.value.join(':')} />
      {second}
    </>
  );
}

/** The best score shows only on a shipped board. */
export function Hud({ play }: SnakeProps): JSX.Element {
  const { world, plan } = liveRun(play);
  if (world.level.mode === 'dual') return <DualStats play={play} />;
  const length = world.segments[0].length + 1;
  const best = bestIn(plan.mode);
  const filled = `${Math.floor((100 * length) / world.openCount)}%`;
  return (
    <>
      <Stat label="Score" value={formatNumber(world.score)} colour="var(--yellow)" />
      <Stat label="Length" value={formatNumber(length)} colour={palette().snakes[0].colour} />
      {best !== undefined && (
        <Stat label="Best" value={formatNumber(Math.max(best, world.score))} />
      )}
      {world.level.mode === 'auto' && <Stat label="Filled" value={filled} colour="var(--cyan)" />}
      {world.level.mode === 'auto' && <Stat label="Steps" value={formatNumber(world.tick)} />}
    </>
  );
}
