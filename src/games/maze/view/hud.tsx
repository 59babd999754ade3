// The bar above the maze: score, lives, level, goal, items and ammo.
import type { JSX } from 'preact';
import { formatNumber } from '../../../kernel/limits.ts';
import { optionOn } from '../../../platform/settings.ts';
import type { Play, Tool } from '../../../ui/game-view.ts';
import { liveRun } from '../../../ui/live-run.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { Stat } from '../../../ui/stat.tsx';
import type { Legend } from '../rules/pieces/kinds.ts';
import { robotsOf } from '../rules/queries.ts';
import { itemsOf } from '../rules/reactions/items.ts';
import { ammoOf, livesOf } from '../rules/progress.ts';
import { WARNING_TURNS } from '../rules/systems/hunter.ts';
import type { MazeWorld } from '../rules/world.ts';
import { levelNoun } from './banners.ts';
import { FORESIGHT } from './controls.ts';
import { targetCount, winsIn } from './goal.ts';
import { PiecePicture } from './piece-picture.tsx';
import { nameOf } from './pieces/descriptions.ts';
import { giverOf } from './pieces/links.ts';
import { pieceBehind } from './pieces/looks.ts';
import type { MazeProps } from './presenter.ts';
import { paletteIn, SHEET } from './scene/art.ts';
import { hunterCountdown } from './scene/marks.ts';

/** More lives than this get one icon for all. */
const MOST_ICONS = 3;
/** An item with a longer name does not head its own figure. */
const LONGEST_LABEL = 8;
const icon = <Sprite sheet={SHEET} name="life" />;

/** An icon for each life, and one that breaks in two whenever a life is lost. */
function LifeIcons({ lives, livesLost }: { lives: number; livesLost: number }): JSX.Element {
  const count = lives > MOST_ICONS ? 1 : lives;
  const whole = Array.from({ length: count }, (_, i) => <i key={i}>{icon}</i>);
  return (
    <span class="maze-lives" aria-hidden="true">
      {whole}
      {livesLost > 0 && (
        <i key={`broken-${livesLost}`} class="maze-broken">
          <b>{icon}</b>
          <b>{icon}</b>
        </i>
      )}
    </span>
  );
}

/** The turns until the Hunter comes, in a level that has one. */
function HunterClock({ play }: MazeProps): JSX.Element | null {
  const { world } = liveRun(play);
  if (world.level.rules.hunterAfter === 0) return null;
  const turns = hunterCountdown(world);
  const colour = (turns ?? 0) > 2 * WARNING_TURNS ? 'var(--dim)' : 'var(--pink)';
  return <Stat label="Hunter" value={turns ?? 'RUN'} colour={colour} />;
}

/** What stands between the player and a win: the robots, the targets, a piece to reach, or the way out. */
function Goal({ play }: MazeProps): JSX.Element {
  const { world } = liveRun(play);
  const { robot, safe } = paletteIn(world);
  const { goal } = world.level.rules;
  const robots = robotsOf(world).length;
  if (goal === 'escape') return <Stat label="Goal" value="EXIT" colour={safe} />;
  if (goal === 'clear')
    return <Stat label="Robots" value={formatNumber(robots)} colour={robots > 0 ? robot : safe} />;
  const winner = goal === 'custom' ? winsIn(world.level).at(0)?.kind : undefined;
  return (
    <Stat label="Goal" value={goal === 'cover' ? targetCount(world) : undefined} colour={safe}>
      <span class="maze-unit ellipsis">{winner ? nameOf(winner) : ' targets'}</span>
      <PiecePicture piece={winner ?? pieceBehind('target')} />
    </Stat>
  );
}

/** One item: the picture of a piece that gives it, and the count. */
function Item({
  legend,
  item,
  count,
}: {
  legend: Legend;
  item: string;
  count: number;
}): JSX.Element {
  const giver = giverOf(legend, item);
  return (
    <span class="maze-item" title={item} data-item={item}>
      {giver && <PiecePicture piece={giver} legend={legend} />}
      {legend.items.length > 1 && <span class={giver && 'visually-hidden'}>{item} </span>}
      {count}
    </span>
  );
}

/** What the player holds. Of many items, only those that are held. */
function Items({ play }: MazeProps): JSX.Element | null {
  const { world } = liveRun(play);
  const { legend } = world;
  if (legend.items.length === 0) return null;
  const all = Object.entries(itemsOf(world));
  const shown = all.length > MOST_ICONS ? all.filter(([, count]) => count > 0) : all;
  const label =
    all.length === 1 && legend.items[0].length <= LONGEST_LABEL ? legend.items[0] : 'Items';
  return (
    <Stat label={label} value={shown.length === 0 ? 0 : undefined} colour="var(--yellow)">
      {shown.map(([item, count]) => (
        <Item key={item} legend={legend} item={item} count={count} />
      ))}
    </Stat>
  );
}

/** The shots left, in a level that limits them. */
function Ammo({ play }: MazeProps): JSX.Element | null {
  const ammo = ammoOf(liveRun(play).world);
  if (ammo === undefined) return null;
  const colour = ammo > 0 ? 'var(--yellow)' : 'var(--red)';
  return <Stat label="Ammo" value={formatNumber(ammo)} colour={colour} />;
}

/** The score, the lives and the level, which a puzzle has no use for. */
function RunStats({ play, presenter }: MazeProps): JSX.Element {
  const { world } = liveRun(play);
  const lives = livesOf(world);
  const colour = lives > 1 ? 'var(--green)' : 'var(--red)';
  return (
    <>
      <Stat label="Score" value={formatNumber(world.score)} colour="var(--yellow)" />
      <Stat label="Lives" value={formatNumber(lives)} colour={colour}>
        <LifeIcons lives={lives} livesLost={presenter.livesLost.value} />
      </Stat>
      <Stat label={levelNoun(world)} value={world.levelNumber} colour="var(--cyan)" />
    </>
  );
}

/** The figures that this level has a use for. */
export function Hud(props: MazeProps): JSX.Element {
  const { play } = props;
  const { world } = liveRun(play);
  return (
    <>
      {!world.level.puzzle && <RunStats {...props} />}
      <Goal {...props} />
      <Items {...props} />
      <Ammo {...props} />
      <HunterClock {...props} />
    </>
  );
}

/** The buttons of the aids. Only a puzzle has Restart. */
export function tools(play: Play<MazeWorld>): Tool[] {
  const aids: Tool[] = [
    { control: 'foresight', label: 'Foresight', icon: 'eye', pressed: optionOn(FORESIGHT) },
    { control: 'hint', label: 'Hint', icon: 'bulb' },
  ];
  const restart: Tool = { control: 'restart', label: 'Restart', icon: 'restart' };
  return liveRun(play).world.level.puzzle ? [...aids, restart] : aids;
}
