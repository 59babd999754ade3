// One action of a reaction, as a menu and the words that follow it.
import type { JSX } from 'preact';
import { foldCase } from '../../../../formats/nearest.ts';
import type { Legend } from '../../rules/pieces/kinds.ts';
import { STANDARD_NAMES } from '../../rules/pieces/standard.ts';
import { ACTIONS } from '../../rules/reactions/actions/list.ts';
import { letterNamed } from '../../rules/reactions/parse.ts';
import { actionNamed, joinWords, wordsOf } from './reaction-words.ts';
import { CountBox, firstName, NameBox, WordMenu, type Option } from './word-fields.tsx';

interface ActionProps {
  /** Its place in its reaction, from 1, and its text. The menu that adds an action has neither. */
  number?: number;
  text?: string;
  legend: Legend;
  isFaulty?: boolean;
  /** Takes the new text, which is empty to delete the action. */
  onChange(text: string): void;
}

const VERBS = ACTIONS.map(({ name, summary }) => ({ value: name, title: summary }));

/** What `become` and `spawn` can make: the level's own pieces, then the standard ones. */
function pieceOptions({ kinds }: Legend): Option[] {
  const own = kinds.filter(({ isMade }) => !isMade);
  const standard = STANDARD_NAMES.filter((name) => name !== 'robot').toSorted();
  return [
    ...own.map(({ letter, name }) => ({ value: letter, label: `${letter}: ${name}` })),
    ...standard.map((value) => ({ value })),
  ];
}

/** The action with another verb. It keeps its piece, item or signal if the new verb takes the same. */
function withVerb({ text, legend }: ActionProps, verb: string): string {
  const [old, name] = wordsOf(text);
  const takes = actionNamed(verb)?.takes;
  if (!takes) return verb;
  return `${verb} ${(actionNamed(old)?.takes === takes && name) || firstName(takes, legend)}`;
}

/** The piece, item or signal that an action names, and its count or `around`. */
function Operands({ number, text, legend, onChange }: ActionProps): JSX.Element {
  const [verb, name, last] = wordsOf(text);
  const { takes, hasAround } = actionNamed(verb) ?? {};
  const field = {
    label: `Action ${number} ${takes}`,
    onChange: (word: string) => onChange(joinWords([verb, word, last])),
  };
  /** Sets the word after the name. */
  const setLast = (word: string): void => onChange(joinWords([verb, name, word]));
  return (
    <>
      {takes === 'piece' && (
        <WordMenu {...field} value={letterNamed(name)} options={pieceOptions(legend)} />
      )}
      {takes && takes !== 'piece' && <NameBox {...field} of={takes} legend={legend} value={name} />}
      {takes === 'item' && (
        <CountBox
          label={`Action ${number} count`}
          value={Number(last) || 1}
          onChange={(n) => setLast(n > 1 ? `${n}` : '')}
        />
      )}
      {hasAround && (
        <label>
          <input
            type="checkbox"
            checked={Boolean(last)}
            onChange={() => setLast(last ? '' : 'around')}
          />
          around
        </label>
      )}
    </>
  );
}

/** With no `text` it is the menu that adds an action. */
export function ActionFields(props: ActionProps): JSX.Element {
  const { number, text, isFaulty, onChange } = props;
  const menu = { isFaulty, onChange: (verb: string) => onChange(withVerb(props, verb)) };
  if (text === undefined)
    return (
      <WordMenu
        {...menu}
        label="Add an action"
        value=""
        options={[{ value: '', label: '+ action' }, ...VERBS]}
      />
    );
  return (
    <div class="word-group action">
      <WordMenu
        {...menu}
        label={`Action ${number}`}
        value={foldCase(wordsOf(text)[0])}
        options={VERBS}
      />
      <Operands {...props} />
      <button type="button" aria-label={`Delete action ${number}`} onClick={() => onChange('')}>
        ×
      </button>
    </div>
  );
}
