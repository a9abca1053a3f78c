import type { Tape } from '../../tape/format.ts';
import { crashTextOf } from '../crash.ts';

export const TAPE_FILE = 'game.tape.json';

/** How a test in `tests/` gets the first scene's factory. */
export interface FactoryImport {
  readonly name: string;
  /** Such as `{ title }`. */
  readonly clause: string;
  /** Missing if no module is known to export it. */
  readonly from?: string;
}

/** The code that called `dev`. `file` is its path from the project's folder. */
export interface Caller {
  readonly file: string;
  readonly line: number;
  readonly text?: string;
}

/** The test has these names already. */
const TAKEN = /^(assert|assets|default|game|replay|shared|tape|test)$/;

const IMPORT = /^\s*import\s+([^'";]+?)\s+from\s*['"](\.[^'"]*)['"]/gm;

/** Returns how a file in `tests/` names the module that `file` names as `specifier`. */
function pathFromTests(file: string, specifier: string): string {
  const parts = ['..', ...file.split('/').slice(0, -1)];
  for (const part of specifier.split('/')) {
    if (part === '..' && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** Finds where the caller of `dev` got its factory, whose own name a bundler may have changed. */
export function importOf(ownName: string, caller?: Caller): FactoryImport {
  const { file = '', line = 1, text = '' } = caller ?? {};
  const call = text.split('\n').slice(line - 1, line + 1);
  const local = /\bdev(?:<.*>)?\(\s*([\w$]+)\s*[,)]/.exec(call.join('\n'))?.[1] ?? ownName;
  const known = /^[a-z_$][\w$]*$/i.test(local) && local !== 'default' ? local : 'title';
  const name = TAKEN.test(known) ? 'firstScene' : known;
  const named = (exported: string): string =>
    exported === name ? `{ ${name} }` : `{ ${exported} as ${name} }`;

  for (const [, clause = '', specifier = ''] of text.matchAll(IMPORT)) {
    const from = pathFromTests(file, specifier);
    if (/^[\w$]+/.exec(clause)?.[0] === local) return { name, clause: name, from };
    for (const entry of /{(.*)}/s.exec(clause)?.[1]?.split(',') ?? []) {
      const [exported = '', as = exported] = entry.trim().split(/\s+as\s+/);
      if (as === local) return { name, clause: named(exported), from };
    }
  }
  return { name, clause: named(known) };
}

/** A string as code. It is safe in a comment too, as it has no line break of any kind. */
function quote(text: string): string {
  const inside = JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'");
  return `'${inside.replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}'`;
}

const importLine = (clause: string, from: string): string =>
  `import ${clause} from ${quote(from)};`;

const listOf = (names: Iterable<string>): string => [...new Set(names)].map(quote).join(', ');

/** The lines of a comment that says how a crash's test is to fail. */
function expectationOf({ end, error, length }: Tape): string[] {
  if (!end.startsWith('crash')) return [];
  const thrown = error ? quote(crashTextOf(error)) : 'the error that the game threw';
  if (end === 'crash after full')
    return [
      `The tape was full before the game crashed with ${thrown}.`,
      'So this test fails even after a fix. Record a shorter way to the crash.',
    ];
  if (error?.byPlugin)
    return [
      `The crash was a plugin's: ${thrown}.`,
      'A replay runs no plugin, so this test fails even after a fix. Test the plugin with simulate().',
    ];
  return [
    `Before the fix, expect this to fail on frame ${length} with ${thrown}.`,
    'The wording may differ outside the browser. Trust this test once you have seen it fail that way.',
  ];
}

/**
 * Writes a uvu test that replays the saved tape. `fields` are those that no tape holds. Code that
 * `isInPage` has no folder to save files in, so its test has the tape in it.
 */
export function testTextOf(
  tape: Tape,
  factory: FactoryImport,
  fields: string[],
  file?: string,
  isInPage = false,
): string {
  const entry = file ? quote(file) : 'the file that calls dev()';
  const taped = Object(JSON.parse(tape.shared)) as object;
  const live = listOf(fields.filter((field) => !Object.hasOwn(taped, field)));
  const loads = listOf(tape.loads.map(({ name }) => name));
  const stack = (tape.stacks.at(-1)?.slice(1) ?? []) as string[];
  const [title, check] = tape.end.startsWith('crash')
    ? [
        `the game gets past frame ${tape.length}`,
        `assert.ok(game.stack.length, 'the game goes on');
  game.wait(1); // An edit may have moved the crash to a later frame.`,
      ]
    : ['the tape plays to its end', `assert.equal(game.stack, [${stack.map(quote).join(', ')}]);`];
  const expectation = expectationOf(tape).map((line) => `// ${line}\n`);
  const importNote = `
// Fill in: move the first scene out of ${entry}, which starts a game, and import it from its new file.`;
  const sharedNote = `Fill in the fields that no tape holds: ${live}. Without them the test may fail for another reason.
  // Make shared as ${entry} does, with stand-ins for what needs a browser, such as sound.`;
  const assetsNote = `Fill in a stand-in for each name in the game's load(): ${loads}.
  // An image can be { width: 100, height: 100 }. For JSON, import its file, as the tape is imported.`;

  const heading = isInPage
    ? `Paste this in the place of the tests of ${entry}.`
    : `Save this as tests/tape.test.ts, with ${TAPE_FILE} from Save tape beside it.`;
  const from = isInPage ? `./${file}` : factory.from;
  const tapeLine = isInPage
    ? `\nconst tape = ${JSON.stringify(tape)};`
    : `import tape from './${TAPE_FILE}' with { type: 'json' };`;

  return `// ${heading}
${importLine('{ replay }', 'scenelet/testing')}
${importLine('{ test }', 'uvu')}
${importLine('* as assert', 'uvu/assert')}${from ? '' : importNote}
${importLine(factory.clause, from ?? '../src/scenes.ts')}
${tapeLine}

${expectation.join('')}test('${title}', async () => {
  // ${live ? sharedNote : 'The tape has every field of shared.'}
  const shared = {};
  // ${loads ? assetsNote : 'The game loads nothing.'}
  const assets = {};
  const game = await replay(tape, ${factory.name}, { shared, assets });
  ${check}
});

test.run();
`;
}
