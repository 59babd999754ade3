// What differs from host to host: ports, callers' addresses, and packages with no build for them.
import { EventEmitter } from 'node:events';
import { expect, test } from 'vitest';
import lock from '../../package-lock.json';
import { callerAt } from '../../src/server/leaderboard/caller.ts';
import { listen } from '../../src/server/listen.ts';

/** A stand-in for a server on Windows, where the ports from 1 to below `free` are reserved. */
function serverWithReserved(free: number) {
  const server = Object.assign(new EventEmitter(), {
    listen(port) {
      const refused = port > 0 && port < free;
      Object.assign(server, { address: () => ({ port: port || 60_000 }) });
      queueMicrotask(() => server.emit(refused ? 'error' : 'listening', { code: 'EACCES' }));
      return server;
    },
  });
  return server;
}

test('a reserved port is passed over, unless it was asked for', async () => {
  expect(await listen(serverWithReserved(4200), 'localhost')).toBe('http://localhost:4200/');
  expect(await listen(serverWithReserved(5000), 'localhost')).toBe('http://localhost:60000/');
  await expect(listen(serverWithReserved(5000), 'localhost', 4180)).rejects.toThrow(/reserves/);
});

test('a caller is one IPv4 address or one IPv6 network, whatever the port and the spelling', () => {
  const callers = [
    ['192.0.2.1', '192.0.2.1:5678', '::ffff:192.0.2.1', '[::ffff:c000:201]:80'],
    ['192.0.2.2', '::ffff:192.0.2.2'],
    ['2001:db8:0:1::1', '2001:DB8:0:1:a:b:c:d', '[2001:db8:0:1::2]:443', '[2001:db8:0:1::3]'],
    ['2001:db8:0:2::1'],
    ['fe80::1%eth0', 'fe80::2'],
    ['unknown', 'unknown:1'],
  ].map((spellings) => [...new Set(spellings.map(callerAt))]);
  expect(callers.map(({ length }) => length)).toEqual([1, 1, 1, 1, 1, 1]);
  expect(new Set(callers.flat()).size).toBe(6);
});

test('no package that an install needs is limited to some systems or processors', () => {
  const limited = Object.entries(lock.packages).filter(([, { os, cpu }]) => os || cpu);
  expect(limited.map(([name]) => name)).toContain('node_modules/libsql');
  expect(limited.filter(([, { optional }]) => !optional)).toEqual([]);
});
