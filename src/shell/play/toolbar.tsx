// The shell's buttons at the end of the HUD.
import type { JSX } from 'preact';
import { keysFor } from '../../platform/input/bindings.ts';
import { keyName } from '../../platform/input/layout.ts';
import { settings } from '../../platform/settings.ts';
import { liveRun } from '../../ui/live-run.ts';
import { Icon, type IconName } from '../icon.tsx';
import { canUndo } from '../puzzles/puzzle.ts';
import { overlayOpen } from '../screen.ts';
import { toggleMute, toggleOverlay, togglePause } from './commands.ts';
import type { SessionProps } from './session.ts';
import { hasUndo, redoMove, undoMove } from './undo.ts';

interface ToolProps {
  icon: IconName;
  label: string;
  /** Its key, as an `event.code`. */
  code: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick(): void;
}

/** Its tooltip gives the key that does the same. */
function Tool({ icon, label, code, pressed, ...rest }: ToolProps): JSX.Element {
  const names = { 'aria-label': label, title: `${label} (${keyName(code)})` };
  return (
    <button type="button" class={`tool-${icon}`} aria-pressed={pressed} {...names} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

/** Undo and redo, in a game that has them. */
function TimeTools({ session }: SessionProps): JSX.Element {
  const run = liveRun(session);
  const undo = { disabled: !canUndo(run), onClick: () => undoMove(session) };
  const redo = { disabled: run.position === run.log.length, onClick: () => redoMove(session) };
  return (
    <>
      <Tool icon="undo" label="Undo" code={keysFor(session.view, 'undo')[0]} {...undo} />
      <Tool icon="redo" label="Redo" code={keysFor(session.view, 'redo')[0]} {...redo} />
    </>
  );
}

/** Stands at the end of the HUD. */
export function Toolbar({ session }: SessionProps): JSX.Element {
  const { muted } = settings.value;
  const debug = { pressed: overlayOpen.value, onClick: toggleOverlay };
  const mute = { code: keysFor(session.view, 'mute')[0], pressed: muted, onClick: toggleMute };
  return (
    <div class="toolbar">
      {hasUndo(session) && <TimeTools session={session} />}
      <Tool icon="bug" label="Debug overlay" code="Backquote" {...debug} />
      <Tool icon={muted ? 'muted' : 'sound'} label="Mute" {...mute} />
      <Tool icon="pause" label="Menu" code="Escape" onClick={() => togglePause(session)} />
    </div>
  );
}
