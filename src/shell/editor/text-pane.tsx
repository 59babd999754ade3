// The draft as text, with numbered lines, and its problems, each of which leads to its place.
import type { JSX, RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatCount, formatNumber } from '../../kernel/limits.ts';
import type { Problem } from '../../kernel/problems.ts';
import type { DocumentProps } from './document.ts';

/** A line's height in the text box, in CSS pixels, as editor.css sets it. */
const LINE = 16;

/** The most line numbers that a screen has room for. */
const NUMBERS_IN_VIEW = 140;

/** The longest text that a browser's text box handles at the speed of drawing. */
const MOST_SHOWN = 1_000_000;

interface GutterProps {
  text: string;
  top: number;
  problems: readonly Problem[];
}

type Box = RefObject<HTMLTextAreaElement | null>;

/** Selects a problem's place in the text, and scrolls to it. */
function goTo(box: HTMLTextAreaElement, { line = 1, column = 1 }: Problem): void {
  const lineStart = box.value
    .split('\n', line - 1)
    .reduce((sum, { length }) => sum + length + 1, 0);
  box.focus();
  box.setSelectionRange(lineStart + column - 1, lineStart + column);
  box.scrollTop = (line - 1) * LINE - box.clientHeight / 2;
}

/** Only the line numbers in view are drawn. `top` is the text's scroll, in pixels. */
function Gutter({ text, top, problems }: GutterProps): JSX.Element {
  const first = Math.floor(top / LINE) + 1;
  const length = Math.min(NUMBERS_IN_VIEW, text.split('\n').length - first + 1);
  const faulty = new Set(problems.map(({ line }) => line));
  const numbers = Array.from({ length }, (_, i) => first + i).map((line) => (
    <div key={line} class={faulty.has(line) ? 'has-problem' : ''}>
      {line}
    </div>
  ));
  return (
    <div class="editor-gutter" aria-hidden="true" style={{ marginTop: `${-(top % LINE)}px` }}>
      {numbers}
    </div>
  );
}

/** A click goes to the problem's place. */
function ProblemLine({ problem, box }: { problem: Problem; box: Box }): JSX.Element {
  const { line, column = 1, message } = problem;
  return (
    <li>
      <button type="button" onClick={() => box.current && goTo(box.current, problem)}>
        {line && <b class="text-warning">{`${line}:${column} `}</b>}
        {message}
      </button>
    </li>
  );
}

type TextPaneProps = DocumentProps & { unwinnable: boolean };

/** Whether the open level can be played, and its problems. */
function Problems({ doc, box, unwinnable }: TextPaneProps & { box: Box }): JSX.Element {
  const { problems, playable } = doc.checked;
  const verdict = unwinnable ? '✗ It plays, but cannot be won' : '✓ Ready to play';
  const count = formatCount(problems.length, playable ? 'warning' : 'problem');
  return (
    <div class={playable && !unwinnable ? 'editor-problems playable' : 'editor-problems'}>
      <p role="status">
        {playable ? `${verdict}${problems.length > 0 ? `, with ${count}` : ''}` : `✗ ${count}`}
      </p>
      <ul aria-label="Problems">
        {problems.map((problem, index) => (
          <ProblemLine key={index} problem={problem} box={box} />
        ))}
      </ul>
    </div>
  );
}

/** In a pack it shows the open level alone. */
export function TextPane({ doc, unwinnable }: TextPaneProps): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [top, setTop] = useState(0);
  const [showsLong, setShowsLong] = useState(false);
  const { text } = doc;
  return (
    <>
      <div class="editor-text">
        {text.length > MOST_SHOWN && !showsLong ? (
          <button type="button" onClick={() => setShowsLong(true)}>
            Show the text: {formatNumber(text.length)} letters, which may be slow
          </button>
        ) : (
          <>
            <Gutter text={text} top={top} problems={doc.checked.problems} />
            <textarea
              ref={box}
              aria-label="Level text"
              value={text}
              wrap="off"
              spellcheck={false}
              autocapitalize="off"
              autocomplete="off"
              onInput={({ currentTarget }) => doc.type(currentTarget.value)}
              onScroll={({ currentTarget }) => setTop(currentTarget.scrollTop)}
            />
          </>
        )}
      </div>
      <Problems doc={doc} box={box} unwinnable={unwinnable} />
    </>
  );
}
