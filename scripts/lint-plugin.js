// The project's own lint rules. Plain JavaScript, because Node 20 loads this file as it is.
import path from 'node:path';

const CORE = ['kernel', 'grid', 'formats'];
const SCREEN_PACKAGES = /^(three|tone|preact|@preact)(\/|$)/;

/** The layers that each layer may import, beside itself. */
const MAY_IMPORT = {
  kernel: [],
  grid: ['kernel'],
  formats: ['kernel', 'grid'],
  rules: CORE,
  view: [...CORE, 'rules', 'platform', 'ui'],
  platform: ['kernel', 'grid'],
  ui: ['kernel', 'grid', 'platform'],
  shell: [...CORE, 'platform', 'ui'],
  library: ['kernel', 'formats', 'rules-list'],
  server: ['kernel', 'formats', 'rules-list'],
  cli: ['kernel', 'formats', 'rules-list', 'library', 'server'],
};
const ON_SCREEN = ['view', 'platform', 'ui', 'shell'];
const ON_NODE = ['server', 'cli'];

/** The layer of `file`, and its game if it has one; nothing for a file outside src/. */
function placeOf(file) {
  const [top, folder, game, part] = path.relative(process.cwd(), file).split(path.sep);
  if (top !== 'src') return {};
  if (folder !== 'games') return { layer: folder };
  return part ? { layer: part, game } : { layer: `${path.parse(game).name}-list` };
}

/** Files outside the layers, such as main.ts and the workers' entries, may import anything. */
function mayImport(file, source) {
  const from = placeOf(file);
  if (!(from.layer in MAY_IMPORT)) return true;
  if (source === 'bitecs') return file.endsWith(`kernel${path.sep}tables.ts`);
  if (SCREEN_PACKAGES.test(source)) return ON_SCREEN.includes(from.layer);
  if (source.startsWith('node:')) return ON_NODE.includes(from.layer);
  if (!source.startsWith('.')) return true;
  const to = placeOf(path.resolve(path.dirname(file), source));
  if (to.game && to.game !== from.game) return false;
  return !to.layer || to.layer === from.layer || MAY_IMPORT[from.layer].includes(to.layer);
}

const importBoundaries = {
  create(context) {
    const check = ({ source }) => {
      if (typeof source?.value !== 'string' || mayImport(context.filename, source.value)) return;
      context.report({
        node: source,
        message: 'This import crosses a line in docs/architecture.md.',
      });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

const docComments = {
  create(context) {
    const check = (node) => {
      const statement = node.parent.type.startsWith('Export') ? node.parent : node;
      const comments = context.sourceCode.getCommentsBefore(statement);
      if (comments.some(({ type, value }) => type === 'Block' && value.startsWith('*'))) return;
      context.report({ node, message: 'A named function needs a doc comment.' });
    };
    return {
      FunctionDeclaration: check,
      VariableDeclaration(node) {
        if (node.declarations.some(({ init }) => init?.type.endsWith('FunctionExpression')))
          check(node);
      },
      Program(node) {
        if (/^(#!.*\n)?\/\/ \S/.test(context.sourceCode.text)) return;
        context.report({ node, message: 'Open the file with a // line that says its job.' });
      },
    };
  },
};

const exceptionReasons = {
  create: (context) => ({
    Program() {
      for (const { value, loc } of context.sourceCode.getAllComments()) {
        if (!/^\s*(ox|es)lint-disable/.test(value) || / -- \S/.test(value)) continue;
        context.report({ loc, message: 'Give the reason for this exception, after " -- ".' });
      }
    },
  }),
};

const packedDeclarations = {
  create: (context) => ({
    VariableDeclarator(node) {
      const { id, init } = node;
      if (id.type !== 'ArrayPattern' || init?.type !== 'ArrayExpression') return;
      if (init.elements.some((element) => element?.type === 'SpreadElement')) return;
      context.report({ node, message: 'Declare each name on a line of its own.' });
    },
  }),
};

/** A component that reads a signal is skipped while its props stay the same, and a world always does. */
const liveWorld = {
  create(context) {
    const message = 'Take `play` as the prop, and read the world with liveRun(play).';
    return {
      JSXAttribute(node) {
        if (['world', 'run'].includes(node.name.name)) context.report({ node, message });
      },
      MemberExpression(node) {
        const read = context.sourceCode.getText(node);
        if (/\b(play\.run|presenter\.world)$/.test(read)) context.report({ node, message });
      },
    };
  },
};

/** The lines of a function's body that hold code outside its markup. */
function linesOutsideMarkup(context, node, markup) {
  const tokens = context.sourceCode.getTokens(node.body);
  const isMarkup = ({ range: [at] }) => markup.some(([start, end]) => at >= start && at < end);
  return new Set(tokens.filter((token) => !isMarkup(token)).map(({ loc }) => loc.start.line)).size;
}

/** For .tsx files, in place of max-lines-per-function: a component's markup does not count. */
const linesBesideMarkup = {
  meta: { schema: [{ type: 'integer' }] },
  create(context) {
    const [most] = context.options;
    const markup = [];
    const check = (node) => {
      if (node.loc.end.line - node.loc.start.line < most) return;
      const lines = linesOutsideMarkup(context, node, markup);
      if (lines <= most) return;
      context.report({
        node,
        message: `This has ${lines} lines beside its markup; ${most} may be.`,
      });
    };
    return {
      JSXElement: (node) => markup.push(node.range),
      JSXFragment: (node) => markup.push(node.range),
      'FunctionDeclaration:exit': check,
      'FunctionExpression:exit': check,
      'ArrowFunctionExpression:exit': check,
    };
  },
};

/** What the solver leaves out of a state, or reaches the seed and the tick by. */
const LEFT_OUT = new Set(['tick', 'score', 'seed', 'serial', 'nextSerial', 'lives', 'keyFor']);

/** For the rules of a game that has a solver: a system that read these would make its proofs false. */
const solverBlind = {
  create(context) {
    const check = (node) => {
      const name = node.name ?? node.value;
      if (!LEFT_OUT.has(name)) return;
      context.report({
        node,
        message: `The solver leaves "${name}" out. Keep what a rule needs in a component.`,
      });
    };
    return {
      MemberExpression: ({ property, computed }) =>
        (!computed || property.type === 'Literal') && check(property),
      ObjectPattern: ({ properties }) => properties.forEach(({ key }) => key && check(key)),
      ImportSpecifier: ({ imported }) => check(imported),
    };
  },
};

export default {
  meta: { name: 'voltmaze' },
  rules: {
    'import-boundaries': importBoundaries,
    'doc-comments': docComments,
    'exception-reasons': exceptionReasons,
    'no-packed-declarations': packedDeclarations,
    'max-lines-beside-markup': linesBesideMarkup,
    'solver-blind': solverBlind,
    'live-world': liveWorld,
  },
};
