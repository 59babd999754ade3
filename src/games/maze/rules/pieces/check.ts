// What can be wrong with a level's pieces, beyond what the schema can see.
import type { Problem } from '../../../../kernel/problems.ts';
import { countProblems, looseEnds, reactionProblems } from '../reactions/check.ts';
import type { MazeLevel } from '../schema.ts';
import {
  definedKinds,
  kindsInPlay,
  legendOf,
  type Kind,
  type Legend,
  type Lettered,
} from './kinds.ts';
import { upperCase } from './letters.ts';
import { mixFault } from './mixes.ts';
import type { Piece } from './piece.ts';
import type { TraitName, Traits } from './traits.ts';

export const MOST_LETTERS = 64;

const TAKEN: Record<string, string> = {
  '#': 'a wall',
  '.': 'floor',
  P: 'the player',
  R: 'a robot',
};
const PRINTABLE = /^[^\p{C}\p{Z}\p{M}]$/u;
const JOINED_EMOJI = /^[\p{Extended_Pictographic}\p{Regional_Indicator}]./u;

/** A letter must be one printable character, not reserved, and not given before in either case. */
export function letterFault(key: string, earlier: readonly string[]): string | undefined {
  const letter = upperCase(key);
  const shown = JSON.stringify(key.slice(0, 40));
  if (!PRINTABLE.test(key) && JOINED_EMOJI.test(key))
    return `${shown} is an emoji made of several characters; use a plain one, such as "🧱"`;
  if (!PRINTABLE.test(key))
    return `${shown} cannot be a piece's letter; use one printable character`;
  if (Object.hasOwn(TAKEN, letter))
    return `${shown} always means ${TAKEN[letter]}; use another letter`;
  if (!earlier.some((other) => upperCase(other) === letter)) return undefined;
  return `${shown} is given twice, as a map's letters are the same in either case; use another letter`;
}

/** Until the letters are right, the map cannot be read. */
export function letterProblems({ pieces = {} }: MazeLevel): Problem[] {
  const keys = Object.keys(pieces);
  if (keys.length > MOST_LETTERS) {
    const message = `${keys.length} pieces are over the limit of ${MOST_LETTERS} letters in a level`;
    return [{ path: ['pieces'], message, malformed: true }];
  }
  return keys.flatMap((key, index) => {
    const message = letterFault(key, keys.slice(0, index));
    return message ? [{ path: ['pieces', key], message, malformed: true }] : [];
  });
}

/** Why things with these traits cannot start on one square, if they cannot. The player has none. */
function sharingFault(traits: readonly (Traits | undefined)[]): string | undefined {
  const floors = traits.filter((each) => each && !each.robot && !each.pushable);
  const movers = traits.length - floors.length;
  if (movers > 1) return 'a stack has only one mover: the player, a robot or a pushable piece';
  if (traits.filter((each) => each?.solid).length > 1) return 'a stack has only one solid piece';
  const isUnsafe = movers > 0 && floors.some((each) => each!.solid ?? each!.deadly);
  return isUnsafe ? 'no mover can start on something solid or deadly' : undefined;
}

/** Why these letters cannot start on one square, if they cannot. They are in upper case. */
export function stackFault({ byLetter }: Legend, members: readonly string[]): string | undefined {
  const unknown = members.find(
    (letter) => letter !== 'P' && (byLetter.get(letter)?.isMade ?? true),
  );
  if (unknown !== undefined)
    return `${JSON.stringify(unknown.slice(0, 40))} is not P, R or the letter of a single piece of this level`;
  if (new Set(members).size < members.length) return 'a stack has each letter only once';
  return sharingFault(members.map((letter) => byLetter.get(letter)?.traits));
}

/** The first letter of a sprite's rows that has no colour. */
function spriteProblems({ sprite }: Piece): Problem[] {
  return (sprite?.rows ?? [])
    .flatMap((row, y) => {
      const letter = Array.from(row).find(
        (each) => !'. '.includes(each) && !Object.hasOwn(sprite!.colours, each),
      );
      const message = `the sprite's ${JSON.stringify(letter)} has no colour; add it to "colours", or use . for a clear pixel`;
      return letter ? { path: ['sprite', 'rows', y], offset: row.indexOf(letter), message } : [];
    })
    .slice(0, 1);
}

/** What has no meaning in one piece, each with its path inside that piece. The editor's form asks too. */
export function pieceProblems(piece: Piece, legend: Legend): Problem[] {
  const mix = mixFault(Object.keys(piece.traits) as TraitName[]);
  const reactions = (piece.traits.on ?? []).flatMap((file, i) =>
    reactionProblems(file, piece.traits, legend).map(({ path = [], message }) => {
      return { path: ['on', i, ...path], message: `reaction ${i + 1}: ${message}` };
    }),
  );
  return [...(mix ? [{ message: mix }] : []), ...reactions, ...spriteProblems(piece)];
}

/** A problem of one letter, with its place in the level. */
function inPiece({ key }: Lettered, problem: Problem): Problem {
  const { path = [], message } = problem;
  return { ...problem, path: ['pieces', key, ...path], message: `piece "${key}": ${message}` };
}

/** A gate in play needs a plate with its number in play too. */
function gateProblems(inPlay: readonly Kind[]): Problem[] {
  return inPlay.flatMap((kind) => {
    const { gate } = kind.traits;
    if (gate === undefined || inPlay.some(({ traits }) => traits.plate === gate)) return [];
    return inPiece(kind, {
      message: `gate ${gate} has no plate to open it; put a piece with "plate": ${gate} on the map`,
    });
  });
}

/** A goal needs something in play that can meet it. */
function goalProblems({ rules: { goal } }: MazeLevel, inPlay: readonly Kind[]): Problem[] {
  const path = ['rules', 'goal'];
  if (goal === 'cover' && !inPlay.some(({ traits }) => traits.target)) {
    return [
      { path, message: 'the goal "cover" needs a target; put the piece "target" on the map' },
    ];
  }
  const commands = inPlay.flatMap(({ reactions }) =>
    reactions.flatMap((reaction) => reaction.commands),
  );
  if (goal !== 'custom' || commands.some(({ action }) => action.name === 'win')) return [];
  return [
    { path, message: 'the goal "custom" needs a piece that can "win"; put a "flag" on the map' },
  ];
}

/** Every piece, stack and goal of a level that has no meaning. */
export function meaningProblems(level: MazeLevel): Problem[] {
  const legend = legendOf(level);
  const inPlay = kindsInPlay(level);
  const pieces = definedKinds(level).flatMap((kind) =>
    pieceProblems(kind, legend).map((problem) => inPiece(kind, problem)),
  );
  const stacks = legend.stacks.flatMap((stack) => {
    const message = stackFault(legend, stack.members);
    return message ? inPiece(stack, { message }) : [];
  });
  const faults = [...pieces, ...stacks, ...countProblems(legend)];
  // A reaction that cannot be read may be the very one that makes the plate, or wins.
  return faults.length > 0 ? faults : [...gateProblems(inPlay), ...goalProblems(level, inPlay)];
}

/** What is probably a mistake among the pieces in play. */
export function pieceWarnings(level: MazeLevel): Problem[] {
  const inPlay = kindsInPlay(level);
  const idle = inPlay.filter(({ traits }) => traits.gate && !traits.solid && !traits.stopsShots);
  const message =
    'this gate is neither solid nor stops shots, so opening it changes nothing; add "like": "gate"';
  const warnings = [...idle.map((kind) => ({ kind, message })), ...looseEnds(inPlay)];
  return warnings.map(({ kind, ...problem }) => inPiece(kind, problem));
}
