// A plain static host, which serves a copy of the built site under a sub-path and can be given a new release.
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import { ROOT } from './page.ts';

const SITE = path.join(ROOT, 'dist/site');
const BASE = '/games/my%20arcade/';

function readSite() {
  const names = readdirSync(SITE, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => statSync(path.join(SITE, name)).isFile());
  return new Map(
    files.map((name) => [name.replaceAll('\\', '/'), readFileSync(path.join(SITE, name))]),
  );
}

/** `files` as after a change to all the code: every script has another name. */
function renamed(files: Map<string, Buffer>) {
  const rename = (text: string) => text.replaceAll(/(-[\w-]{8})\.js\b/g, '$1-next.js');
  return new Map(
    [...files].map(([name, bytes]) => [
      rename(name),
      /\.(js|html)$/.test(name) ? Buffer.from(rename(String(bytes))) : bytes,
    ]),
  );
}

export async function staticHost() {
  let files = readSite();
  const missed: string[] = [];
  const server = createServer((request, response) => {
    const [route] = request.url!.split('?');
    const name = route.slice(BASE.length) || 'index.html';
    if (!route.startsWith(BASE) || !files.has(name)) {
      missed.push(route);
      return void response.writeHead(404).end();
    }
    const type = getMimeType(name) ?? 'text/plain';
    response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-store' });
    response.end(files.get(name));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as { port: number }).port}${BASE}`,
    /** The routes that were asked for and not there. */
    missed,
    release: () => void (files = renamed(files)),
    rollBack: () => void (files = readSite()),
    stop: () => server.close().closeAllConnections(),
  };
}
