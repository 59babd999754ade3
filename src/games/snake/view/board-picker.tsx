// The choice of board on Snake's main menu, each with a picture of its walls.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { LevelFile } from '../../../kernel/game.ts';
import { formatNumber } from '../../../kernel/limits.ts';
import type { Shell } from '../../../ui/game-view.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { boards } from '../rules/game.ts';
import { bestIn } from './progress.ts';
import { palette } from './scene/art.ts';

/** The mode of the board that the next game is played on. */
export const chosenBoard = signal(boards[0].id);

/** The level's walls, a pixel a square. */
function BoardPicture({ file }: { file: LevelFile }): JSX.Element {
  const plan = (file.map as string[] | undefined) ?? ['.'];
  return <Sprite sheet={{ palette: { '#': palette().wall }, sprites: { plan } }} name="plan" />;
}

/** A button for each board, with its best score. */
export function BoardPicker({ shell }: { shell: Shell }): JSX.Element {
  return (
    <div class="snake-boards" role="group" aria-label="Board">
      {boards.map(({ id }) => (
        <button
          type="button"
          key={id}
          aria-pressed={chosenBoard.value === id}
          onClick={() => (chosenBoard.value = id)}
        >
          <BoardPicture file={shell.levels[id][0]} />
          {String(shell.levels[id][0].name)}
          <small>Best {formatNumber(bestIn(id) ?? 0)}</small>
        </button>
      ))}
    </div>
  );
}
