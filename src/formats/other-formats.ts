// Recognising the text files that are brought in place of a level, to say what to bring.
import { isObject } from './json-values.ts';
import { quoted } from './errors.ts';

export const PICTURE =
  'a picture; export the map that it shows as a Tiled map, or as a text or CSV grid';

const OGMO =
  'from Ogmo Editor, which is not read; export its walls as a grid layer in 2D array mode and bring that list of 0 and 1, or a Tiled map';
const LDTK =
  'an LDtk project or level, which is not read; in LDtk, export it as Tiled files, or use the CSV of an IntGrid layer from its Super Simple Export';
const LDTK_KEYS = ['__header__', 'jsonVersion', 'layerInstances', 'neighbourLevels'];

const PUZZLESCRIPT =
  'PuzzleScript source, whose rules are not read; copy one board from its LEVELS into a file of its own, and name its symbols with --legend';

/** Tiled keeps these beside its maps. */
function tiledSideFile(kind: unknown): string | undefined {
  if (kind !== 'tileset' && kind !== 'template' && kind !== 'world') return undefined;
  return `a Tiled ${kind}, not a map; bring the .tmx or .tmj file`;
}

/** What a JSON object is and what to bring instead, to follow "this is"; nothing if it may be a level or a map. */
export function otherJsonFormat(value: Record<string, unknown>): string | undefined {
  const layer: unknown = Array.isArray(value.layers) && value.layers[0];
  if ('ogmoVersion' in value || (isObject(layer) && '_eid' in layer)) return OGMO;
  if (LDTK_KEYS.some((key) => key in value)) return LDTK;
  if ('layers' in value) return undefined;
  return tiledSideFile('tilecount' in value ? 'tileset' : value.type);
}

/** The same for XML, by the name of a root element that is not `map`. */
export function otherXmlFormat(root: string): string {
  if (root === 'svg') return PICTURE;
  if (root === 'level') return OGMO;
  const unknown = `XML with the root ${quoted(root)}, not a map; bring the .tmx or .tmj file`;
  return tiledSideFile(root) ?? unknown;
}

/** The same for a program in PuzzleScript, which is known by the headings of its sections. */
export function otherTextFormat(text: string): string | undefined {
  if (!/^[ \t]*levels[ \t]*$/im.test(text)) return undefined;
  const section = /^[ \t]*(?:collisionlayers|winconditions|\S{1,40} += +background)[ \t]*$/im;
  return section.test(text) ? PUZZLESCRIPT : undefined;
}
