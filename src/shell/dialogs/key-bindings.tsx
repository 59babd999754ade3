// Rebinding a game's keys: choose a slot, then press the key for it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  keysFor,
  rebind,
  resetKeys,
  whyNotBindable,
  type Slot,
} from '../../platform/input/bindings.ts';
import type { Control } from '../../platform/input/controls.ts';
import { codeOf } from '../../platform/input/keyboard.ts';
import { keyName } from '../../platform/input/layout.ts';
import type { GameView } from '../../ui/game-view.ts';
import { KeyName } from '../../ui/key-cap.tsx';

interface SlotProps extends Slot {
  view: GameView;
  /** Shows why a key was refused, or with nothing takes that down. */
  onRefusal: (reason?: string) => void;
}

/** Offers a pressed key to the slot. Returns whether the slot still waits for one. */
function takeKey({ view, onRefusal, ...slot }: SlotProps, event: KeyboardEvent): boolean {
  const code = codeOf(event);
  if (code === 'Tab') return false;
  event.preventDefault();
  if (event.repeat) return true;
  const reason = code === 'Escape' ? undefined : whyNotBindable(view, slot, code);
  onRefusal(reason && `${keyName(code) || 'That key'} ${reason}. Try another.`);
  if (!reason && code !== 'Escape') rebind(view, slot, code);
  return reason !== undefined;
}

/** A button that shows the slot's key and, once pressed, waits for a new one. */
function KeySlot(props: SlotProps): JSX.Element {
  const [waiting, setWaiting] = useState(false);
  const { view, control, slot, onRefusal } = props;
  const code: string | undefined = keysFor(view, control.id)[slot];
  const text = waiting ? 'Press a key' : code ? keyName(code) : 'none';
  return (
    <button
      type="button"
      class={code ? '' : 'text-dim'}
      aria-label={`${control.label}, key ${slot + 1}: ${text}`}
      aria-pressed={waiting}
      onClick={() => setWaiting(true)}
      onBlur={() => {
        setWaiting(false);
        onRefusal();
      }}
      onKeyDown={(event) => waiting && setWaiting(takeKey(props, event))}
    >
      {code && !waiting ? <KeyName code={code} /> : text}
    </button>
  );
}

/** A control's two slots, and beneath them any problem. Stored settings may have left it with no key. */
function Binding({ view, control }: { view: GameView; control: Control }): JSX.Element {
  const [refusal, setRefusal] = useState<string>();
  const unbound = keysFor(view, control.id).length === 0 && `${control.label} has no key.`;
  const problem = refusal ?? unbound;
  return (
    <div class="field binding">
      <span>{control.label}</span>
      <KeySlot view={view} control={control} slot={0} onRefusal={setRefusal} />
      <KeySlot view={view} control={control} slot={1} onRefusal={setRefusal} />
      {problem && (
        <p role="alert" class="text-error">
          {problem}
        </p>
      )}
    </div>
  );
}

/** Two keys for each control. */
export function KeyBindings({ view }: { view: GameView }): JSX.Element {
  return (
    <>
      {view.controls.map((control) => (
        <Binding key={control.id} view={view} control={control} />
      ))}
      <button type="button" onClick={() => resetKeys(view.game.id)}>
        Reset keys
      </button>
    </>
  );
}
