// The body of the ranking dialog: the best runs by game and mode, each of which can be watched.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatCount } from '../../kernel/limits.ts';
import { messageOf } from '../../kernel/problems.ts';
import { notify } from '../../platform/notices.ts';
import type { Shell } from '../../ui/game-view.ts';
import { gameList } from '../game-list.ts';
import { useAsync } from '../hooks.ts';
import type { RankingTab } from '../screen.ts';
import { watchRecording, withShell } from '../load-game.ts';
import { hasLeaderboard } from './api.ts';
import { scoresRevision } from './device.ts';
import { listingFor, type Source } from './listing.ts';
import { ListingTables } from './listing-tables.tsx';
import { NameForm } from './name-form.tsx';
import { resendAs, sendWaiting, waiting } from './outbox.ts';
import type { Row } from './rows.ts';
import { StatusLine } from './status.tsx';

interface GameRankingProps {
  shell: Shell;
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

interface TabsProps<Id extends string> {
  label: string;
  choices: readonly { id: Id; label: string }[];
  chosen: Id;
  onChoose(id: Id): void;
}

/** One of them is always pressed. The label is for a screen reader. */
function Tabs<Id extends string>(props: TabsProps<Id>): JSX.Element {
  const { label, choices, chosen, onChoose } = props;
  return (
    <div class="ranking-choice" role="group" aria-label={label}>
      {choices.map(({ id, label }) => (
        <button type="button" key={id} aria-pressed={id === chosen} onClick={() => onChoose(id)}>
          {label}
        </button>
      ))}
    </div>
  );
}

/** Plays a row's recording, or says why not. Leaving it comes back to the ranking, at `tab`. */
async function watchRow(row: Row, shell: Shell, tab: RankingTab): Promise<void> {
  try {
    await watchRecording(await row.recording(), { name: 'ranking', shell, tab });
  } catch (error) {
    notify(`That run cannot be watched: ${messageOf(error)}.`, 'error');
  }
}

/** How many scores wait to be sent, and a form for those that need another name. */
function Waiting(): JSX.Element {
  const pendingScores = [...waiting.value.values()];
  const taken = pendingScores.find((pending) => pending.taken);
  const count = `${formatCount(pendingScores.length, 'score is', 'scores are')} waiting to be sent.`;
  const words = taken ? `${count} The name ${taken.name} cannot be yours: choose another.` : count;
  return (
    <div class="ranking-waiting">
      <StatusLine status={{ words, tone: taken ? 'error' : 'warning' }} />
      {taken && <NameForm action="Send" onName={resendAs} />}
    </div>
  );
}

/** Looking at a ranking also sends any scores that wait. */
function GameRanking(props: GameRankingProps & SourceProps): JSX.Element {
  const { shell, tab, source, setSource } = props;
  const modes = shell.game.modes.filter(({ ranked }) => ranked !== 'never');
  const [mode, setMode] = useState(tab?.mode ?? modes[0].id);
  const subject = `${mode} ${source}`;
  const changes = [scoresRevision.value, waiting.value.size];
  const listing = useAsync(() => listingFor(shell, mode, source), changes, subject);
  useEffect(() => void sendWaiting(), [subject]);
  return (
    <>
      <div class="ranking-tabs">
        {modes.length > 1 && <Tabs label="Mode" choices={modes} chosen={mode} onChoose={setMode} />}
        {hasLeaderboard() && (
          <Tabs<Source> label="Source" choices={SOURCES} chosen={source} onChoose={setSource} />
        )}
      </div>
      {listing ? (
        <ListingTables
          listing={listing}
          onWatch={(row) => void watchRow(row, shell, { mode, source })}
        />
      ) : (
        <p class="ranking-empty">Loading...</p>
      )}
      {listing?.source === 'server' && listing.unsent > 0 && (
        <p class="ranking-unsent hstack text-dim">
          {formatCount(listing.unsent, 'run')} on this device can be sent.
          <button type="button" onClick={() => setSource('device')}>
            Show
          </button>
        </p>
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
export function Ranking({ shell, tab }: GameRankingProps): JSX.Element {
  const [shown, setShown] = useState<GameRankingProps>({ shell, tab });
  const [source, setSource] = useState<Source>(tab?.source ?? 'server');
  const games = useAsync(() => scoredGames().catch(() => [])) ?? [];
  const { id } = shown.shell.game;
  /** Goes to another game. */
  const choose = (game: string): void => withShell(game, (shell) => setShown({ shell }));
  return (
    <div class="ranking">
      <Tabs label="Game" choices={games} chosen={id} onChoose={choose} />
      <GameRanking key={id} {...shown} source={source} setSource={setSource} />
    </div>
  );
}
