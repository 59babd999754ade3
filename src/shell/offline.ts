// The page's side of offline play and of new releases.
import { notify } from '../platform/notices.ts';

const CANNOT_LOAD =
  'Part of the arcade could not be loaded: the connection is down, or there is a new release. Reload the page; your saves are safe.';

/** Tells the service worker which release this page is, and starts that release's worker. */
async function register(): Promise<void> {
  const script = document.querySelector<HTMLScriptElement>('script[type=module][src]')!.src;
  navigator.serviceWorker.controller?.postMessage(script);
  // A browser may put off its check for a changed worker, so each release has an address of its own.
  await navigator.serviceWorker.register(`service-worker.js?release=${script.split('/').at(-1)}`);
}

/** Keeps the site for offline play. Where the browser forbids that, the game plays on without it. */
export function registerServiceWorker(): void {
  addEventListener('vite:preloadError', ({ payload }) => {
    // Code that arrived and then threw is its caller's to report.
    if (/import|preload/i.test(payload.message)) notify(CANNOT_LOAD, 'error');
  });
  if (import.meta.env.PROD) register().catch(() => undefined);
}
