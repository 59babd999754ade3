// The badges by which an invented piece shows how it differs from the standard piece that it looks like.
import { actionView } from './actions.ts';
import { startingAppearance, type Appearance } from './appearance.ts';
import { pieceBehind, type LookName } from './looks.ts';
import { perTrait } from './traits.ts';

interface Badge {
  /** Its sprite is `badge-<name>`. */
  name: string;
  /** The look suggests this, but the piece lacks it. */
  without: boolean;
}

/** Those of the piece's traits, and then those of its actions; each once. */
function badgeNames(piece: Appearance): string[] {
  const ofTraits = perTrait(piece, ({ badge, badges = {} }, values) =>
    badge ? badge(values, piece) : Object.keys(badges)[0],
  );
  const commands = piece.traits.Reacts ? piece.reactions.flatMap((each) => each.commands) : [];
  const ofActions = commands.flatMap(({ action }) => Object.keys(actionView(action).badges ?? {}));
  return [...new Set([...ofTraits, ...ofActions])];
}

const implied = new Map<LookName, string[]>();

/** What a look tells a player without any badge. */
function impliedBy(look: LookName): string[] {
  if (!implied.has(look)) implied.set(look, badgeNames(startingAppearance(pieceBehind(look))));
  return implied.get(look)!;
}

/** What a piece does beyond its look, and then what its look promises in vain. Art of its own gets none. */
export function badgesOf(piece: Appearance): Badge[] {
  if (piece.art) return [];
  const promised = impliedBy(piece.look);
  const actual = badgeNames(piece);
  // The price on a piece says that it takes items.
  const added = actual.filter(
    (name) => !promised.includes(name) && !(name === 'take' && piece.price),
  );
  // A robot can have none of a fixture's traits, so its own badge says that they are gone.
  const lacking = added.includes('robot') ? [] : promised.filter((name) => !actual.includes(name));
  return [
    ...added.map((name) => ({ name, without: false })),
    ...lacking.map((name) => ({ name, without: true })),
  ];
}
