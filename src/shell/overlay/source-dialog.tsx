// A system's own source file, highlighted. It loads only when asked for.
import hljs from 'highlight.js/lib/core';
import typescript from 'highlight.js/lib/languages/typescript';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Dialog } from '../../ui/dialog.tsx';
import { FILES, findFile } from './system-files.ts';
import './source-dialog.css';

interface SourceProps {
  game: string;
  system: string;
  onClose(): void;
}

hljs.registerLanguage('typescript', typescript);

/** Gives the code the focus, so that the keys scroll it, and scrolls past the imports to the system. */
function showSystem(code: HTMLElement, system: string): void {
  const name = [...code.querySelectorAll('.hljs-string')].find(
    (it) => it.textContent === `'${system}'`,
  );
  code.focus();
  if (name instanceof HTMLElement) code.scrollTop = name.offsetTop - code.clientHeight / 4;
}

/** The library escapes the code. The dialog opens, and moves the focus, just after this is drawn. */
function Code({ text, system }: { text: string; system: string }): JSX.Element {
  const ref = useRef<HTMLPreElement>(null);
  useEffect(() => showSystem(ref.current!, system), [system]);
  const { value } = hljs.highlight(text, { language: 'typescript' });
  return (
    <pre class="debug-source" role="region" aria-label="Source" tabIndex={0} ref={ref}>
      <code dangerouslySetInnerHTML={{ __html: value }} />
    </pre>
  );
}

/** The file as it was at the build. */
export function SourceDialog({ game, system, onClose }: SourceProps): JSX.Element {
  const path = findFile(game, system);
  return (
    <Dialog title={system} onClose={onClose} wide>
      <p class="text-dim debug-path">
        {path?.slice(1) ?? `Its file is not in src/games/${game}/rules/systems/.`}
      </p>
      {path && <Code text={FILES[path]} system={system} />}
    </Dialog>
  );
}
