// Letting a game's bot make the moves.
import type { Assist, Run } from './run.ts';

/** Gives a function for the bot's next move. Each call marks the run as assisted, so unranked. */
export function botFor(run: Run, assist: Assist = 'bot'): () => string {
  const { bot } = run.game;
  const player = bot.create();
  return () => {
    run.assists.add(assist);
    return player.choose(bot.see(run.world));
  };
}
