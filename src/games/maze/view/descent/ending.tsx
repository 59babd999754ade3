// The end of a run of Descent: the route, the upgrades and the last mistake.
import type { JSX } from 'preact';
import { formatCount } from '../../../../kernel/limits.ts';
import { nextStage, type Run } from '../../../../kernel/run.ts';
import type { Ending } from '../../../../ui/game-view.ts';
import { Sprite } from '../../../../ui/sprite.tsx';
import { scoreLine } from '../../../../ui/wording.ts';
import { lastMistake } from '../../rules/descent/mistake.ts';
import type { Visit } from '../../rules/descent/room.ts';
import { visitsOf } from '../../rules/descent/run.ts';
import { UPGRADES, type UpgradeName } from '../../rules/upgrades/list.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { causeOfHit } from '../banners.ts';
import { DESCENT_SHEET, PRIZE_NAMES, THEME_COLOURS } from './art.ts';

/** A move as what the player did, and as what could have been done. */
function wordsFor(move: string): [did: string, doing: string] {
  if (move === 'fire') return ['fired', 'Firing'];
  if (move === 'wait') return ['waited', 'Waiting'];
  if (move === 'use') return ['used your ability', 'Your ability'];
  return move === 'give-up' ? ['gave up', ''] : [`stepped ${move}`, `A step ${move}`];
}

/** The last mistake, in a sentence or two. */
function mistakeLine(run: Run<MazeWorld>): string {
  const mistake = lastMistake(run);
  if (!mistake) return 'No mistakes: nothing ever hit you.';
  const { room, turn, move, better } = mistake;
  const advice = better ? `${wordsFor(better)[1]} was safe.` : 'You were already cornered.';
  return `Last mistake: in room ${room}, turn ${turn}, you ${wordsFor(move)[0]}. ${advice}`;
}

/** A room of the route: its prize or its boss, and a mark for each life lost there. */
function Stop({ visit }: { visit: Visit }): JSX.Element {
  const { name, theme, isBoss, prize, hits } = visit;
  const label = `${name}. ${PRIZE_NAMES[prize]}. ${formatCount(hits.length, 'hit')}`;
  return (
    <li style={{ color: THEME_COLOURS[theme] }} title={label}>
      <Sprite sheet={DESCENT_SHEET} name={isBoss ? 'boss' : `prize-${prize}`} label={label} />
      <span>
        {hits.map(({ turn }) => (
          <Sprite key={turn} sheet={DESCENT_SHEET} name="hit" scale={1} />
        ))}
      </span>
    </li>
  );
}

/** The rooms in the order of play, and the upgrades that the player ended with. */
function Summary({ visits, upgrades }: { visits: Visit[]; upgrades: UpgradeName[] }): JSX.Element {
  return (
    <div class="descent-summary">
      <ol aria-label="Route">
        {visits.map((visit, i) => (
          <Stop key={i} visit={visit} />
        ))}
      </ol>
      <ul aria-label="Upgrades">
        {upgrades.map((name) => (
          <li key={name}>
            <Sprite sheet={DESCENT_SHEET} name={name} /> {UPGRADES[name].title}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** For a drawn room that is won or lost. One that leads on is seen only after an undo or a reload. */
export function descentEnding(run: Run<MazeWorld>): Ending {
  const { world, ticks } = run;
  const { depth, sector } = world.level.drawn!;
  if (nextStage(run)) return { title: 'Room clear', tone: 'win', lines: [scoreLine(world.score)] };
  const isWon = world.status === 'won';
  const outcome = isWon
    ? `You win: you cleared ${sector} after ${formatCount(ticks, 'turn')}`
    : `${causeOfHit(world) ?? 'You fell'} in room ${depth}, ${sector}`;
  return {
    title: isWon ? 'Victory!' : 'You lose',
    tone: isWon ? 'victory' : 'lose',
    lines: [outcome, scoreLine(world.score), mistakeLine(run)],
    summary: <Summary visits={visitsOf(world)} upgrades={world.level.upgrades!} />,
  };
}
