// The on-screen buttons: a d-pad for each player, and the game's other touch controls.
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import type { Control } from '../../platform/input/controls.ts';
import { mediaSignal, settings } from '../../platform/settings.ts';
import { liveRun } from '../../ui/live-run.ts';
import { Icon } from '../icon.tsx';
import { controlsOf } from '../input/controls.ts';
import { useFinger } from '../input/finger.ts';
import type { SessionProps } from './session.ts';
import './touch-pad.css';

const touchScreen = mediaSignal('(pointer: coarse)');
const wanted = computed(() => touchScreen.value || settings.value.touchButtons);

/** A screen reader's click, which has no pointer, counts as a press too. */
function PadButton({ session, control }: SessionProps & { control: Control }): JSX.Element {
  const { id, heading, label } = control;
  const handlers = {
    ...useFinger(session, control),
    onClick: ({ detail }: MouseEvent) => detail === 0 && session.press(id),
    onContextMenu: (event: Event) => event.preventDefault(),
  };
  return (
    <button
      type="button"
      style={{ gridArea: heading }}
      aria-label={label}
      tabIndex={-1}
      {...handlers}
    >
      {heading ? <Icon name={heading} /> : label}
    </button>
  );
}

/** Draws nothing if there are no controls. */
function Group(props: SessionProps & { kind: string; controls: Control[] }): JSX.Element | null {
  const { session, kind, controls } = props;
  if (controls.length === 0) return null;
  return (
    <div class={kind}>
      {controls.map((control) => (
        <PadButton key={control.id} session={session} control={control} />
      ))}
    </div>
  );
}

/** Shown on a touch screen, or if the player has asked for it. */
export function TouchPad({ session }: SessionProps): JSX.Element | null {
  if (!wanted.value || session.view.ownPointer || session.driver !== 'player') return null;
  const controls = controlsOf({ view: session.view, run: liveRun(session) });
  const headings = controls.filter(({ heading }) => heading);
  const actions = controls.filter(({ touch, heading }) => touch && !heading);
  if (headings.length + actions.length === 0) return null;
  return (
    <div class="touch-pad hstack" role="group" aria-label="Touch controls">
      <Group session={session} kind="dpad" controls={headings.filter((it) => it.player !== 2)} />
      <Group session={session} kind="actions" controls={actions} />
      <Group session={session} kind="dpad" controls={headings.filter((it) => it.player === 2)} />
    </div>
  );
}
