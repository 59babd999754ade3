// Serving the built site, and nothing else on the disk, under a content security policy.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';

const SELF = "'self'";

/** Headers that keep the page to its own origin. Tone.js makes its clock and worklets from blobs. */
export const securityHeaders: MiddlewareHandler = secureHeaders({
  strictTransportSecurity: false, // for a proxy in front to decide
  contentSecurityPolicy: {
    defaultSrc: [SELF],
    scriptSrc: [SELF, 'blob:', "'wasm-unsafe-eval'"],
    workerSrc: [SELF, 'blob:'],
    styleSrc: [SELF, "'unsafe-inline'"],
    imgSrc: [SELF, 'data:', 'blob:'],
    fontSrc: [SELF, 'data:'],
    mediaSrc: [SELF, 'blob:'],
    objectSrc: ["'none'"],
    baseUri: [SELF],
    formAction: [SELF],
    frameAncestors: [SELF],
  },
});

/** Read for each request, so that a new build needs no restart. Each feature gets a `<meta>` tag. */
async function readPage(folder: string, features: readonly string[]): Promise<string> {
  const html = await readFile(path.join(folder, 'index.html'), 'utf8');
  const tags = features.map((feature) => `<meta name="voltmaze-${feature}" content="on">`);
  return html.replace('</head>', `${tags.join('')}</head>`);
}

/** Lets browsers keep the files whose names hold a hash, and makes them ask again for the rest. */
const caching: MiddlewareHandler = async (c, next) => {
  await next();
  const lasting = c.res.ok && c.req.path.startsWith('/assets/');
  c.header('Cache-Control', lasting ? 'max-age=31536000, immutable' : 'no-cache');
};

/** The server's `features` are asked for anew each time that the page is loaded. */
export function siteRoutes(folder: string, features: () => Promise<string[]>): Hono {
  return new Hono()
    .use(caching)
    .on('GET', ['/', '/index.html'], async (c) => c.html(await readPage(folder, await features())))
    .get('*', serveStatic({ root: folder }));
}
