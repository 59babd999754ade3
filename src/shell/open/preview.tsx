// The dialog for a file that needs a choice or was read by a guess: its board, beside what made it.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LETTERS } from '../../formats/legend.ts';
import type { Part } from '../../formats/reading.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Menu } from '../../ui/menu.tsx';
import { capitalise } from '../../ui/wording.ts';
import { reportErrors } from '../errors.ts';
import { finishPreview } from './preview-actions.ts';
import { PreviewBoard } from './preview-board.tsx';
import { PreviewParts } from './preview-parts.tsx';
import { preview, withoutFlagAdvice, type Preview } from './preview-state.ts';
import './preview.css';

const MOST_NOTES = 4;

/** A reader's message as a sentence, up to its advice on command-line options: here the buttons do that. */
function sentenceOf(message: string): string {
  return `${capitalise(withoutFlagAdvice(message))}.`;
}

/** What was guessed or left out, and what keeps the level from being played. */
function Notes({ level, error }: Preview): JSX.Element {
  const messages = error ? [error] : level.warnings.map(({ message }) => message);
  const notes = [...new Set(messages.map(sentenceOf))].slice(0, MOST_NOTES);
  return (
    <div class="preview-notes text-warning" role="status">
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {!error && !level.playable && (
        <p class="text-error">
          It cannot be played yet. Choose otherwise, or mend it in the editor.
        </p>
      )}
    </div>
  );
}

/** Escape leaves the screen behind it as it was. */
export function PreviewDialog(state: Preview): JSX.Element {
  const { source, level, error } = state;
  const { rows, parts: listParts } = level.conversion!;
  const parts = useMemo(listParts, [level]);
  const [highlighted, setHighlighted] = useState<Part>();
  const pieceNames = (level.game.pieceNames ?? []).filter((name) => !(name in LETTERS));
  const play = { label: 'Play', action: () => reportErrors(finishPreview('play')) };
  const edit = { label: 'Open in the editor', action: () => reportErrors(finishPreview('editor')) };
  const entries = [
    { ...play, disabled: !!error || !level.playable },
    { ...edit, disabled: !!error },
  ];
  return (
    <Dialog wide title={`Preview of ${source.name}`} onClose={() => (preview.value = undefined)}>
      <div class="preview">
        <div class="preview-top hstack">
          <p class="text-dim">
            Some of this is a guess. Check the board, and say what each thing is.
          </p>
          <Menu
            row
            entries={state.addToPack ? [{ ...entries[1], label: 'Add to the pack' }] : entries}
          />
        </div>
        <div class="preview-result">
          <PreviewBoard rows={rows} highlighted={highlighted} />
          <Notes {...state} />
        </div>
        <PreviewParts parts={parts} pieceNames={pieceNames} onPoint={setHighlighted} />
      </div>
    </Dialog>
  );
}
