import { framesOf, isInPage, type Place } from './frames.ts';
import { readSourceMap, type SourceMap } from './source-map.ts';

interface Script {
  readonly text?: string;
  readonly map?: SourceMap;
}

/** A frame's source, and the module that it is part of. These differ in a bundle that has no map. */
type Traced = Place & { readonly module: string };

/** Milliseconds to wait for a script or a map. */
const PATIENCE = 5000;

const MAP_COMMENT = /^\/\/[#@] sourceMappingURL=(\S+)\s*(?:\/\/.*\s*)*$/;

/** What esbuild writes above each module in a bundle. */
const MODULE_COMMENT = /^ {0,2}\/\/ (.+\.[cm]?[jt]sx?)$/;

const PACKAGE = /\/node_modules\//;

/** By default webpack runs each module by `eval`, under its file's name but with other lines. */
const WEBPACK = /^webpack[\w-]*:\/\/[^/]*\/(\.\/)?/;

/**
 * Finds the calls in an error's stack that are the game's own, innermost first, through the source
 * maps of the scripts. `probe` is an error that was made in this library.
 */
export async function locate(error: unknown, probe = new Error()): Promise<Place[]> {
  const scripts = new Map<string, Promise<Script>>();
  async function trace(frame: Place): Promise<Traced> {
    const script = scripts.get(frame.url) ?? loadScript(frame.url);
    scripts.set(frame.url, script);
    return traceIn(await script, frame);
  }

  // Any other call is of the page that runs such code.
  const inPage = framesOf(error).filter(({ url }) => isInPage(url));
  if (inPage.length) return inPage;

  const [own] = await Promise.all(framesOf(probe).slice(0, 1).map(trace));
  const calls = await Promise.all(framesOf(error).map(trace));
  const others = calls.filter(({ module }) => !isLibrary(module, own?.module));
  const games = others.filter(({ module }) => !PACKAGE.test(module));
  return games.length ? games : [...others, ...calls].slice(0, 1);
}

function traceIn({ text, map }: Script, frame: Place): Traced {
  if (WEBPACK.test(frame.url)) return { ...frame, line: 0, module: frame.url };
  const source = map?.(frame);
  if (source) return { ...source, module: source.url };
  const comment = text?.split('\n', frame.line).findLast((line) => MODULE_COMMENT.test(line));
  return { ...frame, text, module: comment?.replace(MODULE_COMMENT, '/$1') ?? frame.url };
}

/** `own` is one of this library's modules. Wherever it was installed or copied, the rest are with it. */
function isLibrary(module: string, own = ''): boolean {
  if (/\/node_modules\/(scenelet\/|\.vite\/deps\/scenelet)/.test(module)) return true;
  const [, sources] = /^(.*\/)tools\/dev\/panel\/[\w-]+\.ts(\?.*)?$/.exec(own) ?? [];
  if (sources) return module.startsWith(sources);
  const [, folder] = /^(.*\/)dev\.js(\?.*)?$/.exec(own) ?? [];
  if (!folder || !module.startsWith(folder)) return false;
  return /^(index|dev|testing|chunk-\w+)\.js(\?.*)?$/.test(module.slice(folder.length));
}

/** Returns as much as can be had. With no map, a crash still has the script's own line. */
async function loadScript(url: string): Promise<Script> {
  let text: string | undefined;
  try {
    const response = await get(url);
    text = await response.text();
    const tail = text.slice(text.lastIndexOf(' sourceMappingURL=') - '//#'.length);
    const link = response.headers.get('SourceMap') ?? MAP_COMMENT.exec(tail)?.[1];
    if (!link) return { text };
    if (link.startsWith('data:')) return { text, map: readSourceMap(textOfDataUrl(link), url) };
    const mapUrl = new URL(link, url).href;
    return { text, map: readSourceMap(await (await get(mapUrl)).text(), mapUrl) };
  } catch {
    return { text };
  }
}

async function get(url: string): Promise<Response> {
  // A name from a `sourceURL` comment has no host, and asking for it would log an error.
  if (WEBPACK.test(url) || !/^(blob:)?[\w+.-]+:\/\//.test(url)) throw new Error(`${url}: no host`);
  const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE) });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

/** A page's `connect-src` policy may refuse to fetch one. */
function textOfDataUrl(url: string): string {
  const data = decodeURIComponent(url.slice(url.indexOf(',') + 1));
  if (!/^[^,]*;base64,/.test(url)) return data;
  return new TextDecoder().decode(Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0)));
}

/** Names a file from the page's folder if it is in there, or else from the root of the site. */
export function fileNameOf(url: string, page: string): string {
  const file = url.replace(/[?#].*/, '').replace(WEBPACK, '');
  const folders = ['.', '/'].flatMap((to) =>
    URL.canParse(to, page) ? new URL(to, page).href : [],
  );
  const folder = folders.find((each) => file.startsWith(each)) ?? '';
  const name = file.slice(folder.length) || 'index.html';
  try {
    return decodeURI(name);
  } catch {
    return name;
  }
}
