// Serving each game's shipped levels fresh from the disk, so that an edit needs no new build.
import { Hono } from 'hono';
import { catalogue } from '../games/rules.ts';
import { shippedLevels } from './shipped.ts';

/** One route for each game, `<game>.json`, with its levels by mode. */
export function levelRoutes(folder: string): Hono {
  const routes = new Hono().onError((error, c) => {
    console.error(error.message);
    return c.json({ error: error.message }, 500);
  });
  for (const [id, load] of Object.entries(catalogue)) {
    routes.get(`/${id}.json`, async (c) =>
      c.json(await shippedLevels(await load(), folder), 200, { 'Cache-Control': 'no-cache' }),
    );
  }
  return routes;
}
