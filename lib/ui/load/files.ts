import type { Task } from '../../helpers/task.ts';
import { withRetries, type Attempt } from './retries.ts';

/**
 * Returns a task for `load` that fetches an image. To read the pixels of an image from another
 * origin, pass `crossOrigin`. Its server must then allow CORS.
 *
 * @example
 * load({ ship: imageAt(new URL('./ship.png', import.meta.url)) }, ({ ship }) => play(ship));
 */
export function imageAt(
  url: string | URL,
  options: {
    /** As on an `<img>`. It keeps the pixels of an image from another origin readable. */
    crossOrigin?: 'anonymous' | 'use-credentials';
  } = {},
): Task<HTMLImageElement> {
  const { crossOrigin = null } = options;
  const mode = crossOrigin ? 'cors' : 'no-cors';
  const credentials = crossOrigin === 'anonymous' ? 'same-origin' : 'include';
  const problem = `${nameOf(url)} is missing, ${crossOrigin ? 'does not allow CORS, ' : ''}or is no image`;
  return withRetries(`${url}`, async (attempt) => {
    const { signal, cache } = attempt;
    let src = `${url}`;
    if (cache === 'reload') {
      // An image cannot pass the cache, so a fetch renews it. A failure is the image's to report.
      const body = request(url, attempt, { mode, credentials }).then((answer) => answer.blob());
      await body.catch(() => signal.throwIfAborted());
      document.dispatchEvent(new Event(`scenelet retry ${url}`));
      await new Promise((resolve) => setTimeout(resolve));
      // Firefox also keeps each image that it has shown, by its address. No server sees a fragment.
      if (!src.includes('#')) src += `#${performance.now()}`;
    }
    signal.throwIfAborted();
    const image = Object.assign(new Image(), { crossOrigin, src });
    attempt.hasAnswer ??= () => image.naturalWidth > 0;
    // A retry would join a request that hangs, so the image that waits for it lets go for a moment.
    function restart(): void {
      if (image.complete) return;
      image.removeAttribute('src');
      setTimeout(() => (image.src = signal.aborted ? '' : src));
    }
    document.addEventListener(`scenelet retry ${url}`, restart, { signal });
    // Only a download is cancelled. An image that has arrived is the game's.
    signal.addEventListener('abort', () => image.complete || (image.src = ''));
    return new Promise((resolve, reject) => {
      image.onload = () => resolve(image);
      image.onerror = () => reject(new Error(problem));
    });
  });
}

/**
 * Returns a task for `load` or `task` that fetches a JSON file's value. Nothing checks that the
 * value has the type `T`.
 *
 * @example
 * const url = new URL('./levels.json', import.meta.url);
 * load({ levels: jsonAt<Level[]>(url) }, ({ levels }) => play(levels));
 */
export function jsonAt<T = unknown>(url: string | URL): Task<T> {
  return withRetries(`${url}`, async (attempt) => {
    try {
      const response = await request(url, attempt);
      if (!response.ok) throw new Error(`status ${response.status}`);
      return (await response.json()) as T;
    } catch (cause) {
      throw new Error(`${nameOf(url)} gave no JSON: ${(cause as Error).message}`, { cause });
    }
  });
}

/** What an error calls a file. A `data:` address is the whole file, and a `URL` has all its folders. */
function nameOf(url: string | URL): string {
  if (`${url}`.startsWith('data:')) return 'the inlined file';
  return (url as URL).pathname?.split('/').pop() || `${url}`;
}

async function request(url: string | URL, attempt: Attempt, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, { ...init, signal: attempt.signal, cache: attempt.cache });
  attempt.hasAnswer = () => true;
  return response;
}
