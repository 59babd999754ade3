// A forecast in words, for the strip and for a screen reader.
import { DIRECTION_NAMES, directionNamed, STILL } from '../../../../grid/direction.ts';
import { distance } from '../../../../grid/square.ts';
import { formatCount } from '../../../../kernel/limits.ts';
import { bearing } from '../../../../ui/wording.ts';
import { BY_PLAYER } from '../../rules/components.ts';
import { USE } from '../../rules/upgrades/list.ts';
import { titleOf } from '../pieces/descriptions.ts';
import type { Forecast } from './forecast.ts';

/** How many robots' steps a screen reader hears. */
const MOST_STEPS = 3;

/** As "If you step left: a robot dies, and you are safe." */
export function outcomeOf({ move, events, cues, hit, isWon }: Forecast): string {
  const deaths = events.filter(({ type }) => type === 'robot-died').length;
  const shots = cues.filter((cue) => cue.type === 'fired' && cue.owner !== BY_PLAYER).length;
  const results = [
    shots > 0 && `${formatCount(shots, 'shot')} fired at you`,
    events.some(({ type }) => type === 'exploded') && 'a blast',
    deaths > 0 && `${formatCount(deaths, 'robot')} destroyed`,
    (hit && 'you are hit') ?? (isWon ? 'you win' : 'you are not hit'),
  ];
  const action =
    directionNamed(move) === STILL ? move.replace(USE, 'use your ability') : `step ${move}`;
  return `If you ${action}: ${results.filter(Boolean).join('; ')}.`;
}

/** The steps of the nearest robots, as "Robot 2 left steps right." */
export function stepsOf({ legs, legend, start }: Forecast): string[] {
  return legs
    .filter(({ sort, round }) => sort === 'robot' && round === 0)
    .map((leg) => ({ ...leg, x: leg.fromX, y: leg.fromY }))
    .toSorted((a, b) => distance(a, start) - distance(b, start))
    .slice(0, MOST_STEPS)
    .map((leg) => {
      const robot = `${titleOf(legend.kinds[leg.kind])} ${bearing(start, leg)}`;
      return `${robot} steps ${DIRECTION_NAMES[leg.direction]}.`;
    });
}
