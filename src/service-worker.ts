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
const PATIENCE_MS = 5000;

const ROOT = self.registration.scope;
const PAGE = `${ROOT}index.html`;
const FILES = new Map(self.__WB_MANIFEST.map(({ url, revision }) => [ROOT + url, revision]));
const FAMILY = `voltmaze ${ROOT} `;

/** The name of this release's cache. */
async function cacheName(): Promise<string> {
  const list = new TextEncoder().encode([...FILES].join());
  return FAMILY + new Uint32Array(await crypto.subtle.digest('SHA-1', list)).join('');
}

/** The names of the releases' caches, oldest first. */
async function releases(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY));
}

/** The file at `url` in the cache called `release`. */
function keptIn(release: string, url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName: release, ignoreVary: true });
}

/** The name of the newest cache that is whole: that is, it has the page, which is kept last. */
async function newestRelease(): Promise<string> {
  for (const name of (await releases()).reverse()) if (await keptIn(name, PAGE)) return name;
  return cacheName();
}

/** Whether the file at `url` has a hash in its name, and so never changes. */
function isLasting(url: string): boolean {
  return url.startsWith(`${ROOT}assets/`);
}

/** The file at `url`, from whichever release has it, or else from the host. */
async function anyCopy(url: string): Promise<Response> {
  return (await caches.match(url, { ignoreVary: true })) ?? fetch(url);
}

/** The file at `url`, as it is to be kept. Throws if the host does not give it. */
async function copyOf(url: string): Promise<Response> {
  const response = await (isLasting(url) ? anyCopy(url) : fetch(url, { cache: 'no-cache' }));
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
  await Promise.all(files.map(async (url) => cache.put(url, await copyOf(url))));
  await cache.put(PAGE, await copyOf(PAGE));
}

/** Drops the older releases, if the page that runs `script` is of the newest and is the only one open. */
async function dropOldReleases(script: string): Promise<void> {
  const names = await releases();
  const newest = await newestRelease();
  const pages = await self.clients.matchAll({ type: 'window' });
  if (pages.length > 1 || !(await keptIn(newest, script))) return;
  const older = names.slice(0, Math.max(0, names.indexOf(newest)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** The host's answer to `request`, which may be newer than the release; without one, the kept `url`. */
async function freshOrKept(request: Request, url: string): Promise<Response> {
  const fresh = fetch(request);
  const kept = await keptIn(await newestRelease(), url);
  if (!kept) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  const answer = await Promise.race([fresh, late]).catch(() => kept);
  // A proxy whose server is down answers 502 or above.
  return answer.status >= 502 ? kept : answer;
}

/** Answers `event` if it asks for a file of the site. The leaderboard and live levels pass by. */
function answer(event: WorkerEvent): void {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const url = address === ROOT ? PAGE : address;
  if (request.method !== 'GET') return;
  if (isLasting(url)) event.respondWith(anyCopy(url));
  else if (FILES.has(url)) event.respondWith(freshOrKept(request, url));
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', answer);
self.addEventListener('message', (event) => event.waitUntil(dropOldReleases(event.data)));
