// A game's rules in brief, and the table of its controls.
import type { JSX } from 'preact';
import { keysFor } from '../../platform/input/bindings.ts';
import type { Control } from '../../platform/input/controls.ts';
import { PAD } from '../../platform/input/gamepad.ts';
import { KeyCap } from '../../ui/key-cap.tsx';
import type { Venue } from '../screen.ts';

const BUTTON_NAMES = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start'];

const UNDO: Control[] = [
  { id: 'undo', label: 'Undo', keys: ['KeyZ'], buttons: [PAD.undo] },
  { id: 'redo', label: 'Redo', keys: ['KeyY'], buttons: [PAD.redo] },
];

const ALWAYS: Control[] = [
  { id: 'menu', label: 'Pause', keys: ['Escape', 'KeyP'], buttons: [PAD.start] },
  { id: 'mute', label: 'Mute', keys: ['KeyM'] },
  { id: 'overlay', label: 'Debug overlay', keys: ['Backquote'] },
];

/** The row for `control` of `game`. */
function ControlRow({ game, control }: { game: string; control: Control }): JSX.Element {
  const { label, heading, buttons = [] } = control;
  const keys = keysFor(game, control).map((code) => <KeyCap key={code} code={code} />);
  return (
    <tr>
      <th scope="row">{label}</th>
      <td>{keys}</td>
      <td>{heading ? 'Cross' : buttons.map((button) => BUTTON_NAMES[button]).join(', ')}</td>
    </tr>
  );
}

/** The help for `view`. It takes the focus itself, so that the keys can scroll it. */
// oxlint-disable-next-line max-lines-per-function -- one dialog's markup
export function Help({ view }: Venue): JSX.Element {
  const controls = [...view.controls, ...(view.turnBased ? UNDO : []), ...ALWAYS];
  return (
    <section class="help" aria-label="How to play" tabIndex={0}>
      <view.Help />
      <table>
        <thead>
          <tr>
            <th>Control</th>
            <th>Keys</th>
            <th>Gamepad</th>
          </tr>
        </thead>
        <tbody>
          {controls.map((control) => (
            <ControlRow key={control.id} game={view.game.id} control={control} />
          ))}
        </tbody>
      </table>
    </section>
  );
}
