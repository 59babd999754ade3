// The module of `play --player` runs for this machine's own page, and for no other.
import { expect, test } from 'vitest';
import { playerRoutes } from '../../src/server/player-routes.ts';

const HERE = { remoteAddress: '127.0.0.1', localAddress: '127.0.0.1' };

/** Asks for a move over a mock connection. Gives the status, and how often the module was started. */
async function ask({
  host = 'localhost:4180',
  socket = HERE,
  headers = {},
  body = { recording: {} } as object,
}) {
  let started = 0;
  const instance = { ask: async () => ({ move: 'wait', marks: [] }), close() {} };
  const routes = playerRoutes({ path: 'bot.mjs', start: () => (started++, instance) });
  const init = { method: 'POST', headers, body: JSON.stringify({ page: 'a', ...body }) };
  const { status } = await routes.request(`http://${host}/player`, init, { incoming: { socket } });
  return [status, started];
}

test.each([
  [{ headers: { origin: 'http://localhost:4180' } }, 200],
  [{ host: '[::1]:4180', socket: { remoteAddress: '::1', localAddress: '::1' } }, 200],
  [{ host: '192.0.2.1', socket: { remoteAddress: '192.0.2.1', localAddress: '192.0.2.1' } }, 200],
  [{ host: '192.0.2.1', socket: { remoteAddress: '192.0.2.9', localAddress: '192.0.2.1' } }, 403],
  [{ headers: { 'x-forwarded-for': '192.0.2.9' } }, 403],
  [{ headers: { origin: 'http://other.example' } }, 403],
  [{ host: 'other.example:4180', headers: { origin: 'http://other.example:4180' } }, 403],
  [{ body: { actions: ['wait'] } }, 409],
])('%j is answered with %i', async (request, status) => {
  expect(await ask(request)).toEqual([status, Number(status === 200)]);
});
