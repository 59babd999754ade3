// A system's work in one tick, put into words.
import type { Point } from '../../grid/square.ts';
import type { System } from '../../kernel/game.ts';
import { formatNumber } from '../../kernel/limits.ts';
import type { GameEvent, World } from '../../kernel/world.ts';
import { entityChanges, valueChanges, type EntityChange } from './changes.ts';
import type { EntityNamer } from './entity.ts';
import { eventsOf, reportOf, type Report, type Profiler } from './profiler.ts';

export interface ChangeLog {
  /** What changed, in short phrases. */
  phrases: string[];
  /** Each type of event that it emitted, with how many if more than one. */
  emitted: string[];
  events: GameEvent[];
  /** Empty in a world too large to compare. */
  entities: EntityChange[];
  /** Whether the entities were compared one by one. */
  compared: boolean;
}

/** Why something happened, in the system's own words, and where. */
export interface Reason {
  text: string;
  place: Point;
}

/** One round of a system that works in rounds. */
export interface RoundLog extends ChangeLog {
  reasons: Reason[];
}

/** The most lines of one sort that a list shows. */
const MOST_LINES = 12;

const logs = new WeakMap<Report, ChangeLog>();

/** Such as `hit ×3`, in the order in which the words first come. */
function tally(words: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].map(([word, count]) => (count > 1 ? `${word} ×${formatNumber(count)}` : word));
}

/** How many entities came and went, and which components changed. */
function totals({ before, after }: Report): string[] {
  const added = after.nextSerial - before.nextSerial;
  const removed = before.entities + added - after.entities;
  const counts = Object.entries({ added, removed }).filter(([, count]) => count > 0);
  const altered = Object.keys(after.sums ?? {}).filter(
    (name) => after.sums![name] !== before.sums?.[name],
  );
  const phrases = counts.map(([fate, count]) => `${formatNumber(count)} ${fate}`);
  return altered.length > 0 ? [...phrases, `${altered.join(', ')} changed`] : phrases;
}

/** Entity by entity, or only as totals if the world was too large to copy. */
function differences(
  report: Report,
  world: World,
  nameOf: EntityNamer,
): Omit<ChangeLog, 'events' | 'emitted'> {
  const before = report.before.snapshot;
  const after = report.after.snapshot;
  if (!before || !after) return { phrases: totals(report), entities: [], compared: false };
  const entities = entityChanges(world, [before, after], nameOf);
  const phrases = tally(entities.map(({ kind, fate }) => `${kind} ${fate}`));
  return { phrases: [...phrases, ...valueChanges(before, after)], entities, compared: true };
}

/** Such as `score +10`, or no phrase for no change. */
export function scoreChange(points: number): string[] {
  return points === 0 ? [] : [`score ${points > 0 ? '+' : ''}${formatNumber(points)}`];
}

/** It is worked out once for each report, which must be of the tick that `world` is at. */
function changeLogOf(report: Report, world: World, nameOf: EntityNamer): ChangeLog {
  if (logs.has(report)) return logs.get(report)!;
  const events = eventsOf(report, world);
  const emitted = tally(events.map(({ type }) => type));
  const log = { ...differences(report, world, nameOf), events, emitted };
  log.phrases.push(...scoreChange(report.after.score - report.before.score));
  logs.set(report, log);
  return log;
}

/** What a system did in the present tick, if the profiler saw it run. */
export function changeLogIn(profiler: Profiler, world: World, name: string): ChangeLog | undefined {
  const report = reportOf(profiler, world, name);
  return report && changeLogOf(report, world, profiler.nameOf);
}

/** What a system did in one of its rounds of the present tick, which count from 0; by default in the latest. */
export function roundLogIn(
  profiler: Profiler,
  world: World,
  system: System,
  index = -1,
): RoundLog | undefined {
  const round = reportOf(profiler, world, system.name)?.rounds.at(index);
  if (!round) return undefined;
  const reasons = world.cues.slice(round.before.cues, round.after.cues).flatMap((cue) => {
    const text = system.explain?.(world, cue);
    return text ? { text, place: { x: Number(cue.x), y: Number(cue.y) } } : [];
  });
  return { ...changeLogOf(round, world, profiler.nameOf), reasons };
}

/** Such as `Robot #84 Position.x 5 → 4`. */
export function changeText({ kind, serial, fate, notes }: EntityChange): string {
  return `${kind} #${serial} ${notes.join(', ') || fate}`;
}

/** A long list is cut, and its last line says how many more there are. */
export function firstLines<Item>(items: readonly Item[], text: (item: Item) => string): string[] {
  const rest = items.length - MOST_LINES;
  return [
    ...items.slice(0, MOST_LINES).map(text),
    ...(rest > 0 ? [`and ${formatNumber(rest)} more`] : []),
  ];
}

/** Such as `shot x=3 y=4`. */
export function eventText({ type, ...details }: GameEvent): string {
  const pairs = Object.entries(details).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
  return [type, ...pairs].join(' ').replaceAll('"', '');
}
