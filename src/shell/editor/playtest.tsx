// The editor's playtest panel: the bot and a careless player try the draft while its author works on.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game, LevelFile } from '../../kernel/game.ts';
import { DEFAULT_SEEDS } from '../../kernel/playtest.ts';
import type { PlaytestMessage, PlaytestRequest } from '../../kernel/playtest.ts';
import { Report } from './playtest-report.tsx';
import './playtest.css';

interface PlaytestProps {
  game: Game;
  /** The draft's level, if it can be played. */
  file?: LevelFile;
  place: number;
}

const SEED_COUNTS = [20, DEFAULT_SEEDS, 500];

const NO_THREAD = 'its thread could not be started, or ran out of memory';

/** Plays on a thread of its own. Returns a function that stops it. */
function startWorker(request: PlaytestRequest, tell: (sent: PlaytestMessage) => void): () => void {
  const worker = new Worker(new URL('../../playtest-worker.ts', import.meta.url), {
    type: 'module',
  });
  worker.addEventListener('error', () => tell({ error: NO_THREAD }));
  worker.addEventListener('message', ({ data }: MessageEvent<PlaytestMessage>) => {
    if (!('progress' in data)) worker.terminate();
    tell(data);
  });
  worker.postMessage(request);
  return () => worker.terminate();
}

/** A playtest is `stale` if the draft has changed since it began. */
function statusOf(message: PlaytestMessage | undefined, stale: boolean): string {
  if (!message) return '';
  if ('error' in message) return `The playtest failed: ${message.error}.`;
  if (stale) return 'The level has changed since this playtest began.';
  return 'progress' in message ? 'Playing. You can go on editing.' : 'Playtest finished.';
}

/** An edit does not stop a playtest; it only marks it as stale. */
export function Playtest({ game, file, place }: PlaytestProps): JSX.Element {
  const [seeds, setSeeds] = useState(DEFAULT_SEEDS);
  const [request, setRequest] = useState<PlaytestRequest>();
  const [message, setMessage] = useState<PlaytestMessage>();
  useLayoutEffect(() => {
    setMessage(request && { progress: 0 });
    return request && startWorker(request, setMessage);
  }, [request]);
  const stale = request?.file !== file;
  /** Starts afresh, on the draft as it stands. */
  const start = (): void => setRequest(file && { game: game.id, file, place, seeds });
  return (
    <section class="editor-playtest" aria-label="Playtest">
      <div class="playtest-controls">
        <button type="button" disabled={!file} onClick={start}>
          Playtest
        </button>
        <select
          aria-label="Seeds"
          value={seeds}
          onChange={(event) => setSeeds(Number(event.currentTarget.value))}
        >
          {SEED_COUNTS.map((count) => (
            <option key={count} value={count}>
              {count} seeds
            </option>
          ))}
        </select>
        {message && (
          <button type="button" onClick={() => setRequest(undefined)}>
            {'progress' in message ? 'Stop' : 'Clear'}
          </button>
        )}
      </div>
      <p aria-live="polite" class={stale ? 'text-warning' : 'text-dim'}>
        {statusOf(message, stale)}
      </p>
      {message && 'progress' in message && (
        <progress aria-label="Playtest" value={message.progress} />
      )}
      {message && 'report' in message && <Report report={message.report} />}
    </section>
  );
}
