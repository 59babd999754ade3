// A value that a component has to wait for.
import { useEffect, useState } from 'preact/hooks';

/** What `load` gives, asked for again whenever `inputs` change; nothing until the first answer. */
export function useLoaded<T>(load: () => Promise<T>, inputs: readonly unknown[]): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => {
    let wanted = true;
    void load().then((loaded) => wanted && setValue(loaded));
    return () => void (wanted = false);
  }, inputs);
  return value;
}
