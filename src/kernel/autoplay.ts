// Letting a game's bot make the moves.
import type { Assist, Run } from './run.ts';

/** A function that gives the bot's next move in `run`. Asking it declares `assist`. */
export function botFor(run: Run, assist: Assist = 'bot'): () => string {
  const { bot } = run.game;
  const player = bot.create();
  return () => {
    run.assists.add(assist);
    return player.choose(bot.see(run.world));
  };
}
