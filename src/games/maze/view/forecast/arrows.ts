// A forecast as sprites: an arrow for each move, a ghost of each shot, and marks on what dies or blasts.
import { directionNamed, STILL, UP } from '../../../../grid/direction.ts';
import { squaresTouching } from '../../../../grid/square.ts';
import { RECTANGLE } from '../../../../platform/graphics/atlas.ts';
import type { SpriteLook } from '../../../../platform/graphics/batch.ts';
import { along, angleOf, middle } from '../../../../platform/graphics/squares.ts';
import type { MazeEvent } from '../../rules/events.ts';
import type { Leg } from '../../rules/trail.ts';
import { startingAppearance } from '../pieces/appearance.ts';
import { bodyOf } from '../pieces/body.ts';
import { playerLook, shotLook, WHITE, type Palette } from '../scene/art.ts';
import type { Forecast } from './forecast.ts';

/** Past this many moves or events, the rest are not drawn. */
const MOST_SHOWN = 2000;
const ENDINGS = new Set(['robot-died', 'piece-destroyed', 'piece-sunk']);

/** An arrow from one square into the next; for a jump, a frame round the square that it leads to. */
function legMark({ x, y, direction, sort }: Leg, palette: Palette): SpriteLook {
  const tints = { player: palette.safe, robot: WHITE, pushable: palette.notice };
  const tint = sort === 'flying' ? palette.danger : tints[sort];
  if (direction === STILL) return { sprite: 'reticle', ...middle({ x, y }), width: 1, tint };
  const arrow = sort === 'flying' ? { sprite: 'chevron', height: 0.3 } : { sprite: 'step-arrow' };
  // An arrow that points up stands clear of the hearts over a robot's head.
  const back = direction === UP ? -0.08 : -0.42;
  const place = along(middle({ x, y }), direction, sort === 'flying' ? 0 : back);
  return {
    width: sort === 'flying' ? 0.2 : 0.56,
    ...arrow,
    ...place,
    rotation: angleOf(direction),
    tint,
  };
}

/** Beneath the arrows: the squares of a blast, and a ghost of anything harmful that will appear. */
function areaMarks(event: MazeEvent, { legend }: Forecast, palette: Palette): SpriteLook[] {
  if (event.type === 'exploded') {
    const fire = { sprite: RECTANGLE, width: 0.92, tint: palette.blast, alpha: 0.2 };
    return squaresTouching(event).flatMap((square) => [
      { ...fire, ...middle(square) },
      { sprite: 'fireball.1', ...middle(square), width: 0.5, alpha: 0.6 },
    ]);
  }
  const kind = 'letter' in event && legend.byLetter.get(event.letter);
  if (!kind || !(kind.traits.robot ?? kind.traits.deadly)) return [];
  const body = bodyOf(startingAppearance(kind), palette);
  return [{ ...body, ...middle(event), width: 0.7, alpha: 0.55 }];
}

/** Above the arrows: a cross on what will be destroyed, and a cracked heart on what will be hurt. */
function fateMarks(event: MazeEvent): SpriteLook[] {
  if (!('x' in event)) return [];
  if (ENDINGS.has(event.type)) return [{ sprite: 'doom', ...middle(event), width: 0.56 }];
  return 'hp' in event ? [{ sprite: 'heart-broken', ...middle(event), width: 0.5 }] : [];
}

/** A ghost of the player where a step ends, or an hourglass for a wait; and a skull for a hit. */
function playerMarks({ move, start, legs, hit }: Forecast, palette: Palette): SpriteLook[] {
  const end = legs.findLast(({ sort }) => sort === 'player');
  const ghost = end && { ...playerLook(directionNamed(move)), ...middle(end), alpha: 0.45 };
  const corner = { x: start.x + 0.1, y: start.y + 0.1 };
  return [
    ghost,
    move === 'wait' && { sprite: 'clock', ...corner, width: 0.3 },
    hit && { sprite: 'skull', ...middle(hit), width: 0.62, tint: palette.danger },
  ].filter((mark) => !!mark);
}

/** From the lowest up. The board and the pictures of the lessons both draw these. */
export function arrowsOf(forecast: Forecast, palette: Palette): SpriteLook[] {
  const events = forecast.events.slice(0, MOST_SHOWN);
  const shots = forecast.cues.flatMap((cue) => {
    if (cue.type !== 'fired') return [];
    const place = along(middle(cue), cue.direction, 0.66);
    return { ...shotLook(cue.owner, cue.direction), ...place, width: 0.42, alpha: 0.8 };
  });
  return [
    ...events.flatMap((event) => areaMarks(event, forecast, palette)),
    ...forecast.legs.slice(0, MOST_SHOWN).map((leg) => legMark(leg, palette)),
    ...shots,
    ...events.flatMap(fateMarks),
    ...playerMarks(forecast, palette),
  ].map((mark) => ({ ...mark, glow: 0 }));
}
