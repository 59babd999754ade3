// Catching what goes wrong in a player module outside any call: a throw from a timer, or a stuck promise.
import { AsyncLocalStorage } from 'node:async_hooks';

/** A game, as the owner of the timers and promises that its player starts. */
export interface Owner {
  /** Set once the game has ended. It takes the errors that come too late to fail it. */
  onLateError?: (error: unknown) => void;
}

const owners = new AsyncLocalStorage<Owner | undefined>();

/** Fails the call into the module that is being waited for, if there is one. */
let rejectCall: ((error: unknown) => void) | undefined;
/** Errors that came between two calls. The next call fails with the first. */
let waiting: unknown[] = [];

/** Node would end the process at an uncaught error, with no word of the seed or the tick. */
function onUncaught(error: unknown): void {
  const handle = owners.getStore()?.onLateError ?? rejectCall;
  if (handle) handle(error);
  else waiting.push(error);
}

/** Node would exit in silence when all that is left is a promise that nothing can settle. */
function onStuck(): void {
  rejectCall?.(new Error('the player gave a promise that never settles'));
}

/** Gives the result of `work`, which calls a module. Rejects if that has thrown from a timer, or is stuck. */
export function guarded<Result>(work: () => Promise<Result>, owner?: Owner): Promise<Result> {
  if (process.listenerCount('uncaughtException', onUncaught) === 0) {
    process.on('uncaughtException', onUncaught).on('beforeExit', onStuck);
  }
  const thrown = waiting;
  waiting = [];
  if (thrown.length > 0) return Promise.reject(thrown[0]);
  return new Promise<Result>((resolve, reject) => {
    rejectCall = reject;
    owners.run(owner, work).then(resolve, reject);
  }).finally(() => (rejectCall = undefined));
}
