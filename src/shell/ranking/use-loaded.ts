// A value that a component has to wait for.
import { useEffect, useState } from 'preact/hooks';

/**
 * What `load` gives for `subject`; nothing while it loads, and never what it gave for another subject.
 * A change in `refreshOn` loads it again, and the old value stays meanwhile.
 */
export function useLoaded<T>(
  load: () => Promise<T>,
  subject: string,
  refreshOn: readonly unknown[] = [],
): T | undefined {
  const [loaded, setLoaded] = useState<{ subject: string; value: T }>();
  useEffect(() => {
    let wanted = true;
    void load().then((value) => wanted && setLoaded({ subject, value }));
    return () => void (wanted = false);
  }, [subject, ...refreshOn]);
  return loaded?.subject === subject ? loaded.value : undefined;
}
