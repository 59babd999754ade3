// The strip below the maze: the level's briefing, a prompt or the keys, a robot's words, and foresight's table.
import type { JSX } from 'preact';
import { optionOn } from '../../../platform/settings.ts';
import type { Play } from '../../../ui/game-view.ts';
import { ControlKey } from '../../../ui/key-cap.tsx';
import { liveRun } from '../../../ui/live-run.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { MOVES } from '../rules/turn.ts';
import { Briefing } from './briefing.tsx';
import { FORESIGHT } from './controls.ts';
import type { MazeProps } from './presenter.ts';
import type { Prompt } from './prompts.ts';
import { paletteOf, SHEET } from './scene/art.ts';
import { percent, riskOf, type Foresight } from './scene/foresight.ts';

const LEGEND = [
  { text: 'Step', controls: ['left', 'up', 'down', 'right'] },
  { text: 'Fire', controls: ['fire'] },
  { text: 'Wait', controls: ['wait'] },
];

type KeyLineProps = Pick<Prompt, 'text' | 'controls'> & { play: Play };

/** The keys come first, and then the words. */
function KeyLine({ play, text, controls }: KeyLineProps): JSX.Element {
  return (
    <p class="maze-line">
      {controls.map((id) => (
        <ControlKey key={id} play={play} id={id} />
      ))}
      <span>{text}</span>
    </p>
  );
}

/** The chances of being hit, move by move; blanks while no move is awaited. */
function Chances({ foresight }: { foresight?: Foresight }): JSX.Element {
  return (
    <dl class="maze-chances" aria-label="Chance of being hit">
      {MOVES.map((move) => (
        <div key={move} data-risk={foresight && riskOf(foresight.chances[move])} data-move={move}>
          <dt>{move}</dt>
          <dd>{foresight ? percent(foresight.chances[move]) : '-'}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Its height is fixed for a level, so that words never move the board. */
export function Panel({ play, presenter }: MazeProps): JSX.Element | null {
  if (play.driver === 'demo') return null;
  const prompt = presenter.prompts.current.value;
  const caption = presenter.audio.caption.value;
  const { robotSprite } = paletteOf(liveRun(play).world.levelNumber);
  return (
    <div class="maze-panel">
      <Briefing play={play} presenter={presenter} />
      {optionOn(FORESIGHT) && <Chances foresight={presenter.foresight.value} />}
      <div class="maze-messages">
        <div class="maze-prompt" role="status">
          {prompt && <KeyLine key={prompt.id} play={play} {...prompt} />}
        </div>
        {caption && (
          <p key={caption} class="maze-line maze-caption">
            <Sprite sheet={SHEET} name={robotSprite} scale={1} label="A robot says" />
            <q>{caption}</q>
          </p>
        )}
        {!prompt && !caption && play.driver === 'player' && (
          <div class="maze-legend key-hint" aria-hidden="true">
            {LEGEND.map((line) => (
              <KeyLine key={line.text} play={play} {...line} />
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
