// What lies over the maze: the flash, the banner, the minimap and Horde's timings.
import type { JSX } from 'preact';
import { positionOf } from '../../../grid/position.ts';
import { lazy } from '../../../ui/lazy.tsx';
import { playerOf } from '../rules/queries.ts';
import { Minimap } from './minimap.tsx';
import type { Banner } from './banners.ts';
import type { MazeProps } from './presenter.ts';

const Timings = lazy(async () => (await import('./horde/timings.tsx')).Timings);

/** The banner for `news`. The presenter has told a screen reader already. */
function BannerLine({ news }: { news: Banner }): JSX.Element {
  return (
    <p class={`maze-banner ${news.tone}`} aria-hidden="true">
      <strong>{news.text}</strong>
      {news.detail && <small>{news.detail}</small>}
    </p>
  );
}

/** Which half of the board the banner keeps to: away from the player. */
function clearHalf({ play, presenter }: MazeProps): string {
  const { world } = play.run;
  const { y, height } = presenter.scene.camera.window.peek() ?? { y: 0, height: world.height };
  return positionOf(world, playerOf(world)).y < y + height * 0.3 ? 'low' : 'high';
}

/** The demonstration behind the home screen has none of it. */
export function BoardOverlay(props: MazeProps): JSX.Element | null {
  const { news, livesLost, times } = props.presenter;
  if (props.play.driver === 'demo') return null;
  return (
    <div class={`maze-over ${clearHalf(props)}`}>
      {livesLost.value > 0 && <div key={livesLost.value} class="maze-flash" />}
      <Minimap {...props} />
      {times && <Timings {...props} />}
      {news.value && <BannerLine key={`news-${news.value.id}`} news={news.value} />}
    </div>
  );
}
