// Below Treasure Finder's board: whose turn it is, and the results in words.
import type { JSX } from 'preact';
import { liveRun } from '../../../ui/live-run.ts';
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

/** Once the game is over, only the players' last results stay. */
export function Panel({ play, presenter }: TreasureProps): JSX.Element {
  const { world } = liveRun(play);
  const { sheet, players } = palette();
  const turn = world.vars.turn - 1;
  const playing = world.status === 'playing';
  return (
    <div class={playing ? 'treasure-panel playing' : 'treasure-panel'}>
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
      {presenter.results.value.map((result, i) => (
        <p key={i} class="treasure-result" style={{ color: players[i] }}>
          {result}
        </p>
      ))}
      {playing && world.level.rules.clues && (
        <RuleList class="treasure-legend" sheet={sheet} rules={LEGEND} />
      )}
    </div>
  );
}
