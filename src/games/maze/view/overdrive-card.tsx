// Overdrive's showcase in the maze's menu: some of its pieces, and a button for each of its rooms.
import type { JSX } from 'preact';
import type { Shell } from '../../../ui/game-view.ts';
import { LevelPicker } from '../../../ui/level-picker.tsx';
import { resolvePiece } from '../rules/pieces/piece.ts';
import { PiecePicture } from './piece-picture.tsx';

export const OVERDRIVE = 'overdrive';

const SHOWN = ['tank', 'barrel', 'bomber', 'slash', 'sentry', 'gate', 'stalker'] as const;

/** Only a run from the first room is ranked. */
export function OverdriveCard({ shell }: { shell: Shell }): JSX.Element {
  return (
    <section class="maze-overdrive">
      <h2>Overdrive</h2>
      <div class="maze-overdrive-pieces">
        {SHOWN.map((name) => (
          <PiecePicture key={name} piece={resolvePiece(name)} />
        ))}
      </div>
      <p>Something new in every room</p>
      <LevelPicker
        noun="Room"
        levels={shell.levels[OVERDRIVE]}
        onPick={(level) => shell.start({ mode: OVERDRIVE, level })}
      />
    </section>
  );
}
