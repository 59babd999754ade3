// What follows from the tables of traits and actions together: the view of each event, and the key to the badges.
import { ACTIONS } from '../../rules/reactions/actions/list.ts';
import { actionView } from './actions.ts';
import type { Aspect, EventView } from './aspect.ts';
import { TRAIT_VIEWS } from './traits.ts';

const ASPECTS: readonly Aspect[] = [...TRAIT_VIEWS, ...ACTIONS.map(actionView)];

/** By the type of the event. */
export const EVENT_VIEWS: ReadonlyMap<string, EventView> = new Map(
  ASPECTS.flatMap(({ events = {} }) => Object.entries(events)),
);

/** Each badge's sprite, and what it says. */
export const BADGE_KEY = ASPECTS.flatMap(({ badges = {} }) =>
  Object.entries(badges).map(([name, meaning]) => [`badge-${name}`, meaning]),
);
