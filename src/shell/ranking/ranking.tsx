// The body of the ranking dialog: the best runs by game and mode, each of which can be watched.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../kernel/problems.ts';
import { notify } from '../../platform/notices.ts';
import { settings } from '../../platform/settings.ts';
import type { Arcade } from '../../ui/game-view.ts';
import { watch, withVenue } from '../venues.ts';
import { library } from '../library.ts';
import { hasServer } from './api.ts';
import { listingFor, type Listing, type Source } from './listing.ts';
import { NameForm } from './name-form.tsx';
import { resendAs, waiting } from './outbox.ts';
import type { Row } from './rows.ts';
import { RankingTable } from './table.tsx';
import { Tabs } from './tabs.tsx';
import { useLoaded } from './use-loaded.ts';

interface RankingProps {
  arcade: Arcade;
  mode?: string;
}

const SOURCES = [
  { id: 'server', label: 'Server' },
  { id: 'device', label: 'This device' },
] as const;

/** Plays the recording of `row`, or says why not. */
async function watchRow(row: Row): Promise<void> {
  try {
    await watch(await row.recording());
  } catch (error) {
    notify(`That run cannot be watched: ${messageOf(error)}.`, 'error');
  }
}

/** The tables of `listing`. */
function Tables({ listing: { caption, rows, earlier } }: { listing: Listing }): JSX.Element {
  const shared = { onWatch: watchRow, isOwn: ({ name }: Row) => name === settings.value.name };
  return (
    <>
      {rows.length > 0 && <RankingTable caption={caption} rows={rows} {...shared} />}
      {rows.length === 0 && <p class="ranking-source">{caption}</p>}
      {rows.length === 0 && <p class="ranking-empty">No scores yet. Be the first!</p>}
      {earlier.length > 0 && (
        <RankingTable caption="From earlier days, levels or rules:" rows={earlier} {...shared} />
      )}
    </>
  );
}

/** How many scores wait to be sent, and a form for those that need another name. */
function Waiting(): JSX.Element {
  const letters = [...waiting.value.values()];
  const taken = letters.find((letter) => letter.taken);
  const count = letters.length === 1 ? '1 score is' : `${letters.length} scores are`;
  return (
    <div class="ranking-waiting">
      <p role="status">
        {count} waiting to be sent. {taken && `The name ${taken.name} is taken: choose another.`}
      </p>
      {taken && <NameForm action="Send" onName={resendAs} />}
    </div>
  );
}

/** The rankings of the game of `arcade`, open at `mode` if that is ranked. */
// oxlint-disable-next-line max-lines-per-function -- one dialog's markup
function GameRanking({ arcade, mode }: RankingProps): JSX.Element {
  const modes = arcade.game.modes.filter(({ ranked }) => ranked !== 'never');
  const [shown, setShown] = useState((modes.find(({ id }) => id === mode) ?? modes[0]).id);
  const [source, setSource] = useState<Source>('server');
  const unsent = waiting.value.size;
  const listing = useLoaded(() => listingFor(arcade, shown, source), [shown, source, unsent]);
  return (
    <>
      <div class="ranking-tabs">
        {modes.length > 1 && (
          <Tabs label="Mode" choices={modes} chosen={shown} onChoose={setShown} />
        )}
        {hasServer() && (
          <Tabs<Source> label="Source" choices={SOURCES} chosen={source} onChoose={setSource} />
        )}
      </div>
      {listing ? <Tables listing={listing} /> : <p class="ranking-empty">Loading...</p>}
      {unsent > 0 && <Waiting />}
    </>
  );
}

/** The games that have a score, in the order of the home screen. */
async function scoredGames(): Promise<{ id: string; label: string }[]> {
  const games = await Promise.all(library.cabinets.map(({ id }) => library.catalogue[id]()));
  return games.filter((game) => game.standing).map(({ id, title }) => ({ id, label: title }));
}

/** Every game's rankings, open at that of `arcade` and at `mode`. */
export function Ranking({ arcade: first, mode }: RankingProps): JSX.Element {
  const [arcade, setArcade] = useState(first);
  const games = useLoaded(() => scoredGames().catch(() => []), []) ?? [];
  /** Goes to the game `id`. */
  const choose = (id: string): void => withVenue(id, (venue) => setArcade(venue.arcade));
  return (
    <div class="ranking">
      <Tabs label="Game" choices={games} chosen={arcade.game.id} onChoose={choose} />
      <GameRanking key={arcade.game.id} arcade={arcade} mode={mode} />
    </div>
  );
}
