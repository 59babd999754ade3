// Finding in built scripts and styles the features that the oldest browsers lack, by MDN's data.
import type { Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import { createRequire } from 'node:module';
import { parseSync, Visitor, type ESTree } from 'vite';
import { OLDEST_BROWSERS } from './oldest-browsers.ts';

const { api, css, javascript } = createRequire(import.meta.url)(
  '@mdn/browser-compat-data',
) as Record<string, Identifier>;

/** The names that scripts use, as far as their syntax tells. */
interface Names {
  /** Each variable, and each `Variable.member`. */
  paths: Set<string>;
  /** The methods that are called, on anything. */
  called: Set<string>;
  /** The keys of the scripts' own objects and classes. */
  defined: Set<string>;
}

/** The interfaces of the global objects that are spelt in lower case. */
const GLOBALS: Record<string, string> = {
  window: 'Window',
  document: 'Document',
  navigator: 'Navigator',
  crypto: 'Crypto',
  performance: 'Performance',
};

const OWNERS: Identifier = { ...api, ...javascript.builtins };

/** Whether a browser of that version has the feature. One with known gaps counts. */
function covers(support: SimpleSupportStatement, version: string): boolean {
  const { version_added: added, prefix, alternative_name: otherName, flags } = support;
  if (!added || prefix || otherName || flags) return false;
  return parseFloat(added.replace('≤', '')) <= parseFloat(version);
}

/** The oldest browsers that lack a feature; none if MDN does not know it. */
function lacking(feature?: Identifier): string[] {
  const support = feature?.__compat?.support;
  return Object.entries(OLDEST_BROWSERS)
    .filter(([name, version]) => {
      const statements = support?.[name as keyof typeof OLDEST_BROWSERS];
      return statements && ![statements].flat().some((each) => covers(each, version));
    })
    .map((browser) => browser.join(' '));
}

/** The name after a dot, or of a key. Nothing if it is computed. */
function nameOf(key: ESTree.Node, computed: boolean): string {
  return !computed && key.type === 'Identifier' ? key.name : '';
}

/** Adds the names in one script to `names`. */
// oxlint-disable-next-line max-lines-per-function -- one table of the kinds of node that hold a name
function gatherNames(source: string, { paths, called, defined }: Names): void {
  /** Notes a key of an object or a class. */
  const define = (node: { key: ESTree.Node; computed: boolean }): void =>
    void defined.add(nameOf(node.key, node.computed));
  new Visitor({
    MemberExpression({ object, property, computed }) {
      paths.add(`${nameOf(object, false)}.${nameOf(property, computed)}`);
    },
    NewExpression: ({ callee }) => void paths.add(nameOf(callee, false)),
    CallExpression({ callee }) {
      if (callee.type === 'MemberExpression') called.add(nameOf(callee.property, callee.computed));
      else paths.add(nameOf(callee, false));
    },
    AssignmentExpression({ left }) {
      if (left.type === 'MemberExpression') defined.add(nameOf(left.property, left.computed));
    },
    Property: define,
    PropertyDefinition: define,
    MethodDefinition: define,
  }).visit(parseSync('built.js', source).program);
}

/** MDN's entry for `fetch`, `URL.canParse` or `navigator.share`, or else for the part before the dot. */
function featureAt(path: string): Identifier | undefined {
  const [first, member] = path.split('.');
  const owner = OWNERS[GLOBALS[first] ?? first] ?? (member ? undefined : api.Window[first]);
  return owner?.[`${member}_static`] ?? owner?.[member] ?? owner;
}

/** A method's owner is not known, so this is the most widely supported method of that name. */
function methodNamed(name: string): Identifier | undefined {
  const methods = (Object.values(OWNERS) as Identifier[]).flatMap((owner) =>
    Object.hasOwn(owner, name) ? owner[name] : (owner[`${name}_static`] ?? []),
  );
  return methods.toSorted((a, b) => lacking(a).length - lacking(b).length)[0];
}

/** The properties, pseudo-classes, at-rules and functions in a minified stylesheet. */
function styleFeatures(source: string): [string, Identifier | undefined][] {
  const kinds: [RegExp, Identifier][] = [
    [/[{;]([a-z][a-z-]*):/g, css.properties],
    [/:([a-z][a-z-]*)(?=[^{};]*{)/g, css.selectors],
    [/@([a-z-]+)/g, css['at-rules']],
    [/([a-z][a-z-]*)\(/g, { ...css.types, ...css.types.color }],
  ];
  return kinds.flatMap(([pattern, features]) =>
    Array.from(source.matchAll(pattern), ([, name]) => [`css:${name}`, features[name]]),
  );
}

/** The features that a site's scripts and styles use too early, each with the browsers that lack it. */
export function tooNew(
  scripts: readonly string[],
  styles: readonly string[],
): Map<string, string[]> {
  const names: Names = { paths: new Set(), called: new Set(), defined: new Set() };
  for (const script of scripts) gatherNames(script, names);
  const methods = [...names.called].filter((name) => !names.defined.has(name));
  const used = [
    ...[...names.paths].map((path) => [path, featureAt(path)] as const),
    ...methods.map((name) => [`.${name}()`, methodNamed(name)] as const),
    ...styles.flatMap(styleFeatures),
  ];
  const judged = used.map(([name, feature]) => [name, lacking(feature)] as const);
  return new Map(judged.filter(([, browsers]) => browsers.length > 0));
}
