// Hands and stances, what beats what, and how a pick is spelt.

/** Each hand beats the one before it, and rock the last. Components hold the index. */
export const HANDS = ['none', 'rock', 'paper', 'scissors'] as const;
export const STANCES = ['none', 'attack', 'defend'] as const;
export const NONE = 0;
export const ROCK = 1;
export const PAPER = 2;
export const SCISSORS = 3;
export const ATTACK = 1;
export const DEFEND = 2;
export const REAL_HANDS = [ROCK, PAPER, SCISSORS];

export type Hand = Exclude<(typeof HANDS)[number], 'none'>;
export type Stance = Exclude<(typeof STANCES)[number], 'none'>;

export const PICKS = [
  'rock+attack',
  'rock+defend',
  'paper+attack',
  'paper+defend',
  'scissors+attack',
  'scissors+defend',
] as const;

export interface Pick {
  hand: number;
  stance: number;
}

/** The hand that beats this one. */
export function counter(hand: number): number {
  return (hand % 3) + 1;
}

/** The move must be valid. Any `+special` is ignored. */
export function readPick(move: string): Pick {
  const [hand, stance] = move.split('+') as [Hand, Stance];
  return { hand: HANDS.indexOf(hand), stance: STANCES.indexOf(stance) };
}

/** As a move, such as `rock+attack+special`. */
export function formatPick({ hand, stance }: Pick, special = false): string {
  return `${HANDS[hand]}+${STANCES[stance]}${special ? '+special' : ''}`;
}

export const MOVES: ReadonlySet<string> = new Set(
  PICKS.flatMap((pick) => [pick, `${pick}+special`]),
);

/** Only the exact spelling counts. */
export function readMove(text: string): string | undefined {
  return MOVES.has(text) ? text : undefined;
}
