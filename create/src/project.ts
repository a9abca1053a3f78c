// What a new project holds: the template, with its names filled in.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { ROOT, TARBALL } from './library.ts';
import type { Names } from './names.ts';

/** Each file's contents, by its path in the project. */
export type Files = Map<string, string | Buffer>;

const TEMPLATE = join(ROOT, 'create/template');
const STARTAIL = join(ROOT, 'demos/game');

/** The parts of a project that are its game. The rest are its tools. */
const GAME_PARTS = ['index.html', 'page.css', 'icon.svg', 'README.md', 'src', 'tests'];

/** What trying out the template in a clone leaves in it. */
const LEFTOVERS = /^(node_modules|dist|package-lock\.json|.*\.zip)$/;

const TEXT_FILE = /\.(html|css|md|[jt]s|json)$/;

export function projectFiles(names: Names, startail: boolean): Files {
  const files: Files = new Map();

  function add(source: string, part: string, replacements: Record<string, string>): void {
    for (const path of pathsIn(source, part)) {
      const bytes = readFileSync(join(source, path));
      // npm leaves a .gitignore out of a package, so the template's has no dot.
      const target = path === 'gitignore' ? '.gitignore' : path;
      files.set(target, TEXT_FILE.test(path) ? replaced(bytes.toString(), replacements) : bytes);
    }
  }

  for (const part of readdirSync(TEMPLATE).filter((name) => !LEFTOVERS.test(name))) {
    if (startail && GAME_PARTS.includes(part)) continue;
    add(TEMPLATE, part, { 'my-game.save-name': names.save, 'My Game': names.title });
  }
  for (const part of startail
    ? readdirSync(STARTAIL).filter((name) => GAME_PARTS.includes(name))
    : []) {
    // Its README links to the manual, which a project has in node_modules.
    add(STARTAIL, part, {
      "'startail'": `'${names.save}'`,
      '](../../': '](node_modules/scenelet/',
    });
  }

  const manifest = JSON.parse(String(files.get('package.json')));
  manifest.name = names.package;
  manifest.dependencies = { ...manifest.dependencies, scenelet: `file:${TARBALL}` };
  return files.set('package.json', `${JSON.stringify(manifest, null, 2)}\n`);
}

/** The file at `path`, or every file under it. */
function pathsIn(source: string, path: string): string[] {
  if (!statSync(join(source, path)).isDirectory()) return [path];
  return readdirSync(join(source, path)).flatMap((name) => pathsIn(source, posix.join(path, name)));
}

function replaced(text: string, replacements: Record<string, string>): string {
  return Object.entries(replacements).reduce(
    (result, [placeholder, value]) => result.replaceAll(placeholder, () => value),
    text,
  );
}
