// The menu's side: who is next, the player's rank, and the bosses met so far.
import type { JSX } from 'preact';
import { formatNumber } from '../../../kernel/limits.ts';
import type { Shell } from '../../../ui/game-view.ts';
import { bossName, levelSchema, type DuelLevel } from '../rules/schema.ts';
import { nextRank, rankFor } from '../rules/ranks.ts';
import { photo } from './photo/photo.ts';
import { allCleared, currentLevel } from './progress.ts';
import { Figure, Medal } from './pictures.tsx';

/** The hero face to face with the next boss, and its story. */
function NextFight({ level, number }: { level: DuelLevel; number: number }): JSX.Element {
  return (
    <div class="nes-container is-dark duel-next">
      <Figure name="hero" mood="attacking" photo={photo.value} />
      <div>
        <small>Level {formatNumber(number)}</small>
        <h2>{bossName(level)}</h2>
        <p>{level.story}</p>
      </div>
      <Figure name={level.boss.face} />
    </div>
  );
}

/** The player's rank, and how far it is to the next. */
function RankCard(): JSX.Element {
  const cleared = allCleared();
  const rank = rankFor(cleared);
  const next = nextRank(cleared);
  const share = next ? Number(cleared - rank.from) / Number(next.from - rank.from) : 1;
  return (
    <div class="duel-rank">
      <Medal rank={rank} scale={3} />
      <p>
        Rank: {rank.name}{' '}
        <small>
          {formatNumber(cleared)} cleared
          {next && `, ${next.name} at ${formatNumber(next.from)}`}
        </small>
      </p>
      <progress class="nes-progress is-warning" value={share} aria-label="To the next rank" />
    </div>
  );
}

/** A button for each boss. Those not yet reached are shadows. */
function Gallery(props: { bosses: DuelLevel[]; reached: number; shell: Shell }): JSX.Element {
  const { bosses, reached, shell } = props;
  return (
    <div class="duel-gallery" role="group" aria-label="Start at a level">
      {bosses.map((level, index) => (
        <button
          type="button"
          key={index}
          aria-label={`Level ${index + 1}`}
          title={index < reached ? bossName(level) : 'Not reached yet'}
          disabled={index >= reached}
          onClick={() => shell.start({ level: index + 1 })}
        >
          <Figure name={level.boss.face} mood={index + 1 < reached ? 'beaten' : 'calm'} />
        </button>
      ))}
    </div>
  );
}

/** After the last boss, the first comes round again. */
export function Ladder({ shell }: { shell: Shell }): JSX.Element {
  const bosses = shell.levels.campaign.map((file) => levelSchema.parse(file));
  const number = currentLevel('campaign');
  return (
    <>
      <NextFight level={bosses[(number - 1) % bosses.length]} number={number} />
      <Gallery bosses={bosses} reached={number} shell={shell} />
      <RankCard />
    </>
  );
}
