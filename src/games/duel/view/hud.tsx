// The bar above the fight: the level, the run's score and the player's rank.
import type { JSX } from 'preact';
import { formatNumber } from '../../../kernel/limits.ts';
import { liveRun } from '../../../ui/live-run.ts';
import { Stat } from '../../../ui/stat.tsx';
import { rankFor } from '../rules/ranks.ts';
import { countsForRank } from './endings.ts';
import { Medal } from './pictures.tsx';
import type { DuelProps } from './presenter.ts';
import { allCleared } from './progress.ts';

/** The rank shows only in a fight that counts for it. */
export function Hud({ play }: DuelProps): JSX.Element {
  const { levelNumber, level, score, tick } = liveRun(play).world;
  const rank = rankFor(allCleared());
  const hard = level.mode === 'hard';
  return (
    <>
      <Stat label="Level" value={formatNumber(levelNumber)}>
        {hard && <small class="duel-hard">Hard</small>}
      </Stat>
      <Stat label="Round" value={formatNumber(tick)} />
      <Stat label="Score" value={formatNumber(score)} />
      {countsForRank(play) && (
        <Stat label="Rank">
          <Medal rank={rank} scale={1} />
          {rank.name}
        </Stat>
      )}
    </>
  );
}
