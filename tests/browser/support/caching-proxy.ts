// Stands before a server, and asks it only once for each of the site's scripts and lists of levels.
// `voltmaze play` reads and compresses them anew for each clean profile: a tenth of a test's work.
import { once } from 'node:events';
import { createServer, request, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

const UNCHANGING = /^\/(assets|levels)\//;

/** Sends `asked` on to `server`, and gives the whole reply, uncompressed. */
async function forward(asked: IncomingMessage, server: string) {
  const headers = { ...asked.headers, 'accept-encoding': 'identity' };
  const sent = request(server, { path: asked.url, method: asked.method, headers, agent: false });
  const [reply] = await once(asked.pipe(sent), 'response');
  return { status: reply.statusCode, headers: reply.headers, body: await buffer(reply) };
}

/** Listens on a free port. */
export async function cachingProxy(server: string) {
  const kept = new Map<string, ReturnType<typeof forward>>();
  const proxy = createServer((asked, answer) => {
    const reply = kept.get(asked.url) ?? forward(asked, server);
    if (UNCHANGING.test(asked.url)) kept.set(asked.url, reply);
    reply.then(
      ({ status, headers, body }) => {
        answer.writeHead(status, { ...headers, connection: 'keep-alive' }).end(body);
      },
      () => answer.destroy(),
    );
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const { port } = proxy.address() as AddressInfo;
  return { address: `http://127.0.0.1:${port}/`, stop: () => proxy.close().closeAllConnections() };
}
