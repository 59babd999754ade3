// How each trait is shown, said and heard. One with no row gets the badge `other`, and its summary from the rules.
import { DIRECTION_NAMES } from '../../../../grid/direction.ts';
import { formatCount } from '../../../../kernel/limits.ts';
import { along, angleOf } from '../../../../platform/graphics/squares.ts';
import { GUNS } from '../../rules/components.ts';
import { TRAITS, type TraitName, type Traits } from '../../rules/pieces/traits.ts';
import { WAYS_TO_MOVE } from '../../rules/steering.ts';
import { SLANTS } from '../../rules/systems/mirrors.ts';
import type { SoundName } from '../audio/event-sounds.ts';
import type { Appearance } from './appearance.ts';
import type { Aspect, Mark } from './aspect.ts';
import { LOOKS } from './looks.ts';

/** The fields of a trait's component. */
type Values = Record<string, number>;

export interface TraitView<Value = never> extends Aspect {
  /** What it means to a player, from the level file's value. False if that goes without saying. */
  phrase?(value: Value, all: Traits): string | false;
  /** Which of its badges to show, if not always the first. */
  badge?(values: Values, piece: Appearance): string | false;
  /** The look's art in this state: the end of its name, after `piece-`. A look that has none keeps its own. */
  pose?(values: Values, piece: Appearance): string | false | undefined;
  marks?(values: Values, piece: Appearance): (Mark | false | undefined)[];
  /** Its state in words, to follow the piece's name. */
  state?(values: Values, piece: Appearance): string | false | undefined;
  /** By occasion, for a look that has no sound of its own. */
  sounds?: Record<string, SoundName>;
  /** It makes a piece one to beware of, in high contrast. */
  harms?: boolean;
  /** It makes a piece light the floor. */
  shines?: boolean;
}

/** More hp than this is one heart and a number. */
const MOST_HEARTS = 4;
const HEARTS_Y = -9.2;

/** A heart for each hp above the piece, if it takes more than one shot. */
function hearts(hp: number): Mark[] {
  const heart = { sprite: 'heart', y: HEARTS_Y, scale: 0.7 };
  const number = { text: String(hp), x: 1, y: HEARTS_Y, scale: 0.8 };
  if (hp > MOST_HEARTS) return [number, { ...heart, x: -7.5 }];
  return Array.from({ length: hp < 2 ? 0 : hp }, (_, i) => ({
    ...heart,
    x: (i - (hp - 1) / 2) * 4.4,
  }));
}

/** The name of a mirror's slant, which is that of its look too. */
function slantName(slant: number): string {
  return SLANTS[slant] === '/' ? 'slash' : 'backslash';
}

/** Whether the look's own art shows a slant. */
function looksLikeMirror({ look }: Appearance): boolean {
  return look === 'slash' || look === 'backslash';
}

const WAYS = {
  chase: 'chases you',
  flee: 'backs away from you',
  mimic: 'copies your steps',
  patrol: 'walks to and fro',
};

const GUN_PHRASES = {
  // Any robot has a random gun, and the level decides whether that ever fires.
  random: false,
  line: 'Fires when you are in its row or column.',
  none: 'Never fires.',
} as const;

/** Phrases and marks come in this order. */
const TABLE: { [Name in TraitName]?: TraitView<NonNullable<Traits[Name]>> } = {
  robot: {
    phrase: (_, { moveChance, moves = 'chase' }) =>
      moveChance === 0 ? 'A robot.' : `A robot that ${WAYS[moves]}.`,
    badges: { robot: 'a robot' },
    harms: true,
    shines: true,
  },
  solid: {
    phrase: (_, { pushable }) => !pushable && 'Stops steps.',
    badges: { solid: 'stops steps' },
    sounds: { struck: 'blockKnock' },
  },
  stopsShots: {
    phrase: () => 'Stops shots.',
    badges: { shield: 'stops shots' },
    sounds: { struck: 'blockKnock' },
  },
  deadly: {
    phrase: () => 'Deadly to you and to robots.',
    badges: { skull: 'deadly' },
    sounds: { kills: 'pitFall' },
    events: {
      'piece-sunk': { effect: 'sink', sound: 'pitFilled', words: 'It sank, and filled the hole' },
    },
    harms: true,
  },
  pushable: {
    phrase: () => 'Push it.',
    badges: { push: 'can be pushed' },
    marks: (_, { covers }) => [covers && { sprite: 'covered' }],
    state: (_, { covers }) => covers && 'on a target,',
    events: { 'piece-pushed': { effect: 'dust', sound: 'crateSlides', words: 'Pushed' } },
  },
  hp: {
    phrase(hp, { robot, stopsShots }) {
      if (!robot && !stopsShots) return 'A blast destroys it, but no shot does.';
      return hp > 1 ? `Takes ${hp} shots.` : !robot && 'One shot breaks it.';
    },
    badges: { crack: 'can be destroyed' },
    badge: (_, { traits }) => !traits.Robot && 'crack',
    pose: (_, { look, damaged }) => damaged && `${look}-damaged`,
    marks: ({ hp }, { look, damaged }) => [
      damaged && look !== 'tank' && { sprite: 'cracks', y: 2 },
      ...hearts(hp),
    ],
    state: ({ hp }) => hp > 1 && `with ${hp} hp`,
    events: {
      'robot-damaged': { effect: 'chip', sound: 'armourDented', words: 'Robot damaged' },
      'piece-damaged': { effect: 'chip', words: (_, name) => `${name} damaged` },
      'piece-destroyed': {
        effect: 'shatter',
        sound: 'brickCrumbles',
        words: (_, name) => `${name} destroyed`,
      },
    },
  },
  explodes: {
    phrase: () => 'Blasts the squares round it when destroyed.',
    badges: { blast: 'explodes' },
    events: { exploded: { effect: 'explode', sound: 'explosion', words: 'Explosion' } },
    harms: true,
    shines: true,
  },
  turnsShots: {
    phrase: () => 'Turns shots, which then harm everyone.',
    badges: { mirror: 'turns shots' },
    pose: ({ slant }, piece) => looksLikeMirror(piece) && slantName(slant),
    marks: ({ slant }, piece) => [
      !looksLikeMirror(piece) && { sprite: 'slant', flip: SLANTS[slant] === '\\' },
    ],
    state: ({ slant }, { look }) =>
      look === slantName(slant) ? 'mirror' : `${slantName(slant)} mirror`,
    events: { 'shot-turned': { effect: 'glint', sound: 'slashRings', words: 'A shot turned' } },
    shines: true,
  },
  plate: {
    phrase: (number) => `Weight on it opens gate ${number}.`,
    badges: { plate: 'a plate' },
    pose: (_, { look, held }) => held && `${look}-held`,
    marks: ({ number }, { traits }) => [{ text: String(number), x: traits.Gate ? -3.5 : 0 }],
    state: ({ number }, { traits }) => !traits.Gate && String(number),
    sounds: { player: 'plateClicks', pushable: 'plateClicks' },
  },
  gate: {
    phrase: (number) => `Open while plate ${number} is held down.`,
    badges: { gate: 'a gate' },
    pose: ({ open }) => open === 1 && 'gate-open',
    marks: ({ number }, { traits }) => [{ text: String(number), x: traits.Plate ? 3.5 : 0 }],
    state: ({ number, open }) => `${number} ${open ? 'open' : 'closed'}`,
    events: {
      'gate-opened': { effect: 'rollUp', sound: 'gateOpens', words: 'Gate opened' },
      'gate-closed': { effect: 'closeIn', sound: 'gateCloses', words: 'Gate closed' },
    },
  },
  ammo: {
    phrase: (shots) => `Step on it for ${formatCount(shots, 'shot')}.`,
    badges: { ammo: 'gives shots' },
    marks: ({ ammo }) => [ammo > 1 && { text: `+${ammo}`, y: 6, scale: 0.9 }],
    events: { 'ammo-collected': { effect: 'gain', sound: 'batteryCharges' } },
    shines: true,
  },
  gun: {
    phrase: (gun) => GUN_PHRASES[gun],
    badges: { gun: 'fires at random', line: 'fires along its lines' },
    badge: ({ trigger }) => ({ random: 'gun', line: 'line', none: false as const })[GUNS[trigger]],
    harms: true,
  },
  moveChance: {
    phrase(chance) {
      if (chance === 0) return 'Stands still.';
      return chance === 1 ? 'Steps every turn.' : `Steps in ${Math.round(chance * 100)}% of turns.`;
    },
    badges: { anchor: 'stands still', boot: 'has its own pace' },
    badge: ({ chance }) => (chance === 0 ? 'anchor' : 'boot'),
  },
  wallSense: {
    phrase(chance) {
      if (chance === 0) return 'Walks into walls.';
      return `${chance === 1 ? 'Avoids' : 'May avoid'} walls and pits.`;
    },
    badges: { eye: 'avoids walls' },
    badge: ({ chance }) => chance > 0 && 'eye',
  },
  moves: {
    phrase: () => false,
    badges: { flee: WAYS.flee, mimic: WAYS.mimic, patrol: WAYS.patrol },
    badge: ({ way }) => WAYS_TO_MOVE[way] !== 'chase' && WAYS_TO_MOVE[way],
  },
  oneWay: {
    phrase: () => 'Nothing crosses it against the way that it points.',
    badges: { oneway: 'one way only' },
    sounds: { player: 'turnstile', pushable: 'turnstile' },
  },
  facing: {
    phrase: () => false,
    marks: ({ direction }, { look }) => [
      LOOKS[look].facing !== 'rotates' && {
        sprite: 'heading',
        ...along({ x: 0, y: 0 }, direction, 8.5),
        rotation: angleOf(direction),
      },
    ],
    state: ({ direction }) => `facing ${DIRECTION_NAMES[direction]},`,
  },
  target: {
    phrase: () => 'Push something onto it.',
    badges: { target: 'a target' },
    sounds: { pushable: 'targetCovered' },
  },
  every: {
    phrase: () => false,
    marks: ({ every, waited = 0 }) => [
      every > 1 && { sprite: 'clock', x: 0.4, y: 5.6, scale: 0.85 },
      every > 1 && { text: String(every - waited), x: 5.4, y: 5.6, scale: 1 },
    ],
    state: ({ every, waited }) => every > 1 && `due in ${formatCount(every - waited, 'turn')},`,
  },
  // Reactions are shown by their actions.
  on: { phrase: () => false },
};

const UNLISTED = Object.keys(TRAITS).filter((name) => !(name in TABLE)) as TraitName[];

/** Every trait, with its key in a level file and the name of its component. */
export const TRAIT_VIEWS: readonly (TraitView & { name: TraitName; component: string })[] = [
  ...Object.entries(TABLE),
  ...UNLISTED.map((name) => {
    const view = { phrase: () => TRAITS[name].summary, badge: () => 'other' };
    return [name, view] as const;
  }),
].map(([key, view]) => {
  const name = key as TraitName;
  return { ...view, name, component: TRAITS[name].component };
});

/** What one part of the table gives for each trait that a piece has now, without the blanks. */
export function perTrait<Result>(
  { traits }: Pick<Appearance, 'traits'>,
  part: (view: TraitView, values: Values) => Result | false | undefined,
): Result[] {
  return TRAIT_VIEWS.flatMap((view) => {
    const result = traits[view.component] && part(view, traits[view.component]!);
    return result ? [result] : [];
  });
}
