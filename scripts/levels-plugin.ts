// Gives the page each game's shipped levels as levels/<game>.json: built once, or live in development.
import path from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import type { Plugin, ViteDevServer } from 'vite';
import { LIVE_ROUTE } from '../src/formats/level-update.ts';
import { catalogue } from '../src/games/rules.ts';
import { levelRoutes } from '../src/server/levels.ts';
import { liveRoutes, type LevelSource } from '../src/server/live-reload.ts';
import { LEVELS_DIR, modeLevels, shippedLevels } from '../src/server/shipped.ts';

/** The levels of every mode of every game. */
async function shippedSources(): Promise<LevelSource[]> {
  const games = await Promise.all(Object.values(catalogue).map((load) => load()));
  return games.flatMap((game) =>
    game.modes.map((mode) => ({
      path: path.join(LEVELS_DIR, mode.path),
      read: async () => ({
        game,
        mode: mode.id,
        levels: await modeLevels(game, mode),
        warnings: [],
      }),
    })),
  );
}

/** The development server answers for levels as `voltmaze play` does. */
async function configureServer(server: ViteDevServer): Promise<void> {
  const live = liveRoutes(await shippedSources());
  const { fetch } = new Hono().route('/levels', levelRoutes(LEVELS_DIR)).route('/', live);
  const respond = getRequestListener(fetch, { overrideGlobalObjects: false });
  const routes = [LIVE_ROUTE, ...Object.keys(catalogue).map((id) => `levels/${id}.json`)];
  server.middlewares.use((request, response, next) =>
    routes.includes(request.url!.slice(1)) ? void respond(request, response) : next(),
  );
}

/** The Vite plugin. */
export function levelsPlugin(): Plugin {
  return {
    name: 'voltmaze-levels',
    configureServer,
    async generateBundle() {
      for (const [id, load] of Object.entries(catalogue)) {
        const source = JSON.stringify(await shippedLevels(await load()));
        this.emitFile({ type: 'asset', fileName: `levels/${id}.json`, source });
      }
    },
  };
}
