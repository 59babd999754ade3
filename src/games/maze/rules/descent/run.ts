// A run of Descent: the plain level that a sector comes to at each stage, and the stage that follows.
import { LEVEL_FORMAT } from '../../../../kernel/level-fields.ts';
import type { LevelFile } from '../../../../kernel/game.ts';
import type { Origin, Stage } from '../../../../kernel/world.ts';
import type { MazeLevel } from '../schema.ts';
import type { Carry, MazeWorld } from '../world.ts';
import { drawRoom, drawsFor, shuffled, threatAt, type SectorLevel } from './draw.ts';
import { offerAt } from './offer.ts';
import { isBossRoom, SIDES } from './room.ts';
import type { DrawnRoom, Exit, Place, RunCarry, Visit } from './room.ts';

/** The first room of a run, which may start in any sector. */
function firstRoom({ descent, upgrades = [] }: SectorLevel, sector: number): RunCarry {
  const depth = (sector - 1) * descent.rooms.length + 1;
  const route = { threat: 0, prize: 'none' } as const;
  return { depth, index: 0, side: 'right', route, upgrades, visits: [] };
}

/** The two exits of a room, each with the room behind it if that is in the same sector. */
function exitsAt(level: SectorLevel, seed: number, { depth, index }: Place): Exit[] {
  const { routes, rooms } = level.descent;
  const [first, ...others] = shuffled(routes, drawsFor(seed, `routes ${depth}`));
  const second = others.find(({ prize }) => prize !== first.prize) ?? others[0] ?? first;
  return SIDES.map((side, i) => {
    const route = [first, second][i];
    if (index === rooms.length - 1) return { side, ...route };
    const behind = { depth: depth + 1, index: index + 1, side, route };
    const { name, robots } = drawRoom(level, seed, behind);
    return { side, ...route, name, robots };
  });
}

/** What a room knows of its run. */
function factsAt(level: SectorLevel, seed: number, run: RunCarry): DrawnRoom {
  const { descent, name: sector = 'Sector' } = level;
  const { depth, index, side, route } = run;
  const rooms = descent.rooms.length;
  const isLast = descent.last && index === rooms - 1;
  const offer = isLast ? [] : offerAt(level, seed, run);
  const exits = isLast ? [] : exitsAt(level, seed, run);
  const threat = threatAt(descent, run);
  return { depth, index, side, route, sector, theme: descent.theme, rooms, threat, offer, exits };
}

/** For a sector, the room that is drawn at this stage: a plain level, with `drawn`. Any other level is itself. */
export function levelAt({ level, stage, seed }: Origin<MazeLevel, Carry>): MazeLevel {
  if (!level.descent) return level;
  const sector = level as SectorLevel;
  const run = stage.carry?.descent ?? firstRoom(sector, stage.number);
  const { name, map } = drawRoom(sector, seed, run);
  const intro = run.index === 0 ? level.intro : undefined;
  const own = { name, map, intro, level: run.depth, facing: run.side, upgrades: run.upgrades };
  return { ...level, ...own, robots: 0, descent: undefined, drawn: factsAt(sector, seed, run) };
}

/** A drawn room as a level file of its own, with no upgrades. It is won by clearing it and walking out. */
export function roomFile({ name, map, pieces, facing, rules }: MazeLevel): LevelFile {
  const file = { format: LEVEL_FORMAT, game: 'maze', name, map, pieces, robots: 0, facing, rules };
  return JSON.parse(JSON.stringify(file)) as LevelFile;
}

/** The rooms of the run so far, this one included. */
export function visitsOf({ level, stage, vars }: MazeWorld): Visit[] {
  const room = level.drawn!;
  const { hits = [] } = vars.descent ?? {};
  const place = { name: level.name!, theme: room.theme, isBoss: isBossRoom(room) };
  const visit = { ...place, prize: room.route.prize, hits };
  return [...(stage.carry?.descent?.visits ?? []), visit];
}

/** The room behind the chosen exit. A stage's number is its sector's, so only a boss's room moves it on. */
export function nextRoom(world: MazeWorld, carry: Carry, files: number): Stage<Carry> | undefined {
  const room = world.level.drawn!;
  const number = world.stage.number + Number(isBossRoom(room));
  const choice = world.vars.descent?.choice;
  if (!choice || number > files) return undefined;
  const { side, threat, prize } = room.exits[SIDES.indexOf(choice.side)];
  const { upgrade, replaces } = room.offer[choice.card];
  const upgrades = [...world.level.upgrades!.filter((name) => name !== replaces), upgrade];
  const place = { depth: room.depth + 1, index: (room.index + 1) % room.rooms, side };
  const descent = { ...place, route: { threat, prize }, upgrades, visits: visitsOf(world) };
  return { number, carry: { ...carry, descent } };
}
