// A system's work in one tick, put into words.
import { grouped } from '../../kernel/limits.ts';
import type { GameEvent, World } from '../../kernel/world.ts';
import { entityChanges, valueChanges, type EntityChange } from './changes.ts';
import { eventsOf, reportOf, type Report, type Watch } from './watch.ts';

export interface Account {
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

const accounts = new WeakMap<Report, Account>();

/** Each of `words` once, with how often it comes if that is more than once. */
function tally(words: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].map(([word, count]) => (count > 1 ? `${word} ×${grouped(count)}` : word));
}

/** The entities that came and went within `report`, and the components whose values changed. */
function totals({ before, after }: Report): string[] {
  const added = after.nextSerial - before.nextSerial;
  const removed = before.entities + added - after.entities;
  const counts = Object.entries({ added, removed }).filter(([, count]) => count > 0);
  const altered = Object.keys(after.sums ?? {}).filter(
    (name) => after.sums![name] !== before.sums?.[name],
  );
  const phrases = counts.map(([fate, count]) => `${grouped(count)} ${fate}`);
  return altered.length > 0 ? [...phrases, `${altered.join(', ')} changed`] : phrases;
}

/** The changes to entities and values within `report`, on `world`. */
function differences(report: Report, world: World): Omit<Account, 'events' | 'emitted'> {
  const [before, after] = [report.before.snapshot, report.after.snapshot];
  if (!before || !after) return { phrases: totals(report), entities: [], compared: false };
  const entities = entityChanges(world.specs, before, after);
  const phrases = tally(entities.map(({ kind, fate }) => `${kind} ${fate}`));
  return { phrases: [...phrases, ...valueChanges(before, after)], entities, compared: true };
}

/** The account of `report`, which was made in the tick that `world` is at. */
function accountOf(report: Report, world: World): Account {
  if (accounts.has(report)) return accounts.get(report)!;
  const events = eventsOf(report, world);
  const emitted = tally(events.map(({ type }) => type));
  const account = { ...differences(report, world), events, emitted };
  const points = report.after.score - report.before.score;
  if (points !== 0) account.phrases.push(`score ${points > 0 ? '+' : ''}${grouped(points)}`);
  accounts.set(report, account);
  return account;
}

/** What the system `name` did in the tick that `world` is at, if `watch` saw it run. */
export function accountIn(watch: Watch, world: World, name: string): Account | undefined {
  const report = reportOf(watch, world, name);
  return report && accountOf(report, world);
}

/** `event` on one line: its type, then its details. */
export function eventText({ type, ...details }: GameEvent): string {
  const pairs = Object.entries(details).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
  return [type, ...pairs].join(' ').replaceAll('"', '');
}
