// The duel's rules in short.
import type { JSX } from 'preact';
import { RANKS } from '../rules/ranks.ts';
import { Icon, Medal } from './pictures.tsx';

const EFFECTS = [
  ['rock', 'Double damage', 'Guard for 2 rounds'],
  ['paper', 'Plain damage, and guard for 1 round', 'Heal 20%'],
  ['scissors', '1 to 2.5 times the damage', 'An even chance to dodge next round'],
];

/** What each winning pick does. */
function Effects(): JSX.Element {
  return (
    <table class="duel-effects">
      <thead>
        <tr>
          <th scope="col">Winner</th>
          <th scope="col">
            <Icon name="attack" scale={1} /> Attack
          </th>
          <th scope="col">
            <Icon name="defend" scale={1} /> Defend
          </th>
        </tr>
      </thead>
      <tbody>
        {EFFECTS.map(([hand, attack, defend]) => (
          <tr key={hand}>
            <th scope="row">
              <Icon name={hand} scale={1.5} label={hand} />
            </th>
            <td>{attack}</td>
            <td>{defend}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The ranks, with the cleared levels that earn each. */
function Ranks(): JSX.Element {
  return (
    <ul class="duel-ranks" aria-label="Ranks, by all levels cleared">
      {RANKS.map((rank) => (
        <li key={rank.name}>
          <Medal rank={rank} scale={2} />
          {rank.name} <small>{rank.from < 1000n ? String(rank.from) : '10^35 - 1'}</small>
        </li>
      ))}
    </ul>
  );
}

/** The hands are icons, which a screen reader gets by name. */
export function Help(): JSX.Element {
  return (
    <>
      <p>
        Pick a hand and a stance. Rock beats scissors, scissors beat paper, and paper beats rock.
        Only the winner's pick counts. Every boss has a habit: read its story.
      </p>
      <Effects />
      <p>
        A guard halves damage. <Icon name="gem" scale={1.5} /> Each won round earns a gem, and a
        lost one spills them. Three buy the special: for two rounds attacks have 1 more base damage,
        and any defence heals 50%.
      </p>
      <p>
        In hard mode the boss learns your habits too. Rank goes by all the levels that you clear:
      </p>
      <Ranks />
    </>
  );
}
