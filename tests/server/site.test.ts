// What `voltmaze play` serves, and where it listens.
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { COMMAND, newFolder, serve, type Server } from './support.ts';

const data = newFolder();
let server: Server;

beforeAll(async () => void (server = await serve(data, [])));

afterAll(async () => {
  await server.kill();
  rmSync(data, { recursive: true });
});

const playOn = (port: string) =>
  spawnSync(process.execPath, [COMMAND, 'play', '--data', data, '--port', port], {
    encoding: 'utf8',
  });

it('serves the page under a policy, and tells it of the leaderboard', async () => {
  const reply = await fetch(`${server.address}?game=duel`);
  expect(reply.headers.get('Content-Security-Policy')).toMatch(
    /default-src 'self'; script-src 'self' blob: 'wasm-unsafe-eval';/,
  );
  expect(await reply.text()).toContain('<meta name="voltmaze-leaderboard" content="on">');
});

it('compresses scripts for those who can unpack them', async () => {
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(server.address)).text())!;
  for (const [accepted, used] of [
    ['gzip, br', 'gzip'],
    ['identity', null],
  ]) {
    const headers = { 'Accept-Encoding': accepted! };
    const reply = await fetch(new URL(script, server.address), { headers });
    expect(reply.headers.get('Content-Encoding')).toBe(used);
    expect(reply.headers.get('Vary')).toBe('Accept-Encoding');
    expect(await reply.text()).toBe(readFileSync(`dist/site/${script}`, 'utf8'));
  }
});

it.each([
  [[], 429],
  [['--trust-proxy'], 422],
])('with %j, answers a second address behind a proxy with %d', async (flags, status) => {
  const own = await serve(data, ['--port', '0', ...flags]);
  onTestFinished(() => own.kill());
  const signUp = async (forwarded) => {
    const request = { method: 'POST', body: '{}', headers: { 'X-Forwarded-For': forwarded } };
    const reply = await fetch(`${own.address}api/users`, request);
    await reply.text();
    return reply.status;
  };
  for (let i = 0; i < 600; i++) await signUp(`claimed-${i}, 192.0.2.1:${1024 + i}`);
  expect([await signUp('192.0.2.1'), await signUp('192.0.2.2')]).toEqual([429, status]);
});

it.each([
  'package.json',
  '..%2f..%2fpackage.json',
  '..%5ccli%5cvoltmaze.js',
  'assets/',
  '%00',
  '%',
])('serves nothing but the site: %s', async (route) =>
  expect((await fetch(server.address + route)).status).toBe(404),
);

it('takes the next free port unless one is asked for', async () => {
  const second = await serve(data, []);
  await second.kill();
  const [first, next] = [server, second].map(({ address }) => new URL(address));
  expect(first.hostname).toBe('127.0.0.1');
  expect(next.port).not.toBe(first.port);
  expect(Math.min(Number(first.port), Number(next.port))).toBeGreaterThanOrEqual(4180);
  expect(playOn(first.port)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/port is in use/),
  });
});

it('refuses a port that is no port', () => {
  expect(playOn('70000')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/0 to 65,535/),
  });
});
