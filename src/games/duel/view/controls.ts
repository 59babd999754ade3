// The duel's controls: a key for each of the six picks, or a cursor over them.
import { HEADINGS, type Control, type Heading } from '../../../platform/input/controls.ts';
import { capitalise } from '../../../ui/wording.ts';
import { PICKS } from '../rules/picks.ts';

/** In the order of the picks: the top row of keys attacks, and the row below defends. */
const KEYS = ['KeyQ', 'KeyA', 'KeyW', 'KeyS', 'KeyE', 'KeyD'];

export const CONTROLS: readonly Control[] = [
  ...PICKS.map((id, index) => ({
    id,
    label: capitalise(id.replace('+', ', ')),
    keys: [KEYS[index]],
  })),
  { id: 'special', label: 'Use the special with the next pick', keys: ['KeyF'], buttons: [2, 3] },
  ...HEADINGS.map((heading) => ({
    id: heading,
    label: `Cursor ${heading}`,
    keys: [`Arrow${capitalise(heading)}`],
    heading,
  })),
  { id: 'choose', label: 'Play the pick under the cursor', keys: ['Space', 'Enter'], buttons: [0] },
];

/** Each hand's two picks are a column, and the cursor wraps round. */
export function moveCursor(index: number, heading: Heading): number {
  if (heading === 'up' || heading === 'down') return index ^ 1;
  return (index + (heading === 'right' ? 2 : PICKS.length - 2)) % PICKS.length;
}
