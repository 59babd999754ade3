// Running a playtest on a thread of its own, for as long as a component wants it.
import { useEffect, useState } from 'preact/hooks';
import type { PlaytestMessage, PlaytestRequest } from '../../kernel/playtest.ts';

const NO_THREAD = 'its thread could not be started, or ran out of memory';

/** Returns a function that stops the worker. */
function start(request: PlaytestRequest, listener: (message: PlaytestMessage) => void): () => void {
  const worker = new Worker(new URL('../../playtest-worker.ts', import.meta.url), {
    type: 'module',
  });
  worker.addEventListener('error', () => listener({ error: NO_THREAD }));
  worker.addEventListener('message', ({ data }: MessageEvent<PlaytestMessage>) => {
    if (!('progress' in data)) worker.terminate();
    listener(data);
  });
  worker.postMessage(request);
  return () => worker.terminate();
}

/** The latest message of the playtest of `request`, if there is one. Another request stops it. */
export function usePlaytest(request?: PlaytestRequest): PlaytestMessage | undefined {
  const [latest, setLatest] = useState<{ request: PlaytestRequest; message: PlaytestMessage }>();
  useEffect(
    () => request && start(request, (message) => setLatest({ request, message })),
    [request],
  );
  if (!request) return undefined;
  return latest?.request === request ? latest.message : { progress: 0 };
}
