// The form that makes or changes a piece: its traits, its reactions and its art.
import { useSignal, type Signal } from '@preact/signals';
import { createPortal, type JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { LevelFile } from '../../../../kernel/game.ts';
import type { Problem } from '../../../../kernel/problems.ts';
import { Dialog } from '../../../../ui/dialog.tsx';
import { shortcutOf } from '../../../../ui/editor/shortcuts.ts';
import { commitTyping } from '../../../../ui/editor/typing.ts';
import { capitalise } from '../../../../ui/wording.ts';
import { upperCase } from '../../rules/pieces/letters.ts';
import { resolvePiece } from '../../rules/pieces/piece.ts';
import { definitionsOf } from './definitions.ts';
import { IdentityFields } from './identity-fields.tsx';
import { LookFields, SpriteField } from './look-fields.tsx';
import { draftProblems, legendWith, makerOf, withoutPiece, withPiece } from './piece-edits.ts';
import type { PieceDraft } from './piece-edits.ts';
import { ReactionFields } from './reaction-fields.tsx';
import { TraitFields, type PieceFieldProps } from './trait-fields.tsx';
import { keepUnsaved } from './unsaved-piece.ts';
import './pieces.css';

interface PieceDialogProps {
  file: LevelFile;
  start: PieceDraft;
  /** Takes the changed level, and the piece's letter unless it was deleted. */
  onSave(file: LevelFile, letter?: string): void;
  onClose(): void;
}

interface FormProps extends PieceDialogProps {
  /** Each state of the draft so far, the newest last. */
  drafts: Signal<PieceDraft[]>;
  problems: readonly Problem[];
  isNew: boolean;
}

const PAGES = ['Traits', 'Reactions', 'Look', 'Sprite'] as const;

/** Sets the form's states, and keeps the newest in case the form is closed. */
function setDrafts({ file, drafts }: FormProps, states: PieceDraft[]): void {
  drafts.value = states;
  keepUnsaved(file, states.at(-1));
}

/** Takes back the last change in the form. */
function undo(form: FormProps): void {
  if (form.drafts.value.length > 1) setDrafts(form, form.drafts.value.slice(0, -1));
}

/** Ctrl+Z undoes wherever the focus is. The browser's own undo would change a box that is out of sight. */
function useUndoKey(form: FormProps): void {
  useLayoutEffect(() => {
    /** Any other key keeps its default. */
    const press = (event: KeyboardEvent): void => {
      if (shortcutOf(event) !== '^Z') return;
      event.preventDefault();
      commitTyping();
      undo(form);
    };
    window.addEventListener('keydown', press);
    return () => window.removeEventListener('keydown', press);
  });
}

/** Leaves the form with a changed level. */
function finish({ file, onSave }: FormProps, changed: LevelFile, letter?: string): void {
  keepUnsaved(file);
  onSave(changed, letter);
}

/** Saves the piece, unless it is refused. Enter in any box does this too. */
function submit(form: FormProps, event: Event): void {
  const draft = form.drafts.value.at(-1)!;
  event.preventDefault();
  if (form.problems.length === 0)
    finish(form, withPiece(form.file, draft), upperCase(draft.letter));
}

/** The fields: those that every piece needs, and then one page at a time. */
function PieceFields(form: FormProps): JSX.Element {
  const { file, drafts, problems } = form;
  const draft = drafts.value.at(-1)!;
  const legend = legendWith(file, draft);
  const reactions = resolvePiece(draft.piece).traits.on?.length;
  const [page, setPage] = useState<(typeof PAGES)[number]>(reactions ? 'Reactions' : 'Traits');
  /** The rest of the draft stays. */
  const edit = (changes: Partial<PieceDraft>): void =>
    setDrafts(form, [...drafts.value, { ...drafts.value.at(-1)!, ...changes }]);
  const field: PieceFieldProps = { piece: draft.piece, onChange: (piece) => edit({ piece }) };
  return (
    <div class="piece-fields">
      <IdentityFields
        {...field}
        legend={legend}
        letter={draft.letter}
        onLetter={(letter) => edit({ letter })}
      />
      <div class="piece-pages" role="group" aria-label="Pages">
        {PAGES.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === page}
            onClick={() => setPage(name)}
          >
            {name}
            {name === 'Reactions' && reactions ? (
              <small aria-hidden="true"> {reactions}</small>
            ) : null}
          </button>
        ))}
      </div>
      <div class="piece-page">
        {page === 'Traits' && <TraitFields {...field} />}
        {page === 'Reactions' && <ReactionFields {...field} legend={legend} problems={problems} />}
        {page === 'Look' && <LookFields {...field} />}
        {page === 'Sprite' && <SpriteField {...field} />}
      </div>
    </div>
  );
}

/** Why the piece is refused, if it is, and the form's buttons. */
function Footer(form: FormProps): JSX.Element {
  const { file, start, drafts, problems, isNew } = form;
  const [maker, setMaker] = useState<string>();
  /** Deletes the piece, or else names the one that needs it. */
  const remove = (): void => {
    const needer = makerOf(file, start.key);
    if (needer === undefined) finish(form, withoutPiece(file, start.key));
    else setMaker(needer);
  };
  return (
    <footer>
      <p role="alert">
        {problems.length > 0
          ? `✗ Refused: ${problems[0].message}.`
          : maker !== undefined &&
            `✗ ${capitalise(maker)} makes this piece, so it cannot be deleted.`}
      </p>
      <button
        type="button"
        disabled={drafts.value.length === 1}
        title="Ctrl+Z"
        onClick={() => undo(form)}
      >
        Undo
      </button>
      {!isNew && (
        <button type="button" onClick={remove}>
          Delete piece
        </button>
      )}
      <button type="submit" disabled={problems.length > 0}>
        {isNew ? 'Add piece' : 'Save piece'}
      </button>
    </footer>
  );
}

/** A piece that the level would refuse cannot be saved, and the form says why. */
export function PieceDialog(props: PieceDialogProps): JSX.Element {
  const { file, start, onClose } = props;
  const drafts = useSignal([start]);
  const draft = drafts.value.at(-1)!;
  const isNew = !Object.hasOwn(definitionsOf(file), start.key);
  const form = { ...props, drafts, isNew, problems: draftProblems(file, draft) };
  useUndoKey(form);
  return createPortal(
    <Dialog title={isNew ? 'New piece' : 'Edit piece'} wide onClose={onClose}>
      <form class="piece-form dense-ui" noValidate onSubmit={(event) => submit(form, event)}>
        <PieceFields {...form} />
        <Footer {...form} />
      </form>
    </Dialog>,
    document.body,
  );
}
