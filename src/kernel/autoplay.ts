// Letting a game's bot make the moves.
import type { Run } from './run.ts';

/** A function that gives the bot's next move in `run`. Asking it declares that the run used the bot. */
export function botFor(run: Run): () => string {
  const { bot } = run.game;
  const player = bot.create();
  return () => {
    run.assists.add('bot');
    return player.choose(bot.see(run.world));
  };
}
