// The words for what can be drawn in the maze.
import type { Brush } from '../../../../ui/editor/map-props.ts';
import { labelOf } from '../../../../ui/editor/schema-fields.tsx';
import { capitalise } from '../../../../ui/wording.ts';
import { STANDARD_PIECES } from '../../rules/pieces/standard.ts';
import type { PaletteEntry } from './palette.ts';

export const BASIC_BRUSHES: Brush[] = [
  { letter: '#', label: 'Wall', noun: 'wall' },
  { letter: 'R', label: 'Robot', noun: 'robot', summary: STANDARD_PIECES.robot.summary },
  { letter: 'P', label: 'Player', noun: 'player' },
  { letter: '.', label: 'Erase', noun: 'floor' },
];

/** A standard piece's line from the table, or else a list of the piece's traits. */
export function summaryOf({ definition, traits }: PaletteEntry): string {
  if (typeof definition === 'string') return STANDARD_PIECES[definition].summary;
  const words = Object.entries(traits).map(([trait, value]) =>
    value === true ? labelOf(trait) : `${labelOf(trait)} ${value}`,
  );
  return words.join(' · ') || 'No traits: it is only scenery.';
}

/** A piece whose name is taken already is told apart by its letter. */
export function pieceBrushes(entries: readonly PaletteEntry[]): Brush[] {
  const names = ['robot', ...entries.map(({ name }) => name.toLowerCase())];
  return entries.map((entry, index) => {
    const isFirst = names.indexOf(entry.name.toLowerCase()) === index + 1;
    const noun = isFirst ? entry.name : `${entry.name} ${entry.letter}`;
    const label = capitalise(noun);
    return { letter: entry.unit, label, noun, summary: summaryOf(entry) };
  });
}
