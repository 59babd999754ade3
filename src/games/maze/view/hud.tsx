// The bar above the maze: score, lives, level and robots.
import type { JSX } from 'preact';
import { grouped } from '../../../kernel/limits.ts';
import { optionOn } from '../../../platform/settings.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { Stat } from '../../../ui/stat.tsx';
import { robotsOf } from '../rules/queries.ts';
import { livesOf } from '../rules/progress.ts';
import { WARNING_TURNS } from '../rules/systems/hunter.ts';
import type { MazeWorld } from '../rules/world.ts';
import { FORESIGHT } from './controls.ts';
import { ControlKey } from './control-key.tsx';
import { levelNoun } from './level-noun.ts';
import type { MazeProps } from './presenter.ts';
import { paletteOf, SHEET } from './scene/art.ts';
import { hunterCountdown } from './scene/marks.ts';

/** More lives than this get one icon for all. */
const MOST_ICONS = 4;
const icon = <Sprite sheet={SHEET} name="life" />;

/** The icons for `lives`, and one that breaks in two with each of the `blows`. */
function LifeIcons({ lives, blows }: { lives: number; blows: number }): JSX.Element {
  const count = lives > MOST_ICONS ? 1 : lives;
  const whole = Array.from({ length: count }, (_, i) => <i key={i}>{icon}</i>);
  return (
    <span class="maze-lives" aria-hidden="true">
      {whole}
      {blows > 0 && (
        <i key={`broken-${blows}`} class="maze-broken">
          <b>{icon}</b>
          <b>{icon}</b>
        </i>
      )}
    </span>
  );
}

/** How long the player of `world` has until the Hunter comes, in a level that has one. */
function HunterClock({ world }: { world: MazeWorld }): JSX.Element | null {
  if (world.level.rules.hunterAfter === 0) return null;
  const turns = hunterCountdown(world);
  const colour = (turns ?? 0) > 2 * WARNING_TURNS ? 'var(--dim)' : 'var(--pink)';
  return <Stat label="Hunter" value={turns ?? 'RUN'} colour={colour} />;
}

/** The figures of `play`, and the buttons for its aids. */
// oxlint-disable-next-line max-lines-per-function -- one bar's markup
export function Hud({ play, presenter }: MazeProps): JSX.Element {
  const { world } = play.run;
  const [lives, robots] = [livesOf(world), robotsOf(world).length];
  const palette = paletteOf(world.levelNumber);
  return (
    <>
      <Stat label="Score" value={grouped(world.score)} colour="var(--yellow)" />
      <Stat label="Lives" value={grouped(lives)} colour={lives > 1 ? 'var(--green)' : 'var(--red)'}>
        <LifeIcons lives={lives} blows={presenter.blows.value} />
      </Stat>
      <Stat label={levelNoun(world)} value={world.levelNumber} colour="var(--cyan)" />
      <Stat
        label="Robots"
        value={grouped(robots)}
        colour={robots > 0 ? palette.robot : palette.safe}
      />
      <HunterClock world={world} />
      {play.driver === 'player' && (
        <div class="maze-aids">
          <button
            type="button"
            aria-pressed={optionOn(FORESIGHT)}
            onClick={() => play.press('foresight')}
          >
            <ControlKey id="foresight" /> Foresight
          </button>
          <button type="button" onClick={() => play.press('hint')}>
            <ControlKey id="hint" /> Hint
          </button>
        </div>
      )}
    </>
  );
}
