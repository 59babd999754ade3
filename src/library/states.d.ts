// The states of the games, as the package publishes them. Each game's page in docs/ explains the fields.
// tests/library/types.test.ts checks real states against these.

export interface Point {
  x: number;
  y: number;
}

export type Direction = 'up' | 'down' | 'left' | 'right';

/** Something that happened in a tick. Its other fields depend on its type. */
export interface GameEvent {
  type: string;
  [detail: string]: unknown;
}

interface CommonState {
  /** From 1. */
  level: number;
  /** From 0 in each level. */
  tick: number;
  /** Of the level. A game goes on after `won`, unless that was its last. */
  status: 'playing' | 'won' | 'lost';
  score: number;
  /** Of this tick only. */
  events: GameEvent[];
}

type Prize = 'none' | 'life' | 'double';

export interface MazeState extends CommonState {
  game: 'maze';
  lives: number;
  player: Point & { facing: Direction };
  /** `letter` and `hp` are there in a level with pieces. */
  robots: (Point & {
    id: number;
    letter?: string;
    hp?: number;
    facing?: Direction;
    stunned?: number;
  })[];
  /** A mine is a shot whose `dir` is `still`. */
  shots: (Point & { dir: Direction | 'still'; owner: 'player' | 'robot' | 'stray' })[];
  /** Only at tick 0: rows of `#` for a wall and `.` for floor. */
  map?: string[];
  /** Only in a level with pieces: those that are not robots. */
  pieces?: (Point & {
    id: number;
    letter: string;
    hp?: number;
    open?: boolean;
    facing?: Direction;
  })[];
  /** Only in a level whose reactions name items: how many of each the player holds. */
  items?: Record<string, number>;
  /** Only in a level that limits it. */
  ammo?: number;
  /** Only in a level that has the Hunter; null until it enters. */
  hunter?: Point | null;
  /** Only in an endless game. */
  room?: [x: number, y: number];
  /** Only in a level with upgrades; and with an ability, the turns until `use` works again. */
  upgrades?: string[];
  cooldown?: number;
  /** Only in Descent. */
  descent?: {
    sector: string;
    name: string;
    prize: Prize;
    /** What lies behind each: in the same sector, its name and its robots' letters too. */
    exits: {
      side: 'left' | 'right';
      threat: number;
      prize: Prize;
      name?: string;
      robots?: string[];
    }[];
    /** Only in a clear room, which waits for a move such as `take-1-left`. */
    offer?: { upgrade: string; replaces?: string }[];
    /** Only at tick 0: the room as a level file. */
    file?: Record<string, unknown>;
  };
}

export interface SnakeState extends CommonState {
  game: 'snake';
  /** Each body starts with its head. */
  snakes: { body: [x: number, y: number][]; dir: Direction; alive: boolean; score: number }[];
  apples: [x: number, y: number][];
  /** Only in a finished dual game: 1 or 2, or 0 for a draw. */
  winner?: number;
}

export interface TreasureState extends CommonState {
  game: 'treasure';
  /** Who acts next: 1 or 2. */
  turn: number;
  result: string | null;
  players: (Point & { name: string; alive: boolean; paralyzed: boolean; won: boolean })[];
  /** Rows of `.` for covered, `-` for empty, `M`, `P` and `T`. */
  board: string[];
  /** Only in a level with clues. */
  clues?: (Point & { mines: number; step?: Direction; nearer?: boolean })[];
  /** Why the game ended, once it has. */
  reason?: string;
}

type Thing = Point & { type: string };
/** `x` and `y` are its centre. */
type Beam = Thing & { width: number; height: number };

export interface ShooterState extends CommonState {
  game: 'shooter';
  lives: number;
  ship: Point;
  /** The ticks left, for those that are on. */
  powerUps: Partial<Record<string, number>>;
  shots: Thing[];
  beams: Beam[];
  /** Where beams are about to fire. */
  warnings: Beam[];
  enemies: Thing[];
  obstacles: Thing[];
  pickups: Thing[];
  boss: (Point & { weakPoints: (Point & { hp: number })[] }) | null;
}

interface Fighter {
  hp: number;
  fullHp: number;
  gems: number;
  /** This round's hand and stance, as `rock+attack`; null before the first. */
  pick: string | null;
  /** The rounds that each effect still lasts for. */
  guard: number;
  dodge: number;
  special: number;
}

export interface DuelState extends CommonState {
  game: 'duel';
  hero: Fighter;
  boss: Fighter;
}

export interface States {
  maze: MazeState;
  snake: SnakeState;
  treasure: TreasureState;
  shooter: ShooterState;
  duel: DuelState;
}

/** Each game's page in docs/ explains its level's keys. */
interface CommonLevelInfo {
  name?: string;
  [key: string]: unknown;
}

type Rules = Record<string, number | string | boolean | undefined>;

export interface MazeLevelInfo extends CommonLevelInfo {
  rules: Rules;
  /** By the letter that states give: each piece's name, and all its traits and reactions. */
  pieces: Record<string, { name: string; [trait: string]: unknown }>;
}

export interface TreasureLevelInfo extends CommonLevelInfo {
  width: number;
  height: number;
  /** How many are buried. */
  mines: number;
  paralyzers: number;
  rules: Rules;
}

export interface LevelInfos {
  maze: MazeLevelInfo;
  snake: CommonLevelInfo & { rules: Rules };
  treasure: TreasureLevelInfo;
  shooter: CommonLevelInfo & { seconds: number; rules: Rules };
  duel: CommonLevelInfo & { rules: Rules };
}
