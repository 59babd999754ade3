// The server behind `voltmaze play`: puts its routes together and listens.
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { InputError } from '../kernel/problems.ts';
import { listen } from './listen.ts';
import { policy, siteRoutes } from './site.ts';

export interface ServerOptions {
  host: string;
  /** Without one, the first free port from the default. */
  port?: number;
  /** The folders of the built site, the shipped levels and the leaderboard's file. */
  folders: { site: string; levels: string; data: string };
  /** Tells the operator of a fault that the server lives with. */
  warn(message: string): void;
}

/** All the routes of a server with `options`. */
function createApp({ folders }: ServerOptions): Hono {
  const app = new Hono().use(policy);
  return app.route('/', siteRoutes(folders.site, []));
}

/** Starts a server with `options`, and returns its address. Throws an InputError. */
export async function startServer(options: ServerOptions): Promise<string> {
  const { site } = options.folders;
  if (!existsSync(path.join(site, 'index.html'))) {
    throw new InputError(`${site} holds no built site; run "npm run build" first`);
  }
  const respond = getRequestListener(createApp(options).fetch);
  const server = createServer((request, response) => void respond(request, response));
  return listen(server, options.host, options.port);
}
