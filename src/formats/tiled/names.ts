// What the names that people give to layers, properties and objects in Tiled say about them.

/** A set of the words in a text. */
function setOf(words: string): Set<string> {
  return new Set(words.split(' '));
}

const WALL_WORDS = setOf(
  'wall collision collidable collideable collider collide colliding obstacle obstruction block blocked blocker blocking solid barrier boundary boundaries impassable impassible unpassable unwalkable nonwalkable',
);
const WALKABLE_WORDS = setOf('walkable passable');
const NEGATIONS = setOf('no non not without');
/** These make "wall" only the place where something else is. */
const DECORATION_WORDS = setOf('deco decor decoration decal shadow paper');

const FLOOR_WORDS = setOf('floor flooring carpet');
/** In a map seen from the side these are solid, so they count only for the lowest of several layers. */
const GROUND_WORDS = setOf('ground background bg backdrop terrain grass base');

const ROBOT_WORDS = setOf('robot bot enemy enemies monster mob foe baddie baddy villain');
/** An "enemy path" or "enemy trigger" is no enemy. */
const MARKER_WORDS = setOf('path route patrol waypoint trigger bullet wall barrier collider');
const PLAYER_WORDS = setOf(
  'player hero spawn start starting spawnpoint startpoint playerstart playerspawn',
);
/** Any other word makes it the start of something else, as in "coin spawn". */
const PLAYER_FILLERS = setOf(
  'point position pos location spot marker here the main first initial default info character level',
);

/** Splits at punctuation, digits and the humps of camel case: `WallLayer_2` has `wall` and `layer`. */
function wordsOf(name: string): string[] {
  const spaced = name
    .slice(0, 100)
    .normalize('NFKC')
    .replaceAll(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  return spaced.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** Whether a name has a word of a set, or its plural. Its humps may be an accident of typing, as in `wALLs`. */
function hasWord(name: string, set: ReadonlySet<string>): boolean {
  const words = [...wordsOf(name), ...wordsOf(name.toLowerCase())];
  return words.some((word) => set.has(word) || set.has(word.replace(/s$/, '')));
}

/** Whether a layer or property called this holds walls: `Wall Layer` does, `Wallpaper` and `No collision` do not. */
export function meansWall(name: string): boolean {
  if (hasWord(name, NEGATIONS)) return hasWord(name, WALKABLE_WORDS);
  return hasWord(name, WALL_WORDS) && !hasWord(name, DECORATION_WORDS);
}

/** Whether a property called this makes a wall by being false. */
export function meansWalkable(name: string): boolean {
  return hasWord(name, WALKABLE_WORDS) && !hasWord(name, NEGATIONS);
}

/** Whether a layer called this is walked on. */
export function meansFloor(name: string): boolean {
  return hasWord(name, FLOOR_WORDS) || meansWalkable(name);
}

/** Whether the lowest layer is the ground if it is called this. */
export function meansGround(name: string): boolean {
  return hasWord(name, GROUND_WORDS);
}

/** The piece that a name such as `Crate`, `crate_2` or `Switches` is, of those given. */
export function pieceCalled(name: string, pieces: readonly string[]): string | undefined {
  const words = wordsOf(name.toLowerCase()).filter((word) => word !== 'layer');
  if (words.length !== 1) return undefined;
  const [word] = words;
  const forms = [word, word.replace(/s$/, ''), word.replace(/es$/, ''), word.replace(/ies$/, 'y')];
  return forms.find((form) => pieces.includes(form));
}

/** What an object called this probably is. An "enemy spawn" is a robot. */
export function likelyRole(name: string): 'player' | 'robot' | undefined {
  if (hasWord(name, ROBOT_WORDS)) return hasWord(name, MARKER_WORDS) ? undefined : 'robot';
  const isPlayer = [name, name.toLowerCase()].some((spelt) => {
    const words = wordsOf(spelt).filter((word) => word.length > 1 && !PLAYER_FILLERS.has(word));
    return words.length > 0 && words.every((word) => PLAYER_WORDS.has(word));
  });
  return isPlayer ? 'player' : undefined;
}
