// The shell's buttons at the end of the HUD.
import type { JSX } from 'preact';
import { keysFor } from '../../platform/input/bindings.ts';
import { keyName } from '../../platform/input/layout.ts';
import { settings } from '../../platform/settings.ts';
import { KeyCap } from '../../ui/key-cap.tsx';
import { liveRun } from '../../ui/live-run.ts';
import { Icon, type IconName } from '../icon.tsx';
import { overlayOpen } from '../screen.ts';
import { toggleMute, toggleOverlay, togglePause } from './commands.ts';
import type { SessionProps } from './session.ts';
import { canRedo, canUndo, hasUndo, redoMove, undoMove } from './undo.ts';

interface ToolProps {
  icon: IconName;
  label: string;
  /** Its key, as an `event.code`. */
  code: string;
  /** A wide screen shows its key and its label, in place of the icon. */
  worded?: boolean;
  pressed?: boolean;
  disabled?: boolean;
  onClick(): void;
}

/** Its tooltip gives the key that does the same. */
function Tool({ icon, label, code, worded, pressed, ...rest }: ToolProps): JSX.Element {
  const names = { 'aria-label': label, title: `${label} (${keyName(code)})` };
  return (
    <button type="button" class={`tool-${icon}`} aria-pressed={pressed} {...names} {...rest}>
      <Icon name={icon} />
      {worded && (
        <span>
          <KeyCap code={code} /> {label}
        </span>
      )}
    </button>
  );
}

/** Undo and redo, in a game that has them. */
function TimeTools({ session }: SessionProps): JSX.Element {
  liveRun(session);
  const undo = { disabled: !canUndo(session), onClick: () => undoMove(session) };
  const redo = { disabled: !canRedo(session), onClick: () => redoMove(session) };
  return (
    <>
      <Tool icon="undo" label="Undo" code={keysFor(session.view, 'undo')[0]} {...undo} />
      <Tool icon="redo" label="Redo" code={keysFor(session.view, 'redo')[0]} {...redo} />
    </>
  );
}

/** The game's own buttons, and in the test of a draft the way back to the editor. */
function GameTools({ session }: SessionProps): JSX.Element {
  const { view, driver, testing } = session;
  const tools = (driver === 'player' && view.tools?.(session)) || [];
  const leave = { label: 'Back to the editor', code: 'F2', onClick: () => session.quit() };
  return (
    <>
      {tools.map(({ control, ...tool }) => (
        <Tool
          key={control}
          worded
          code={keysFor(view, control)[0]}
          onClick={() => session.press(control)}
          {...tool}
        />
      ))}
      {testing && <Tool icon="pencil" worded {...leave} />}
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
      <GameTools session={session} />
      {hasUndo(session) && <TimeTools session={session} />}
      <Tool icon="bug" label="Debug overlay" code="Backquote" {...debug} />
      <Tool icon={muted ? 'muted' : 'sound'} label="Mute" {...mute} />
      <Tool icon="pause" label="Menu" code="Escape" onClick={() => togglePause(session)} />
    </div>
  );
}
