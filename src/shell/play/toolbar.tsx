// The shell's buttons at the end of the HUD.
import type { JSX } from 'preact';
import { settings } from '../../platform/settings.ts';
import { Icon, type IconName } from '../icon.tsx';
import { overlayOpen } from '../screen.ts';
import { hasUndo, redoMove, toggleMute, toggleOverlay, togglePause, undoMove } from './commands.ts';
import { liveRun, type SessionProps } from './session.ts';

interface ToolProps {
  icon: IconName;
  label: string;
  /** What is written on its key. */
  cap: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick(): void;
}

/** A button that shows `icon`, and is called `label`. */
function Tool({ icon, label, cap, pressed, ...rest }: ToolProps): JSX.Element {
  const names = { 'aria-label': label, title: `${label} (${cap})` };
  return (
    <button type="button" class={`tool-${icon}`} aria-pressed={pressed} {...names} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

/** Undo and redo for `session`. */
function TimeTools({ session }: SessionProps): JSX.Element {
  const { position, log } = liveRun(session);
  const undo = { disabled: position === 0, onClick: () => undoMove(session) };
  const redo = { disabled: position === log.length, onClick: () => redoMove(session) };
  return (
    <>
      <Tool icon="undo" label="Undo" cap="Z" {...undo} />
      <Tool icon="redo" label="Redo" cap="Y" {...redo} />
    </>
  );
}

/** The buttons for `session`. */
export function Toolbar({ session }: SessionProps): JSX.Element {
  const { muted } = settings.value;
  const debug = { pressed: overlayOpen.value, onClick: toggleOverlay };
  const mute = { pressed: muted, onClick: toggleMute };
  return (
    <div class="toolbar">
      {hasUndo(session) && <TimeTools session={session} />}
      <Tool icon="bug" label="Debug overlay" cap="`" {...debug} />
      <Tool icon={muted ? 'muted' : 'sound'} label="Mute" cap="M" {...mute} />
      <Tool icon="pause" label="Menu" cap="Esc" onClick={() => togglePause(session)} />
    </div>
  );
}
