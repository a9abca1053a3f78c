// For zip.js: finds the files that the game names, and that its release in dist/ would not get.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, posix, relative } from 'node:path';
import { normalizePath, parseSync } from 'vite';

const ASSET =
  /\.(a?png|jpe?g|gif|webp|avif|svg|ico|bmp|mp[34]|m4a|aac|og[ga]|opus|wav|flac|webm|woff2?|[ot]tf|json|txt|csv|xml|tm[jx]|bin|wasm|webmanifest|css)$/i;
const SCRIPT = /\.m?js$/i;
const ELSEWHERE = /^([a-z][\w+.-]*:|\/\/)/i;
const LOADER = /(^|\.)(imageAt|jsonAt|fetch|Audio)$/;
const FORM = "new URL('./ship.png', import.meta.url)";

/** `modules` has the path of each module of the build. Returns a sentence for each problem. */
export function checkAssets(modules) {
  const built = readdirSync('dist')
    .filter((name) => /\.(html|js|css)$/.test(name))
    .map((name) => readFileSync(join('dist', name), 'utf8'))
    .join('\n');
  /** Code that only `npm start` runs is left out of the release, and so are its texts. */
  const isReleased = (path) => path.split('*').every((part) => built.includes(part));
  const errors = [];

  for (const file of modules.filter(isOwnCode).map((id) => normalizePath(relative('.', id)))) {
    for (const { kind, path, line } of namesIn(file)) {
      const place = `${file}:${line}:`;
      if (kind === 'hidden') {
        errors.push(`${place} Vite cannot tell which file this is. Write it out, as in ${FORM}.`);
      } else if (kind === 'url') {
        const problem = problemOfUrl(path, dirname(file), isReleased);
        if (problem) errors.push(`${place} ${problem}`);
      } else if (isReleased(path)) {
        const problem = problemOfAddress(path, kind === 'loaded');
        if (problem) errors.push(`${place} ${problem}`);
        else if (canBeStale(path)) errors.push(`${place} ${staleProblem(path)}`);
      }
    }
  }
  for (const address of addressesInPage()) {
    const problem = problemOfAddress(address, true);
    if (problem) errors.push(`index.html or its CSS: ${problem}`);
  }
  if (errors.length)
    errors.push(
      'If a file must keep its name, or your host supplies it, comment its line with @vite-ignore.',
    );
  return errors;
}

function isOwnCode(id) {
  return /\.m?[jt]sx?$/.test(id) && !id.includes('/node_modules/') && existsSync(id);
}

/** Checks the path in a `new URL(path, import.meta.url)`, whose file Vite puts in the release. */
function problemOfUrl(path, folder, isReleased) {
  const [from, name] = [path.startsWith('/') ? '.' : folder, path.replace(/[?#].*/, '')];
  if (find(from, name)) return;
  if (path.startsWith('/') && canBeStale(path)) return staleProblem(path);
  const other = find(from, name, 'i');
  if (other) return `'${path}' has the wrong case. The file is ${other}.`;
  // Vite has replaced the path if it found the file in another way, as in a package.
  if (path.includes('*') || isReleased(path)) return `There is no file ${posix.join(from, name)}.`;
}

/** Checks a plain string, which a browser would look for beside the page. */
function problemOfAddress(address, isLoaded) {
  if (!/^[^*].*\.\w+([?#].*)?$|^[./]*\w+\/.*\*/.test(address) || ELSEWHERE.test(address)) return;
  const inRelease = pathFrom('/game/', address);
  if (inRelease.startsWith('/game/') && find('dist', inRelease.slice('/game/'.length))) return;

  const atHome = pathFrom('/', address);
  // `npm start` serves every file of the project, so one that is there would fail only for players.
  const found = find('public', atHome, 'i') ?? find('.', atHome, 'i');
  if (isLoaded && SCRIPT.test(atHome))
    return `'${address}' is not in the release. Put the script in public/.`;
  if (ASSET.test(found ?? (isLoaded ? atHome : '')))
    return `'${address}' is not in the release. Put the file in src/, and name it as in ${FORM}.`;
}

/** A file in public/ has the same name in every release, so a cache may hold an older one. */
function canBeStale(address) {
  const isAsset = ASSET.test(address) && !/^\*|\.webmanifest$/.test(address);
  return isAsset && !ELSEWHERE.test(address) && find('public', pathFrom('/', address));
}

function staleProblem(path) {
  return `After an update, a player may get the old '${path}' with the new code. Move it from public/ to src/, and name it as in ${FORM}.`;
}

/** The path that a page in `folder` would ask its server for. */
function pathFrom(folder, address) {
  const url = new URL('https://example.com');
  url.pathname = (address.startsWith('/') ? '' : folder) + address.replace(/[?#].*/, '');
  return url.pathname.replace(/(%[\da-f]{2})+/gi, (bytes) =>
    Buffer.from(bytes.replaceAll('%', ''), 'hex').toString(),
  );
}

/**
 * Returns a file at `path` from `from`, where `*` is any text. It compares the names itself, as
 * Windows and macOS would ignore their case. The flag `'i'` ignores it too.
 */
function find(from, path, flags) {
  const stats = statSync(from, { throwIfNoEntry: false });
  if (!path) return stats?.isFile() ? from : undefined;
  if (!stats?.isDirectory()) return;
  const [first, ...rest] = path.normalize().split('/');
  const pattern = first.replace(/[\\^$.+?()[\]{}|]/g, '\\$&').replace(/\*+/g, '.*');
  const matcher = new RegExp(`^${pattern}$`, flags);
  const names = /^\.{0,2}$/.test(first)
    ? [first]
    : readdirSync(from).filter((name) => matcher.test(name.normalize()));
  return names.map((name) => find(posix.join(from, name), rest.join('/'), flags)).find(Boolean);
}

function addressesInPage() {
  const page = readFileSync('dist/index.html', 'utf8')
    .replace(/(<script\b[^>]*>).*?<\/script>/gs, '$1')
    .replace(/^.*@vite-ignore.*$|<!--[^]*?-->|<a\s[^>]*>/gm, '');
  const found = page.matchAll(/(?:\b(?:src|href)=|url\()(?:"([^"]*)"|'([^']*)'|([^\s)>]*))/g);
  return [...found].map((match) => match[1] ?? match[2] ?? match[3]);
}

/**
 * Lists what may name a file in a module, but for the lines that have a comment `@vite-ignore`.
 * Each is `{ kind, path, line }`, with a `*` in its path for each variable. The kinds are:
 * - `url`: a `new URL(path, import.meta.url)` that Vite follows
 * - `hidden`: any other use of `import.meta.url`
 * - `loaded`: a string that is given to `imageAt` or the like
 * - `text`: any other string
 */
function namesIn(file) {
  const code = readFileSync(file, 'utf8');
  const lines = code.split('\n');
  const sourceOf = (node) => (node ? code.slice(node.start, node.end) : '');
  const names = [];
  const loadedVariables = new Set();

  function add(node, kind, path, variable) {
    const line = code.slice(0, node.start).split('\n').length;
    if (!`${lines[line - 1]}${sourceOf(node)}`.includes('@vite-ignore'))
      names.push({ kind, path, line, variable });
  }

  function visit(node, { isLoaded, variable } = {}) {
    if (!node || typeof node !== 'object') return;
    const { type, callee, arguments: [first, second] = [] } = node;
    if (/^Import|^ExportAll|^TS(Type|Interface|Module)/.test(type)) return;
    if (sourceOf(callee).startsWith('import.meta.glob')) return;

    if (sourceOf(callee) === 'URL' && sourceOf(second) === 'import.meta.url') {
      const path = first.type.endsWith('Literal') ? pathOf(first) : '*';
      if (!ELSEWHERE.test(path)) add(node, path.startsWith('*') ? 'hidden' : 'url', path);
    } else if (type === 'MemberExpression') {
      if (/^import\.meta\.(url|resolve)$/.test(sourceOf(node))) add(node, 'hidden');
      // A string in brackets is a key, as in the result of `import.meta.glob`.
      else visit(node.object);
    } else if (/[^*]/.test(pathOf(node))) {
      add(node, isLoaded ? 'loaded' : 'text', pathOf(node), variable);
      variablesOf(node).forEach((part) => visit(part));
    } else if (type === 'Identifier') {
      if (isLoaded) loadedVariables.add(node.name);
    } else if (type === 'VariableDeclarator') {
      visit(node.init, { variable: node.id.name });
    } else if (/^(Conditional|TSAs|Parenthesized)Expression$/.test(type)) {
      visit(node.test);
      for (const value of [node.consequent, node.alternate, node.expression])
        visit(value, { isLoaded, variable });
    } else {
      const setsSource = type === 'AssignmentExpression' && sourceOf(node.left).endsWith('.src');
      if (setsSource || LOADER.test(sourceOf(callee))) {
        const address = setsSource ? node.right : first;
        visit(address, { isLoaded: true });
        return visit(second);
      }
      for (const [key, child] of Object.entries(node))
        if (key !== 'key' && key !== 'source') visit(child);
    }
  }

  visit(parseSync(file, code).program);
  return names.map((name) =>
    loadedVariables.has(name.variable) ? { ...name, kind: 'loaded' } : name,
  );
}

/** The text of a string, a template or a sum of them, with a `*` for what is not known. */
function pathOf(node) {
  if (node.type === 'Literal' && typeof node.value === 'string') return node.value;
  if (node.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.raw).join('*');
  return isSum(node) ? pathOf(node.left) + pathOf(node.right) : '*';
}

/** The expressions for which `pathOf` has a `*`. */
function variablesOf(node) {
  if (isSum(node)) return [node.left, node.right].flatMap(variablesOf);
  return node.type === 'Literal' ? [] : node.type === 'TemplateLiteral' ? node.expressions : [node];
}

function isSum(node) {
  return node.type === 'BinaryExpression' && node.operator === '+';
}
