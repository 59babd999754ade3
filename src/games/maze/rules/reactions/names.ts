// The pieces, items and signals that a piece's reactions name.
import type { Action } from './action.ts';
import type { Reaction } from './parse.ts';

interface Reacting {
  readonly reactions: readonly Reaction[];
}

/** What the commands name whose actions pass a test. */
function namedBy({ reactions }: Reacting, test: (action: Action) => boolean): string[] {
  const commands = reactions.flatMap((reaction) => reaction.commands);
  return commands.filter(({ action }) => test(action)).map(({ name }) => name);
}

/** The letters of the kinds that it becomes or spawns. */
export function piecesMade(piece: Reacting): string[] {
  return namedBy(piece, ({ takes }) => takes === 'piece');
}

/** The items that it gives, takes or asks for. */
export function itemsNamed(piece: Reacting): string[] {
  const asked = piece.reactions.flatMap(({ needs }) => needs?.item ?? []);
  return [...namedBy(piece, ({ takes }) => takes === 'item'), ...asked];
}

/** The items that it gives. */
export function itemsGiven(piece: Reacting): string[] {
  return namedBy(piece, ({ name }) => name === 'give');
}

/** The names of the signals that it sends. */
export function signalsSent(piece: Reacting): string[] {
  return namedBy(piece, ({ takes }) => takes === 'signal');
}

/** The names of the signals that it hears. */
export function signalsAwaited({ reactions }: Reacting): string[] {
  return reactions.flatMap(({ signal }) => signal ?? []);
}
