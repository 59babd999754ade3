// A game's rules in brief, and its controls for touch, keyboard and gamepad.
import type { JSX } from 'preact';
import { keysFor } from '../../platform/input/bindings.ts';
import { SHELL_CONTROLS, type Control } from '../../platform/input/controls.ts';
import type { GameView } from '../../ui/game-view.ts';
import { KeyCap } from '../../ui/key-cap.tsx';
import { currentSession, type ShellProps } from '../screen.ts';

const BUTTON_NAMES = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3'];

/** A control's keys, as they are on this keyboard, and its gamepad buttons. */
function ControlRow({ view, control }: { view: GameView; control: Control }): JSX.Element {
  const { id, label, heading, buttons = [] } = control;
  const keys = keysFor(view, id).map((code) => <KeyCap key={code} code={code} />);
  return (
    <tr>
      <th scope="row">{label}</th>
      <td>{keys.length > 0 ? keys : 'none'}</td>
      <td>{heading ? 'Cross' : buttons.map((button) => BUTTON_NAMES[button]).join(', ')}</td>
    </tr>
  );
}

/** It takes the focus itself, so that the keys can scroll it. */
export function Help({ shell: { view } }: ShellProps): JSX.Element {
  const common = SHELL_CONTROLS.filter(
    ({ id }) => view.turnBased || !['undo', 'redo'].includes(id),
  );
  return (
    <section class="help" aria-label="How to play" tabIndex={0}>
      <view.Help play={currentSession()} />
      <div class="help-touch">
        <h3>Touch</h3>
        <p>{view.touchHelp ?? 'Swipe the board, or tap the cross, to steer.'}</p>
        <p>
          The buttons at the top {view.turnBased && 'undo, redo, '}open the debug overlay, mute and
          pause.
        </p>
      </div>
      <table>
        <thead>
          <tr>
            <th>Control</th>
            <th>Keys</th>
            <th>Gamepad</th>
          </tr>
        </thead>
        <tbody>
          {[...view.controls, ...common].map((control) => (
            <ControlRow key={control.id} view={view} control={control} />
          ))}
        </tbody>
      </table>
    </section>
  );
}
