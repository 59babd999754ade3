// What a system's row lists when it is opened or stepped: each change and event, round by round.
import type { JSX } from 'preact';
import type { System } from '../../kernel/game.ts';
import { formatNumber } from '../../kernel/limits.ts';
import { changeText, eventText, firstLines, roundLogIn, type RoundLog } from './change-log.ts';
import { watchedRun, type PanelProps } from './debugger.ts';
import { MOST_COMPARED, reportOf } from './profiler.ts';

type Props = PanelProps & { system: System };

/** The most rounds that an opened system lists. Stepping reaches the others. */
const MOST_ROUNDS = 8;

/** A line for each text, in one style. */
function Lines({ texts, style }: { texts: string[]; style?: string }): JSX.Element {
  return (
    <>
      {texts.map((text, i) => (
        <div key={i} class={style}>
          {text}
        </div>
      ))}
    </>
  );
}

/** The reasons, the changes and the events of one round. Only a system that has rounds numbers them. */
function Round({ debug, system, index }: Props & { index: number }): JSX.Element {
  const log: RoundLog = roundLogIn(debug.profiler, watchedRun(debug).world, system, index)!;
  return (
    <>
      {system.runsAgain && log.reasons.length > 0 && <b>Round {index + 1}</b>}
      <Lines texts={firstLines(log.reasons, ({ text }) => text)} style="reason" />
      <Lines texts={firstLines(log.entities, changeText)} />
      <Lines texts={firstLines(log.events, eventText)} style="event" />
    </>
  );
}

/** What an opened row shows: the system's job, then all that it did in this tick. */
export function Details({ debug, system }: Props): JSX.Element {
  const { rounds = [] } = reportOf(debug.profiler, watchedRun(debug).world, system.name) ?? {};
  const rest = rounds.length - MOST_ROUNDS;
  return (
    <div class="debug-details">
      <p class="text-dim">{system.summary}</p>
      {rounds.slice(0, MOST_ROUNDS).map((_, index) => (
        <Round key={index} debug={debug} system={system} index={index} />
      ))}
      {rest > 0 && <p class="text-dim">and {rest} more, which you can step through</p>}
      {rounds.length > 0 && !rounds[0].after.snapshot && (
        <p class="text-dim">
          Above {formatNumber(MOST_COMPARED)} entities, changes are not listed one by one.
        </p>
      )}
    </div>
  );
}

/** The round that has just been stepped, if anything happened in it. */
export function LatestRound({ debug, system }: Props): JSX.Element | null {
  const { world } = watchedRun(debug);
  if (!roundLogIn(debug.profiler, world, system)?.reasons.length) return null;
  const index = reportOf(debug.profiler, world, system.name)!.rounds.length - 1;
  return (
    <div class="debug-details" role="status">
      <Round debug={debug} system={system} index={index} />
    </div>
  );
}
