// Gives the page each game's shipped levels as levels/<game>.json: built once, or fresh in development.
import type { ServerResponse } from 'node:http';
import type { Plugin } from 'vite';
import { catalogue } from '../src/games/rules.ts';
import { messageOf } from '../src/kernel/problems.ts';
import { loadGame } from '../src/kernel/replay.ts';
import { shippedLevels } from '../src/server/shipped.ts';

/** The JSON of the shipped levels of the game `id`. */
async function levelsJson(id: string): Promise<string> {
  return JSON.stringify(await shippedLevels(await loadGame(catalogue, id)));
}

/** Answers `response` with the levels of the game `id`, or with what is wrong with them. */
async function serveLevels(id: string, response: ServerResponse): Promise<void> {
  response.setHeader('Content-Type', 'application/json');
  try {
    response.end(await levelsJson(id));
  } catch (error) {
    response.writeHead(422).end(JSON.stringify({ error: messageOf(error) }));
  }
}

/** The Vite plugin. */
// oxlint-disable-next-line max-lines-per-function -- one table of hooks
export function levelsPlugin(): Plugin {
  return {
    name: 'voltmaze-levels',
    async generateBundle() {
      for (const id of Object.keys(catalogue)) {
        this.emitFile({
          type: 'asset',
          fileName: `levels/${id}.json`,
          source: await levelsJson(id),
        });
      }
    },
    configureServer({ middlewares }) {
      for (const id of Object.keys(catalogue)) {
        middlewares.use(
          `/levels/${id}.json`,
          (_request, response) => void serveLevels(id, response),
        );
      }
    },
  };
}
