// What the robots say, and how each word is pronounced.
import type { Sound } from '../../../../platform/audio/sound.ts';
import { speak, type Lexicon, type Speaker } from '../../../../platform/audio/speech.ts';

const LEXICON: Lexicon = {
  again: 'AH G EH N',
  all: 'AO L',
  bad: 'B AE D',
  be: 'B IY',
  bolts: 'B OW L T S',
  circuit: 'S ER K IH T',
  closed: 'K L OW Z D',
  comes: 'K AH M Z',
  count: 'K AW N T',
  day: 'D EY',
  door: 'D AO R',
  down: 'D AW N',
  for: 'F AO R',
  found: 'F AW N D',
  friend: 'F R EH N D',
  go: 'G OW',
  good: 'G UH D',
  have: 'HH AE V',
  here: 'HH IY R',
  hold: 'HH OW L D',
  hunter: 'HH AH N T ER',
  i: 'AY',
  is: 'IH Z',
  lights: 'L AY T S',
  more: 'M AO R',
  my: 'M AY',
  next: 'N EH K S T',
  not: 'N AA T',
  of: 'AH V',
  one: 'W AH N',
  our: 'AW ER',
  out: 'AW T',
  pay: 'P EY',
  please: 'P L IY Z',
  room: 'R UW M',
  run: 'R AH N',
  same: 'S EY M',
  see: 'S IY',
  slow: 'S L OW',
  soft: 'S AO F T',
  steps: 'S T EH P S',
  still: 'S T IH L',
  that: 'DH AE T',
  the: 'DH AH',
  thing: 'TH IH NG',
  this: 'DH IH S',
  too: 'T UW',
  touch: 'T AH CH',
  us: 'AH S',
  wait: 'W EY T',
  wall: 'W AO L',
  was: 'W AH Z',
  we: 'W IY',
  will: 'W IH L',
  you: 'Y UW',
  your: 'Y AO R',
};

const GUARD: Speaker = { pitch: 112, pace: 1.1 };
const SCOUT: Speaker = { pitch: 150, pace: 1.25 };
const HUNTER: Speaker = { pitch: 72, pace: 0.9 };

/** Throws on a word that the lexicon lacks. */
function lines(speaker: Speaker, ...texts: string[]): { text: string; sound: Sound }[] {
  return texts.map((text) => ({ text, sound: speak(text, LEXICON, speaker) }));
}

/** By trigger. Each list is said in turn. */
export const TAUNTS = {
  arrival: [
    ...lines(GUARD, 'We see you, soft thing.', 'This is our room.'),
    ...lines(SCOUT, 'Here comes the soft one!', 'We have more bolts.'),
  ],
  dawdling: [
    ...lines(GUARD, 'We have all day.', 'We count your steps.'),
    ...lines(SCOUT, 'Please hold still.', 'Go. Touch the wall.'),
  ],
  robotShot: lines(SCOUT, 'That was my friend!', 'You will pay for that.', 'One of us is down!'),
  lastRobot: lines(SCOUT, 'Wait. Not my circuit!', 'I will be good!'),
  wrapped: lines(GUARD, 'Same room, soft thing.', 'Bad door. Go again.'),
  playerHit: lines(GUARD, 'Too slow.', 'Circuit closed.', 'Next, please.'),
  gameLost: lines(GUARD, 'Lights out.'),
  hunterWarning: lines(SCOUT, 'The Hunter comes!'),
  hunterEnters: lines(HUNTER, 'I found you.', 'Run.'),
};

export type TauntTrigger = keyof typeof TAUNTS;
