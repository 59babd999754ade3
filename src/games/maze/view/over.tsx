// What lies over the maze: the flash, the banner, captions, prompts, foresight's table and the minimap.
import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MOVES } from '../rules/bot/foresight.ts';
import { playerOf, positionOf } from '../rules/entities.ts';
import { ControlKey } from './control-key.tsx';
import { HORDE } from './horde/sizes.ts';
import { Minimap } from './minimap.tsx';
import type { News } from './news.ts';
import type { MazeProps } from './presenter.ts';
import type { Prompt } from './prompts.ts';
import { percent, riskOf, type Foresight } from './scene/foresight.ts';

/** Horde's timings for the play in `props`, once their code has loaded. */
function LazyTimings(props: MazeProps): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ Timings: ComponentType<MazeProps> }>();
  useEffect(() => void import('./horde/timings.tsx').then(setLoaded), []);
  return loaded ? <loaded.Timings {...props} /> : null;
}

/** The banner for `news`. The presenter has told a screen reader already. */
function Banner({ news }: { news: News }): JSX.Element {
  return (
    <p class={`maze-news ${news.tone}`} aria-hidden="true">
      <strong>{news.text}</strong>
      {news.detail && <small>{news.detail}</small>}
    </p>
  );
}

/** A first game's `prompt`, after its keys. */
function PromptLine({ prompt }: { prompt: Prompt }): JSX.Element {
  return (
    <p class="maze-prompt">
      {prompt.controls.map((id) => (
        <ControlKey key={id} id={id} />
      ))}
      {prompt.text}
    </p>
  );
}

/** The `chances` of being hit, move by move. */
function Odds({ chances }: Foresight): JSX.Element {
  return (
    <dl class="maze-odds" aria-label="Chance of being hit">
      {MOVES.map((move) => (
        <div key={move} class={riskOf(chances[move])} data-move={move}>
          <dt>{move}</dt>
          <dd>{percent(chances[move])}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Which half of the board the words keep to: away from the player in `props`. */
function clearHalf({ play, presenter }: MazeProps): string {
  const { world } = play.run;
  const { y, height } = presenter.scene.camera.window.peek() ?? { y: 0, height: world.height };
  return positionOf(world, playerOf(world)).y < y + height * 0.3 ? 'low' : 'high';
}

/** The layer over the board, for the play in `props`. */
// oxlint-disable-next-line max-lines-per-function -- one layer's markup
export function Over(props: MazeProps): JSX.Element {
  const { news, blows, prompts, audio } = props.presenter;
  const prompt = prompts.current.value;
  return (
    <div class="maze-over">
      {blows.value > 0 && <div key={blows.value} class="maze-flash" />}
      <div class={`maze-words ${clearHalf(props)}`}>
        <div role="status">{prompt && <PromptLine key={prompt.id} prompt={prompt} />}</div>
        {news.value && <Banner key={news.value.id} news={news.value} />}
        {audio.caption.value && <p class="maze-caption">Robot: {audio.caption.value}</p>}
      </div>
      <Minimap {...props} />
      {props.play.run.plan.mode === HORDE && <LazyTimings {...props} />}
    </div>
  );
}

/** Foresight's table below the board, while the `presenter` has one. */
export function Panel({ presenter }: MazeProps): JSX.Element | null {
  const foresight = presenter.foresight.value;
  return foresight ? <Odds {...foresight} /> : null;
}
