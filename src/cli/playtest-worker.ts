// The thread on which `voltmaze check --playtest` plays a level.
import { parentPort, workerData } from 'node:worker_threads';
import { catalogue } from '../games/rules.ts';
import { servePlaytest, type PlaytestRequest } from '../kernel/playtest.ts';

await servePlaytest(catalogue, workerData as PlaytestRequest, (message) =>
  parentPort?.postMessage(message),
);
