// What the strip under the maze shows while no message is up: foresight's table, a robot's words, or the goal and the keys.
import type { JSX } from 'preact';
import { optionOn } from '../../../platform/settings.ts';
import { liveRun } from '../../../ui/live-run.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { MOVES } from '../rules/turn.ts';
import { FORESIGHT } from './controls.ts';
import { goalOf } from './goal.ts';
import type { MazeProps } from './presenter.ts';
import { Keys } from './prompts.tsx';
import { paletteIn, SHEET } from './scene/art.ts';
import { percent, riskOf, type Foresight } from './scene/foresight.ts';

const LEGEND = [
  { text: 'Step', controls: ['left', 'up', 'down', 'right'] },
  { text: 'Fire', controls: ['fire'] },
  { text: 'Wait', controls: ['wait'] },
];

/** The chances of being hit, move by move; blanks while no move is awaited. */
function Chances({ foresight }: { foresight?: Foresight }): JSX.Element {
  return (
    <dl class="maze-chances" aria-label="Chance of being hit">
      {(foresight ? Object.keys(foresight.risks) : MOVES).map((move) => (
        <div key={move} data-risk={foresight && riskOf(foresight.risks[move])} data-move={move}>
          <dt>{move}</dt>
          <dd>{foresight ? percent(foresight.risks[move]) : '-'}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Foresight's table has the place of the keys, and on a narrow screen that of a robot's words too. */
export function IdleStrip({ play, presenter }: MazeProps): JSX.Element {
  const caption = presenter.audio.caption.value;
  const foresees = optionOn(FORESIGHT);
  const { world } = liveRun(play);
  const { robotSprite } = paletteIn(world);
  return (
    <>
      {caption && (
        <p key={caption} class="maze-line maze-caption">
          <Sprite sheet={SHEET} name={robotSprite} scale={1} label="A robot says" />
          <q>{caption}</q>
        </p>
      )}
      {foresees && <Chances foresight={presenter.foresight.value} />}
      {!foresees && !caption && <p class="maze-goal prose">{goalOf(world.level)}.</p>}
      {!foresees && !caption && play.driver === 'player' && (
        <div class="maze-legend key-hint" aria-hidden="true">
          {LEGEND.map(({ text, controls }) => (
            <p key={text} class="maze-line">
              <Keys play={play} controls={controls} /> {text}
            </p>
          ))}
        </div>
      )}
    </>
  );
}
