// What lies over the maze: the flash, the banner, the lessons, the minimap and Horde's timings.
import type { JSX } from 'preact';
import { areaOf } from '../../../platform/graphics/area.ts';
import { lazy } from '../../../ui/lazy.tsx';
import { liveRun } from '../../../ui/live-run.ts';
import { isTutorial } from './forecast/preview.ts';
import { playerSquare } from './nearby.ts';
import type { MazeProps } from './presenter.ts';

const Minimap = lazy(async () => (await import('./minimap.tsx')).Minimap);
const Timings = lazy(async () => (await import('./horde/timings.tsx')).Timings);
const Tutorial = lazy(async () => {
  const cards = await import('./lessons/cards.tsx');
  await cards.lessonsReady;
  return cards.Tutorial;
});

/** The way to the pieces by Tab. Each press goes on to the next kind. */
function LookButton({ presenter: { inspector } }: MazeProps): JSX.Element {
  /** Says what the next kind of piece does. */
  const look = (): void => inspector.lookNext();
  return (
    <button
      type="button"
      class="maze-look visually-hidden"
      onFocus={look}
      onClick={look}
      onBlur={() => inspector.clear()}
    >
      Look at the next piece
    </button>
  );
}

/** The banner keeps away from the player. The presenter has read it to a screen reader already. */
export function BoardOverlay(props: MazeProps): JSX.Element | null {
  const { scene, livesLost, times } = props.presenter;
  const { world } = liveRun(props.play);
  if (props.play.driver === 'demo') return null;
  const banner = props.presenter.banner.value;
  const { y, height } = scene.camera.window.peek() ?? areaOf(world);
  const side = playerSquare(world).y < y + height * 0.3 ? 'low' : 'high';
  return (
    <>
      {livesLost.value > 0 && <div key={livesLost.value} class="maze-flash" />}
      {props.play.driver === 'player' && isTutorial(liveRun(props.play)) && <Tutorial {...props} />}
      {world.level.pieces && <LookButton {...props} />}
      <Minimap {...props} />
      {times && <Timings {...props} />}
      {banner && (
        <p
          key={`banner-${banner.id}`}
          class={`maze-banner ${banner.tone} ${side}`}
          aria-hidden="true"
        >
          <strong>{banner.text}</strong>
          {banner.detail && <small>{banner.detail}</small>}
        </p>
      )}
    </>
  );
}
