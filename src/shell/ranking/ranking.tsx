// The body of the ranking dialog: the best runs by game and mode, each of which can be watched.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatCount } from '../../kernel/limits.ts';
import { messageOf } from '../../kernel/problems.ts';
import { notify } from '../../platform/notices.ts';
import { gameList } from '../game-list.ts';
import type { RankingTab, LoadedGame } from '../screen.ts';
import { watch, withLoadedGame } from '../load-game.ts';
import { hasServer } from './api.ts';
import { scoresRevision } from './device.ts';
import { listingFor, type Source } from './listing.ts';
import { ListingTables } from './listing-tables.tsx';
import { NameForm } from './name-form.tsx';
import { resendAs, sendWaiting, waiting } from './outbox.ts';
import type { Row } from './rows.ts';
import { StatusLine } from './status.tsx';
import { Tabs } from './tabs.tsx';
import { useLoaded } from './use-loaded.ts';

interface GameRankingProps {
  loadedGame: LoadedGame;
  tab?: RankingTab;
}

/** The source outlasts a change of game, so that a choice made while the game loads is kept. */
interface SourceProps {
  source: Source;
  setSource(source: Source): void;
}

const SOURCES = [
  { id: 'server', label: 'Server' },
  { id: 'device', label: 'This device' },
] as const;

/** Plays a row's recording, or says why not. Leaving it comes back to the ranking, at `tab`. */
async function watchRow(row: Row, loadedGame: LoadedGame, tab: RankingTab): Promise<void> {
  try {
    await watch(await row.recording(), { name: 'ranking', loadedGame, tab });
  } catch (error) {
    notify(`That run cannot be watched: ${messageOf(error)}.`, 'error');
  }
}

/** How many scores wait to be sent, and a form for those that need another name. */
function Waiting(): JSX.Element {
  const pendingScores = [...waiting.value.values()];
  const taken = pendingScores.find((pending) => pending.taken);
  const count = `${formatCount(pendingScores.length, 'score is', 'scores are')} waiting to be sent.`;
  const words = taken ? `${count} The name ${taken.name} is taken: choose another.` : count;
  return (
    <div class="ranking-waiting">
      <StatusLine status={{ words, tone: taken ? 'bad' : 'pending' }} />
      {taken && <NameForm action="Send" onName={resendAs} />}
    </div>
  );
}

/** Beneath the server's ranking, the way to the device's runs that it lacks. */
function Unsent({ count, onShow }: { count: number; onShow(): void }): JSX.Element {
  return (
    <p class="ranking-unsent">
      {formatCount(count, 'run')} on this device can be sent.
      <button type="button" onClick={onShow}>
        Show
      </button>
    </p>
  );
}

/** The rankings of one game, open at `tab`. */
function GameRanking(props: GameRankingProps & SourceProps): JSX.Element {
  const { loadedGame, tab, source, setSource } = props;
  const { arcade } = loadedGame;
  const modes = arcade.game.modes.filter(({ ranked }) => ranked !== 'never');
  const [mode, setMode] = useState(tab?.mode ?? modes[0].id);
  const subject = `${mode} ${source}`;
  const changes = [scoresRevision.value, waiting.value.size];
  const listing = useLoaded(() => listingFor(arcade, mode, source), subject, changes);
  useEffect(() => void sendWaiting(), [subject]);
  return (
    <>
      <div class="ranking-tabs">
        {modes.length > 1 && <Tabs label="Mode" choices={modes} chosen={mode} onChoose={setMode} />}
        {hasServer() && (
          <Tabs<Source> label="Source" choices={SOURCES} chosen={source} onChoose={setSource} />
        )}
      </div>
      {listing ? (
        <ListingTables
          listing={listing}
          onWatch={(row) => void watchRow(row, loadedGame, { mode, source })}
        />
      ) : (
        <p class="ranking-empty">Loading...</p>
      )}
      {listing?.source === 'server' && listing.unsent > 0 && (
        <Unsent count={listing.unsent} onShow={() => setSource('device')} />
      )}
      {waiting.value.size > 0 && <Waiting />}
    </>
  );
}

/** The games that have a score, in the order of the home screen. */
async function scoredGames(): Promise<{ id: string; label: string }[]> {
  const games = await Promise.all(gameList.gameEntries.map(({ id }) => gameList.catalogue[id]()));
  return games.filter((game) => game.standing).map(({ id, title }) => ({ id, label: title }));
}

/** Every game's rankings, open at the current game's. */
export function Ranking({ view, arcade, tab }: LoadedGame & { tab?: RankingTab }): JSX.Element {
  const [shown, setShown] = useState<GameRankingProps>({ loadedGame: { view, arcade }, tab });
  const [source, setSource] = useState<Source>(tab?.source ?? 'server');
  const games = useLoaded(() => scoredGames().catch(() => []), 'games') ?? [];
  const { id } = shown.loadedGame.arcade.game;
  /** Goes to another game. */
  const choose = (game: string): void =>
    withLoadedGame(game, (loadedGame) => setShown({ loadedGame }));
  return (
    <div class="ranking">
      <Tabs label="Game" choices={games} chosen={id} onChoose={choose} />
      <GameRanking key={id} {...shown} source={source} setSource={setSource} />
    </div>
  );
}
