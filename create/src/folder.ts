// The project's folder: which ones will do, and how to leave no half-made project in one.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, delimiter, dirname, join, parse, resolve, sep } from 'node:path';
import type { Files } from './project.ts';

/** What Windows refuses in a name. It is refused everywhere, so that a project can move there. */
const BAD_CHARACTER = /[<>:"|?*\\\p{Cc}]/u;
const RESERVED_NAME = /^((con|prn|aux|nul|com\d|lpt\d)(\..*)?|node_modules)$/i;

/** What breaks Vite, uvu or npm, anywhere in a project's path. */
const BAD_IN_PATH = ['#', '?', '*', '%', '\\', '${', delimiter];

/** What breaks npm's scripts on Windows, where cmd.exe reads each tool's path without quotes. */
const BAD_IN_WINDOWS_PATH = ['&', '^'];

/** What the file managers of macOS, Windows and KDE leave in a folder that looks empty. */
const FILE_MANAGER_NOTE =
  /^(\.DS_Store|\._.*|\.localized|Icon\r|(eh)?thumbs\.db|desktop\.ini|\.directory)$/i;

/** What npm adds to a project. */
const INSTALLED = ['vendor', 'node_modules', 'package-lock.json'];

/** Throws unless a game can be made in the folder that the user called `name`. */
export function checkFolder(name: string): void {
  const folder = resolve(name);
  for (const path of missingFolders(folder)) checkName(basename(path));

  const real = realPathOf(folder);
  checkPath(real, BAD_IN_PATH, "A game's tools cannot run");
  if (process.platform === 'win32') {
    // cmd.exe does not follow links, so it sees the path by which the user came.
    for (const path of [folder, real]) {
      checkPath(path, BAD_IN_WINDOWS_PATH, "On Windows, npm's scripts cannot run");
    }
  }
  if (!existsSync(folder)) return;
  const shown = JSON.stringify(name);
  if (!statSync(folder).isDirectory()) throw new Error(`${shown} is a file. Choose another name.`);
  const first = readdirSync(folder).find((file) => !FILE_MANAGER_NOTE.test(file));
  if (first !== undefined) {
    const holds = JSON.stringify(first);
    throw new Error(`${shown} is not empty: it holds ${holds}. Choose a new or empty folder.`);
  }
}

function checkPath(path: string, badTexts: string[], problem: string): void {
  const parts = path.slice(parse(path).root.length).split(sep);
  const bad = badTexts.find((text) => parts.some((part) => part.includes(text)));
  if (bad) throw new Error(`${problem} in ${JSON.stringify(path)}. Choose a path with no ${bad}.`);
}

function checkName(name: string): void {
  const refusal = (reason: string): Error =>
    new Error(`${JSON.stringify(name)} cannot be a folder's name, as ${reason}.`);
  const [character] = BAD_CHARACTER.exec(name) ?? [];
  if (character) throw refusal(`it has ${JSON.stringify(character)} in it`);
  if (/[. ]$/.test(name)) throw refusal('it ends with a dot or a space');
  if (RESERVED_NAME.test(name)) throw refusal('Windows or npm keeps that name for itself');
  if (Buffer.byteLength(name) > 255) throw refusal('it is too long');
}

/** The path that the tools will see, with links followed. The folder need not exist yet. */
function realPathOf(folder: string): string {
  if (existsSync(folder) || folder === dirname(folder)) return realpathSync(folder);
  return join(realPathOf(dirname(folder)), basename(folder));
}

/** The folders that must be made for `folder` to exist, innermost first. */
function missingFolders(folder: string): string[] {
  if (existsSync(folder) || folder === dirname(folder)) return [];
  return [folder, ...missingFolders(dirname(folder))];
}

/**
 * Writes `files` in `folder`, and calls `finish`. If either fails, it removes what they made.
 * Whatever someone else has put there meanwhile stays.
 */
export async function fillFolder(
  folder: string,
  files: Files,
  finish: () => Promise<void>,
): Promise<void> {
  const newFolders = missingFolders(folder);
  try {
    mkdirSync(folder, { recursive: true });
    for (const [path, contents] of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), contents);
    }
    await finish();
  } catch (error) {
    const made = new Set([...files.keys(), ...INSTALLED].map((path) => path.split('/')[0]));
    for (const name of existsSync(folder) ? readdirSync(folder) : []) {
      // Windows may hold a file for a moment after npm has gone.
      if (made.has(name)) rmSync(join(folder, name), { recursive: true, maxRetries: 5 });
    }
    for (const path of newFolders) {
      if (existsSync(path) && readdirSync(path).length === 0) rmdirSync(path);
    }
    throw error;
  }
}
