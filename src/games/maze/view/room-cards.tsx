// The campaign and Overdrive in the maze's menu, with a button for each room. Only a run from the first is ranked.
import type { JSX } from 'preact';
import type { Shell } from '../../../ui/game-view.ts';
import { LevelPicker } from '../../../ui/level-picker.tsx';
import { resolvePiece } from '../rules/pieces/piece.ts';
import { PiecePicture } from './piece-picture.tsx';

export const OVERDRIVE = 'overdrive';

const SHOWN = ['tank', 'barrel', 'bomber', 'slash', 'sentry', 'gate', 'stalker'] as const;

/** The ten rooms of the classic maze. */
export function CampaignCard({ shell }: { shell: Shell }): JSX.Element {
  return (
    <section class="maze-rooms">
      <h2>Campaign</h2>
      <p>The classic maze: start in any room</p>
      <LevelPicker levels={shell.levels.campaign} onPick={(level) => shell.start({ level })} />
    </section>
  );
}

/** Overdrive's rooms, under some of its pieces. */
export function OverdriveCard({ shell }: { shell: Shell }): JSX.Element {
  return (
    <section class="maze-rooms maze-overdrive">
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
