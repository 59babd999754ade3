// Below Treasure Finder's board: whose turn it is, the results in words, and what the clues mean.
import type { JSX } from 'preact';
import { liveRun } from '../../../ui/live-run.ts';
import type { Messages } from '../../../ui/messages.ts';
import { RuleList } from '../../../ui/rule-list.tsx';
import { Sprite } from '../../../ui/sprite.tsx';
import { playerStates } from '../rules/state.ts';
import type { TreasureProps } from './presenter.ts';
import { palette, spriteOf } from './scene/art.ts';
import { turnInWords } from './announcements.ts';

const LEGEND = [
  ['nearer', 'Nearer'],
  ['farther', 'Farther'],
  ['digit2', 'Mines around'],
  ['gilt0', 'Treasure may be here'],
];

/** Each player's last result, in that player's colour. */
function Results({ results }: { results: readonly string[] }): JSX.Element[] {
  return results.map((result, i) => (
    <p key={i} class="treasure-result" style={{ color: palette().players[i] }}>
      {result}
    </p>
  ));
}

/** Both results are one message, or the computer's would replace the player's before it is read. */
export function postResults(messages: Messages, results: readonly string[]): void {
  if (!results.some(Boolean)) messages.remove('results');
  else messages.post({ id: 'results', text: <Results results={results} />, silent: true });
}

/** What the marks on the board mean, in a game with clues. */
export function Legend({ play }: TreasureProps): JSX.Element | null {
  if (!liveRun(play).world.level.rules.clues) return null;
  return <RuleList class="treasure-legend prose" sheet={palette().sheet} rules={LEGEND} />;
}

/** Whose turn it is, and the way to quit. It is empty once the game is over, and keeps its room. */
export function Panel({ play }: TreasureProps): JSX.Element {
  const { world } = liveRun(play);
  const { sheet, players } = palette();
  const turn = world.vars.turn - 1;
  const playing = world.status === 'playing';
  return (
    <div class="treasure-panel">
      {playing && (
        <p class="treasure-turn" style={{ color: players[turn] }}>
          <Sprite sheet={sheet} name={spriteOf(playerStates(world)[turn], turn)} />
          {turnInWords(world)}
        </p>
      )}
      {playing && play.driver === 'player' && (
        <button type="button" onClick={() => play.press('quit')}>
          Quit
        </button>
      )}
    </div>
  );
}
