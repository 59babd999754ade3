// The words for what can be drawn in the maze.
import type { Brush } from '../../../../ui/editor/map-props.ts';
import { capitalise } from '../../../../ui/wording.ts';
import { upperCase } from '../../rules/pieces/letters.ts';
import { STANDARD_PIECES } from '../../rules/pieces/standard.ts';
import { summaryOf } from '../pieces/descriptions.ts';
import type { PiecePalette } from './palette.ts';
import { facingOf } from './variants.ts';

export const BASIC_BRUSHES: Brush[] = [
  { letter: '#', label: 'Wall' },
  { letter: 'R', label: 'Robot', summary: STANDARD_PIECES.robot.summary },
  { letter: 'P', label: 'Player' },
  { letter: '.', label: 'Erase' },
];

const NOUNS: Record<string, string> = { '#': 'wall', R: 'robot', P: 'player', '.': 'floor' };

/** A piece whose name is taken already is told apart by its letter. */
export function pieceBrushes({ listed: entries, legend }: PiecePalette): Brush[] {
  const names = ['robot', ...entries.map(({ name }) => name.toLowerCase())];
  return entries.map((entry, index) => {
    const isFirst = names.indexOf(entry.name.toLowerCase()) === index + 1;
    const noun = isFirst ? entry.name : `${entry.name} ${upperCase(entry.key ?? '')}`;
    return { letter: entry.unit, label: capitalise(noun), summary: summaryOf(entry, legend) };
  });
}

/** The words for a square, such as "guard facing up on ice". */
export function nounOf(palette: PiecePalette, unit: string): string {
  const nouns = palette.partsOf(unit).map((part) => {
    const piece = palette.pieces.get(part);
    if (!piece) return NOUNS[part] ?? part;
    const facing = facingOf(piece.definition);
    return facing ? `${piece.name} facing ${facing}` : piece.name;
  });
  return nouns.toReversed().join(' on ');
}
