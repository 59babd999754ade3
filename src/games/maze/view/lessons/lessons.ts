// The lessons on how robots move. Each is a small board and a move; its picture comes from playing that.

export interface Lesson {
  id: string;
  map: string[];
  move: string;
  text: string;
  /** The first of the shipped puzzles in which a small screen shows it. */
  from: number;
}

export const ROBOT_LESSONS: readonly Lesson[] = [
  {
    id: 'aim',
    map: ['..P.', '....', 'R...'],
    move: 'left',
    text: 'You move first. A robot then aims at your new square.',
    from: 1,
  },
  {
    id: 'longer',
    map: ['.P..', '...R', 'R...'],
    move: 'wait',
    text: 'It closes the longer distance first: across, or up and down.',
    from: 1,
  },
  {
    id: 'tie',
    map: ['..P.', '....', 'R...'],
    move: 'wait',
    text: 'On a tie, it goes sideways.',
    from: 1,
  },
  {
    id: 'queue',
    map: ['....', 'RR.P', '....'],
    move: 'wait',
    text: 'It does not enter a square that another robot is leaving.',
    from: 1,
  },
];

export const PLAYER_LESSONS: readonly Lesson[] = [
  {
    id: 'wait',
    map: ['.#..', 'R#.P', '.#..'],
    move: 'wait',
    text: 'Wait passes a turn, and lets a robot walk into a wall.',
    from: 1,
  },
  {
    id: 'wrap',
    map: ['####', '...P', '.R..'],
    move: 'right',
    text: 'Leave too soon, and you wrap round to the opposite side.',
    from: 2,
  },
  {
    id: 'arrows',
    map: ['....', 'R.P.', '....'],
    move: 'left',
    text: 'Arrows show what a wait would bring, and a skull is a hit.',
    from: 2,
  },
];
