// `voltmaze run --moves - --trace`: a program at the other end of a pipe plays one game after another.
import { isOver, type Run } from '../kernel/run.ts';
import { MovesError, streamRequests } from './move-input.ts';
import { isUnwatched, playMove, type PlayOptions } from './move-source.ts';
import { printState } from './output.ts';

export interface PipeOptions extends PlayOptions {
  /** After a game ends, wait for `reset` in place of exiting. */
  waitForReset?: boolean;
}

/** Answers each move or `reset` with a state, until the input or the game ends. Throws a MovesError. */
export async function playOverPipe(
  run: Run,
  restart: (seed: number) => Run,
  options: PipeOptions,
): Promise<void> {
  /** Whether there is nothing more to wait for. */
  const isDone = (): boolean => (isOver(run) && !options.waitForReset) || isUnwatched(options);
  await printState(run);
  if (isDone()) return;
  for await (const request of streamRequests(run.game)) {
    if (typeof request !== 'string') await printState((run = restart(request.reset)));
    else if (isOver(run)) throw new MovesError('the game is over; send "reset SEED" for a new one');
    else await playMove(run, request, options);
    if (isDone()) return;
  }
}
