// A piece's reactions as rows of menus. A refused one says why in its own row.
import type { JSX } from 'preact';
import { foldCase } from '../../../../formats/nearest.ts';
import type { Problem } from '../../../../kernel/problems.ts';
import { withKey } from '../../../../ui/editor/schema-fields.tsx';
import { capitalise } from '../../../../ui/wording.ts';
import type { Legend } from '../../rules/pieces/kinds.ts';
import { resolvePiece } from '../../rules/pieces/piece.ts';
import { MOST_ACTIONS, MOST_REACTIONS, WHENS } from '../../rules/reactions/schema.ts';
import type { ReactionFile, When } from '../../rules/reactions/schema.ts';
import { MOVERS } from '../../rules/trail.ts';
import { ActionFields } from './action-fields.tsx';
import { withReactions, withTrait } from './piece-edits.ts';
import { joinWords, wordsOf } from './reaction-words.ts';
import type { PieceFieldProps } from './trait-fields.tsx';
import { CountBox, firstName, NameBox, WordMenu } from './word-fields.tsx';
import './reactions.css';

interface ReactionsProps extends PieceFieldProps {
  legend: Legend;
  /** Those of the whole piece. */
  problems: readonly Problem[];
}

interface RowProps extends Omit<ReactionsProps, 'problems'> {
  reaction: ReactionFile;
  /** Its own, with their paths inside it. */
  problems: readonly Problem[];
  /** Takes the changed reaction, or nothing to delete it. */
  onEdit(reaction?: ReactionFile): void;
}

const CAUSES = Object.entries(WHENS).map(([value, { summary }]) => ({ value, title: summary }));
const BY = [{ value: '', label: 'any mover' }, ...MOVERS.map((value) => ({ value }))];

/** Whether a problem lies at this path of its reaction. */
function isFaulty({ problems }: RowProps, ...path: PropertyKey[]): boolean {
  return problems.some((problem) => problem.path?.join() === path.join());
}

/** Whether a cause has a mover, which `by` can ask about. */
function hasMover(cause: string): boolean {
  return (WHENS[cause as When]?.has as string[] | undefined)?.includes('mover') ?? false;
}

/** The cause, and what goes with it: a signal's name, the turns between, or the sort of mover. */
function CauseFields(props: RowProps): JSX.Element {
  const { reaction, piece, legend, onEdit } = props;
  const [first, signal] = wordsOf(reaction.when);
  const cause = foldCase(first);
  /** A cause with no mover takes `by` away. */
  const choose = (when: string): void => {
    const { by: _by, ...rest } = reaction;
    const name = when === 'signal' ? firstName('signal', legend) : '';
    onEdit({ ...(hasMover(when) ? reaction : rest), when: joinWords([when, name]) });
  };
  return (
    <>
      <WordMenu
        label="When"
        value={cause}
        options={CAUSES}
        isFaulty={isFaulty(props, 'when')}
        onChange={choose}
      />
      {cause === 'signal' && (
        <NameBox
          label="Signal heard"
          of="signal"
          legend={legend}
          value={signal}
          onChange={(name) => onEdit({ ...reaction, when: joinWords([cause, name]) })}
        />
      )}
      {cause === 'turn' && (
        <label>
          every
          <CountBox
            label="Every"
            value={resolvePiece(piece).traits.every}
            onChange={(every) => props.onChange(withTrait(piece, 'every', every))}
          />
        </label>
      )}
      {(hasMover(cause) || reaction.by) && (
        <label>
          by
          <WordMenu
            label="By"
            value={reaction.by ?? ''}
            options={BY}
            isFaulty={isFaulty(props, 'by')}
            onChange={(by) => onEdit(withKey(reaction, 'by', by || undefined) as ReactionFile)}
          />
        </label>
      )}
    </>
  );
}

/** The item that the player must hold. With no item there is no condition. */
function ConditionFields({ reaction, legend, onEdit }: RowProps): JSX.Element {
  const [item, count] = wordsOf(reaction.if);
  /** Sets the whole `if`. */
  const set = (...words: string[]): void =>
    onEdit(withKey(reaction, 'if', joinWords(words) || undefined) as ReactionFile);
  return (
    <div class="word-group">
      if holding
      <NameBox
        label="Item needed"
        of="item"
        legend={legend}
        value={item}
        onChange={(name) => set(name, count)}
      />
      {item && (
        <CountBox
          label="Number needed"
          value={Number(count) || 1}
          onChange={(n) => set(item, n > 1 ? `${n}` : '')}
        />
      )}
    </div>
  );
}

/** One reaction: what sets it off, its actions in order, and what is wrong with it. */
function ReactionRow(props: RowProps & { number: number }): JSX.Element {
  const { reaction, legend, problems, number, onEdit } = props;
  /** Sets the list of actions. */
  const setActions = (actions: string[]): void => onEdit({ ...reaction, do: actions });
  return (
    <fieldset
      class={problems.length > 0 ? 'reaction refused' : 'reaction'}
      aria-label={`Reaction ${number}`}
    >
      <b>When</b>
      <div class="reaction-words">
        <CauseFields {...props} />
        <ConditionFields {...props} />
      </div>
      <button type="button" aria-label={`Delete reaction ${number}`} onClick={() => onEdit()}>
        ×
      </button>
      <b>Do</b>
      <div class="reaction-words">
        {reaction.do.map((text, index) => (
          <ActionFields
            key={index}
            number={index + 1}
            text={text}
            legend={legend}
            isFaulty={isFaulty(props, 'do', index)}
            onChange={(next) =>
              setActions(reaction.do.toSpliced(index, 1, ...(next ? [next] : [])))
            }
          />
        ))}
        {reaction.do.length < MOST_ACTIONS && (
          <ActionFields legend={legend} onChange={(next) => setActions([...reaction.do, next])} />
        )}
      </div>
      <p class={problems.length > 0 ? 'text-error' : 'text-dim'} aria-live="polite">
        {problems.length > 0
          ? `✗ ${capitalise(problems[0].message.replace(/^reaction \d+: /, ''))}.`
          : WHENS[foldCase(wordsOf(reaction.when)[0]) as When].summary}
      </p>
    </fieldset>
  );
}

/** A new reaction starts with a cause that the piece can have. */
function newReaction({ piece }: PieceFieldProps): ReactionFile {
  const { robot, solid, pushable } = resolvePiece(piece).traits;
  return { when: robot ? 'destroyed' : (solid ?? pushable) ? 'bump' : 'enter', do: [] };
}

/** Shows the reactions that the piece ends up with, those of `like` included. */
export function ReactionFields(props: ReactionsProps): JSX.Element {
  const { piece, problems, onChange } = props;
  const on = resolvePiece(piece).traits.on ?? [];
  /** The problems of one reaction. */
  const problemsOf = (index: number): Problem[] =>
    problems.flatMap(({ path: [trait, at, ...path] = [], message }) =>
      trait === 'on' && at === index ? { path, message } : [],
    );
  return (
    <div class="piece-reactions">
      {on.map((reaction, index) => (
        <ReactionRow
          {...props}
          key={index}
          number={index + 1}
          reaction={reaction}
          problems={problemsOf(index)}
          onEdit={(next) =>
            onChange(withReactions(piece, on.toSpliced(index, 1, ...(next ? [next] : []))))
          }
        />
      ))}
      {on.length === 0 && (
        <p class="text-dim">
          A reaction says what the piece does. A coin, say: when the player enters, give coin, and
          remove.
        </p>
      )}
      <button
        type="button"
        disabled={on.length >= MOST_REACTIONS}
        onClick={() => onChange(withReactions(piece, [...on, newReaction(props)]))}
      >
        Add a reaction
      </button>
    </div>
  );
}
