// Finding a port to listen on, and saying in plain words why one cannot be had.
import { once } from 'node:events';
import type { Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { InputError, messageOf } from '../kernel/problems.ts';

const DEFAULT_PORT = 4180;
/** The default and those after it, and at last 0, for which the system chooses. */
const USUAL_PORTS = [...Array.from({ length: 200 }, (_, step) => DEFAULT_PORT + step), 0];
/** Faults of one port. Windows reserves ranges of ports, which it refuses with EACCES. */
const TRY_NEXT = new Set(['EADDRINUSE', 'EACCES']);

const BAD_HOST = 'this computer has no such address; give one of its own with --host';
const CAUSES: Record<string, string> = {
  EADDRINUSE: 'the port is in use; stop what uses it, or choose another with --port',
  EACCES: 'the system forbids or reserves that port; choose another, above 1023, with --port',
  EADDRNOTAVAIL: BAD_HOST,
  ENOTFOUND: BAD_HOST,
  EAI_AGAIN: BAD_HOST,
};

/** The URL at which a browser on this computer finds the server. */
function addressOf(server: Server, host: string): string {
  const name = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${(server.address() as AddressInfo).port}/`;
}

/**
 * Without a `wanted` port, takes the first free one from the default. Returns the server's URL.
 * Throws an InputError.
 */
export async function listen(server: Server, host: string, wanted?: number): Promise<string> {
  const ports = wanted === undefined ? [...USUAL_PORTS] : [wanted];
  for (;;) {
    const port = ports.shift();
    try {
      await once(server.listen(port, host), 'listening');
      return addressOf(server, host);
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (TRY_NEXT.has(code) && ports.length > 0) continue;
      const cause = CAUSES[code] ?? messageOf(error);
      throw new InputError(`cannot serve on ${host}, port ${port}: ${cause}`);
    }
  }
}
