// The settings: sound, display, the game's own switches and keys, sharing and stored data.
import type { JSX } from 'preact';
import { changeSettings, optionOn, setOption, settings } from '../../platform/settings.ts';
import type { Settings as Values } from '../../platform/settings.ts';
import { Slider, TextField, Toggle, type FieldProps } from '../../ui/fields.tsx';
import { DataSection } from '../data/data-section.tsx';
import { gameList } from '../game-list.ts';
import type { ShellProps } from '../screen.ts';
import { KeyBindings } from './key-bindings.tsx';

/** Ties a field to one setting, both ways. */
function bound<Key extends keyof Values>(label: string, key: Key): FieldProps<Values[Key]> {
  const value = settings.value[key];
  return { label, value, onChange: (changed) => changeSettings({ [key]: changed }) };
}

/** The shared settings, and those of the current game. */
export function Settings({ shell: { view } }: ShellProps): JSX.Element {
  return (
    <div class="settings">
      <section>
        <h3>Sound</h3>
        <Slider {...bound('Master volume', 'master')} />
        <Slider {...bound('Music', 'music')} />
        <Slider {...bound('Effects', 'effects')} />
        <Toggle {...bound('Mute', 'muted')} />
      </section>
      <section>
        <h3>Display</h3>
        <Toggle {...bound('High contrast', 'highContrast')} />
        <Toggle {...bound('Reduced motion', 'reducedMotion')} />
        <Toggle {...bound('On-screen buttons', 'touchButtons')} />
      </section>
      <section hidden={gameList.ownPage}>
        <h3>Sharing</h3>
        <TextField
          {...bound('Public address for links', 'publicAddress')}
          placeholder="https://…"
        />
      </section>
      <section>
        <h3>{view.game.title}</h3>
        {view.options?.map(({ id, label }) => (
          <Toggle
            key={id}
            label={label}
            value={optionOn(id)}
            onChange={(on) => setOption(id, on)}
          />
        ))}
        <KeyBindings view={view} />
      </section>
      <DataSection />
    </div>
  );
}
