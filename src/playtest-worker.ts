// The thread on which the editor playtests a level.
import { catalogue } from './games/rules.ts';
import { servePlaytest, type PlaytestRequest } from './kernel/playtest.ts';

addEventListener('message', ({ data: request }: MessageEvent<PlaytestRequest>) => {
  void servePlaytest(catalogue, request, (message) => postMessage(message));
});
