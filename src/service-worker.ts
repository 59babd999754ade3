// The service worker: keeps a whole release for offline play, and older ones while a tab may need them.
// A new worker waits until every tab is closed, since skipWaiting can hang a reload in Chromium.
// Meanwhile the worker in charge serves the newest release that is kept.

/** The parts of a service worker's scope and events that are used here. The DOM's types lack them. */
interface Scope {
  /** The build puts the site's files here. Those with a hash in their name have no revision. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<unknown[]> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
}

interface WorkerEvent {
  request: Request;
  data: string;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: Scope;

/** How long a poor connection may keep the player from the kept copy. */
const TIMEOUT_MS = 5000;

const ROOT = self.registration.scope;
const PAGE = `${ROOT}index.html`;
const FILES = new Map(self.__WB_MANIFEST.map(({ url, revision }) => [ROOT + url, revision]));
const CACHE_PREFIX = `voltmaze ${ROOT} `;

/** The name of this release's cache. */
async function cacheName(): Promise<string> {
  const list = new TextEncoder().encode([...FILES].join());
  return CACHE_PREFIX + new Uint32Array(await crypto.subtle.digest('SHA-1', list)).join('');
}

/** The names of the releases' caches, oldest first. */
async function releases(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/** Looks in that release's cache alone. */
function cachedIn(release: string, url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName: release, ignoreVary: true });
}

/** The name of the newest cache that is whole: that is, it has the page, which is kept last. */
async function newestRelease(): Promise<string> {
  for (const name of (await releases()).reverse()) if (await cachedIn(name, PAGE)) return name;
  return cacheName();
}

/** Such a file has a hash in its name, and so never changes. */
function isHashed(url: string): boolean {
  return url.startsWith(`${ROOT}assets/`);
}

/** From whichever release has it, or else from the host. */
async function cacheFirst(url: string): Promise<Response> {
  return (await caches.match(url, { ignoreVary: true })) ?? fetch(url);
}

/** Throws if the host does not give the file. */
async function fetchForCache(url: string): Promise<Response> {
  const response = await (isHashed(url) ? cacheFirst(url) : fetch(url, { cache: 'no-cache' }));
  if (!response.ok) throw new Error(`${url} gave status ${response.status}.`);
  if (url !== PAGE) return response;
  // The kept page is shown when the server is gone, and with it the features that it marked.
  // The leaderboard's mark stays, so that scores wait for the server.
  return new Response(
    (await response.text()).replaceAll(/<meta name="voltmaze-(?!leaderboard)[^>]*>/g, ''),
    response,
  );
}

/** Keeps every file of this release. If one is missing, the release before stays. */
async function install(): Promise<void> {
  const name = await cacheName();
  // A release that the host has gone back to must become the newest again.
  if ((await releases()).at(-1) !== name) await caches.delete(name);
  const cache = await caches.open(name);
  const files = [...FILES.keys()].filter((url) => url !== PAGE);
  await Promise.all(files.map(async (url) => cache.put(url, await fetchForCache(url))));
  await cache.put(PAGE, await fetchForCache(PAGE));
}

/** Only if the page that sent its `script` is of the newest release, and is the only one open. */
async function dropOldReleases(script: string): Promise<void> {
  const names = await releases();
  const newest = await newestRelease();
  const pages = await self.clients.matchAll({ type: 'window' });
  if (pages.length > 1 || !(await cachedIn(newest, script))) return;
  const older = names.slice(0, Math.max(0, names.indexOf(newest)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** The host comes first, since it may have a newer release. If it is slow or down, the cache answers. */
async function networkFirst(request: Request, url: string): Promise<Response> {
  const fresh = fetch(request);
  const cached = await cachedIn(await newestRelease(), url);
  if (!cached) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, TIMEOUT_MS, cached));
  const answer = await Promise.race([fresh, late]).catch(() => cached);
  // A proxy whose server is down answers 502 or above.
  return answer.status >= 502 ? cached : answer;
}

/** Only the site's own files are answered. The leaderboard and live levels pass by. */
function answer(event: WorkerEvent): void {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const url = address === ROOT ? PAGE : address;
  if (request.method !== 'GET') return;
  if (isHashed(url)) event.respondWith(cacheFirst(url));
  else if (FILES.has(url)) event.respondWith(networkFirst(request, url));
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', answer);
self.addEventListener('message', (event) => event.waitUntil(dropOldReleases(event.data)));
