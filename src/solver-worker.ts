// The thread on which the page solves a level.
import { catalogue } from './games/rules.ts';
import { serveSolver, type SolverTask } from './kernel/solver/serve.ts';

addEventListener('message', ({ data: task }: MessageEvent<SolverTask>) => {
  void serveSolver(catalogue, task, (message) => postMessage(message));
});
