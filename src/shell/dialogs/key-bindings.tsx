// Rebinding a game's keys: choose a slot, then press the key for it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isBindable, keyName, keysFor, rebind, resetKeys } from '../../platform/input/bindings.ts';
import type { Control } from '../../platform/input/controls.ts';
import { codeOf } from '../../platform/input/keyboard.ts';
import type { GameView } from '../../ui/game-view.ts';
import { KeyName } from '../../ui/key-cap.tsx';

interface SlotProps {
  view: GameView;
  control: Control;
  slot: number;
}

const ASKING = 'Press a key';
const REFUSING = 'Taken: try another';

/** Gives the key in `event` to the slot in `props`. Returns what the slot should say next. */
function takeKey({ view, control, slot }: SlotProps, event: KeyboardEvent): string | undefined {
  const code = codeOf(event);
  if (code === 'Tab') return undefined;
  event.preventDefault();
  if (event.repeat) return ASKING;
  if (code === 'Escape') return undefined;
  if (!isBindable(code)) return REFUSING;
  rebind(view.game.id, view.controls, { control, slot }, code);
  return undefined;
}

/** The button for the slot in `props`. */
// oxlint-disable-next-line max-lines-per-function -- one button's markup
function KeySlot(props: SlotProps): JSX.Element {
  const [prompt, setPrompt] = useState<string>();
  const { view, control, slot } = props;
  const code: string | undefined = keysFor(view.game.id, control)[slot];
  const text = prompt ?? (code ? keyName(code) : 'none');
  return (
    <button
      type="button"
      class={code ? '' : 'empty'}
      aria-label={`${control.label}, key ${slot + 1}: ${text}`}
      aria-pressed={prompt !== undefined}
      onClick={() => setPrompt(ASKING)}
      onBlur={() => setPrompt(undefined)}
      onKeyDown={(event) => prompt && setPrompt(takeKey(props, event))}
    >
      {prompt ?? (code ? <KeyName code={code} /> : text)}
    </button>
  );
}

/** The keys of every control of `view`, two for each. */
// oxlint-disable-next-line max-lines-per-function -- one list's markup
export function KeyBindings({ view }: { view: GameView }): JSX.Element {
  return (
    <>
      {view.controls.map((control) => (
        <div class="field binding" key={control.id}>
          <span>{control.label}</span>
          <KeySlot view={view} control={control} slot={0} />
          <KeySlot view={view} control={control} slot={1} />
        </div>
      ))}
      <button type="button" onClick={() => resetKeys(view.game.id)}>
        Reset keys
      </button>
    </>
  );
}
