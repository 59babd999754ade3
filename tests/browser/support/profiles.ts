// Browser profiles that tests use in turn. Each is emptied between them, but keeps its process and
// its compiled scripts, which saves a quarter of a short test's time.
import type { BrowserContext, Page } from '@playwright/test';

export interface Profile {
  context: BrowserContext;
  /** A blank page of the site, which keeps the process alive. */
  idlePage: Page;
  /** Whether a test has done something to it that emptying its storage does not undo. */
  altered: boolean;
}

const LASTING_CALLS = {
  context: 'addCookies addInitScript close grantPermissions newCDPSession route setOffline',
  clock: 'fastForward install pauseAt resume runFor setFixedTime setSystemTime',
};

function watchCalls(owner: object, methods: string, onCall: () => void) {
  for (const name of methods.split(' ')) {
    const method = owner[name].bind(owner);
    owner[name] = (...args) => (onCall(), method(...args));
  }
}

/** Makes `context` ready to serve one test of `site` after another. */
export async function keepProfile(context: BrowserContext, site: string): Promise<Profile> {
  const idlePage = await context.newPage();
  const blank = { contentType: 'text/html', body: '<link rel="icon" href="data:,">' };
  await idlePage.route(site, (route) => route.fulfill(blank), { times: 1 });
  await idlePage.goto(site);
  const profile = { context, idlePage, altered: false };
  const alter = () => (profile.altered = true);
  watchCalls(context, LASTING_CALLS.context, alter);
  watchCalls(context.clock, LASTING_CALLS.clock, alter);
  context.on('page', (page) =>
    page.on('load', () => page.url().startsWith('http') && !page.url().startsWith(site) && alter()),
  );
  return profile;
}

/** In the page. A database is deleted only after its last write. */
async function emptyStorage() {
  for (const { name } of await indexedDB.databases()) {
    await new Promise((resolve, reject) =>
      Object.assign(indexedDB.deleteDatabase(name), { onsuccess: resolve, onerror: reject }),
    );
  }
  localStorage.clear();
}

/** Closes a test's pages, and deletes what they stored. */
export async function emptyProfile({ context, idlePage }: Profile) {
  for (const page of context.pages()) if (page !== idlePage) await page.close();
  await idlePage.evaluate(emptyStorage);
}
