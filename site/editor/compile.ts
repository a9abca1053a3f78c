import { javascriptLanguage } from '@codemirror/lang-javascript';
import { transform } from 'sucrase';

/** The source of an `ErrorHere`. */
const ERROR_HERE = '(message) => new Error(message)';

/**
 * Turns a file into a script for `createLoader`, with every line where it was. A syntax error throws.
 * Its position is not to be trusted: sucrase blames the `=>` of the function that has the error.
 */
export function compile(file: string, source: string): string {
  // The types go first, as the editor's parser misreads some of them.
  const body = addGuards(stripTypes(source));
  const script = `(async function (exports, require, $guards, $throw) {${body}\n})`;
  // oxlint-disable-next-line typescript/no-implied-eval -- never called: it finds what sucrase lets by, such as `const a;`
  new Function(script);
  return `${script}\n//# sourceURL=${file}`;
}

function stripTypes(source: string): string {
  return transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true })
    .code;
}

type SyntaxNode = ReturnType<typeof javascriptLanguage.parser.parse>['topNode'];

/** The built-in functions that can make a large array in one step. */
const MAKER =
  /^(Array|structuredClone)$|\.(concat|flat|from|slice|split|toReversed|toSorted|toSpliced|with)$/;

/** Whether this is an expression whose size tells how much memory it takes, and which a call can be put around. */
function isMeasured(node: SyntaxNode, source: string): boolean {
  const { name, parent, firstChild, prevSibling } = node;
  // The array may be one that is assigned to, as in `[a.x, ...rest] = list`.
  if (parent?.name === 'ArrayExpression' && prevSibling?.name === 'Spread')
    return !/^[\s\]}]*(=[^=]|of\b)/.test(source.slice(parent.to));
  // In `new new A()()`, a call in the place of the inner one would be taken for the class.
  if (name === 'NewExpression') return parent?.name !== name;
  if (name !== 'CallExpression' || !firstChild) return false;
  const callee = source.slice(firstChild.from, firstChild.to);
  // Brackets would cut an optional chain short.
  return MAKER.test(callee) && !callee.includes('?.');
}

/** Adds the calls of the `Guards` and a `ThrowWatcher`. */
function addGuards(source: string): string {
  const insertions: [position: number, text: string][] = [];
  const surround = ({ from, to }: { from: number; to: number }, before: string, after: string) =>
    insertions.push([from, before], [to, after]);

  javascriptLanguage.parser.parse(source).iterate({
    enter({ name, node }) {
      const thrown = name === 'ThrowStatement' && node.getChild('Expression');
      if (thrown) surround(thrown, ` $throw(${ERROR_HERE}, (`, '))');

      const functionBody = node.getChild('ParamList') && node.lastChild;
      if (functionBody && functionBody.name === 'Block')
        insertions.push([functionBody.from + 1, '$guards.call();']);
      // Any expression can follow the colon as it is, with no brackets around it.
      else if (functionBody && name === 'ArrowFunction')
        insertions.push([functionBody.from, ' $guards.call() ? 0 : ']);

      if (isMeasured(node, source)) surround(node, ' $guards.made((', '))');

      const body = /^(For|While|Do)Statement$/.test(name) && node.getChild('Statement');
      if (!body) return;
      // A label must stay right before its loop.
      let loop = node;
      while (loop.parent?.name === 'LabeledStatement') loop = loop.parent;
      let owner = node.parent;
      while (owner && !owner.getChild('ParamList')) owner = owner.parent;
      const isInGenerator = Boolean(owner?.getChild('Star'));
      surround(loop, `{const $turn = $guards.loop(${ERROR_HERE}, ${isInGenerator});`, '}');
      surround(body, '{$turn();', '}');
    },
  });
  // Where several things end at one place, the expression ends before the blocks around it.
  const rank = (text: string): number => ['))', '}', text].indexOf(text);
  return insertions
    .toSorted((one, other) => one[0] - other[0] || rank(one[1]) - rank(other[1]))
    .reduceRight(
      (text, [position, added]) => text.slice(0, position) + added + text.slice(position),
      source,
    );
}
