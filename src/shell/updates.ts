// The page's side of offline play and of new releases.
import { notify } from '../platform/notices.ts';

const CANNOT_LOAD =
  'Part of the arcade could not be loaded: the connection is down, or there is a new release. Reload the page; your saves are safe.';

/** Starts the service worker, and tells it which release this page is. */
async function register(): Promise<void> {
  await navigator.serviceWorker.register('service-worker.js');
  const { active } = await navigator.serviceWorker.ready;
  active?.postMessage(document.querySelector<HTMLScriptElement>('script[type=module][src]')?.src);
}

/** Tells the player if `payload` says that a file did not arrive. Code that arrived and threw is for its caller. */
function reportFailedLoad({ payload }: { payload: Error }): void {
  if (/import|preload/i.test(payload.message)) notify(CANNOT_LOAD, 'error');
}

/** Keeps the site for offline play. Where the browser forbids that, the game plays on without it. */
export function keepForOffline(): void {
  addEventListener('vite:preloadError', reportFailedLoad);
  if (import.meta.env.PROD) register().catch(() => undefined);
}
