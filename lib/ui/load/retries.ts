// What it takes for a second try at a file to reach its server.
import type { Task } from '../../helpers/task.ts';

/** A browser opens this many connections to a server of HTTP/1, and further requests wait for one. */
const CONNECTIONS = 6;

/** One try at a file. */
export interface Attempt {
  /** Aborts when the try has ended, or is no longer wanted. */
  readonly signal: AbortSignal;
  readonly cache: RequestCache;
  /** Whether the file has begun to arrive. Whatever makes the request sets it. */
  hasAnswer?: () => boolean;
}

/** A load or a game has one signal for all its tasks, so what they know of each other is kept on that. */
interface SharedSignal extends AbortSignal {
  /** The addresses that have been asked for. */
  _asked?: Set<string>;
  /** For each try that is under way, a function that hears of a later one which lacks a connection. */
  _underway?: Set<(url: string, later: Promise<unknown>) => void>;
}

/**
 * Only a first try uses the cache. A retry is a task that has not succeeded and is run again, or any
 * further request for an address with the same signal: the file may have arrived, and failed a check.
 *
 * Requests that hang can take every connection. A try that has no answer then gives way to its retry,
 * and starts again once that has ended. Any other try goes on, so a slow download loses nothing.
 */
export function withRetries<T>(url: string, get: (attempt: Attempt) => Promise<T>): Task<T> {
  let isOwed = false;

  async function start(signal: SharedSignal, isRetry: boolean): Promise<T> {
    signal.throwIfAborted();
    const underway = (signal._underway ??= new Set());
    const own = new AbortController();
    const attempt: Attempt = { signal: own.signal, cache: isRetry ? 'reload' : 'default' };
    let retry: Promise<unknown> | undefined;

    function giveWay(laterUrl: string, later: Promise<unknown>): void {
      if (laterUrl !== url || attempt.hasAnswer?.()) return;
      retry = later;
      own.abort();
    }

    function succeed(asset: T): T {
      isOwed = false;
      return asset;
    }

    async function startAgain(error: unknown): Promise<T> {
      if (!retry) throw error;
      const [{ status }] = await Promise.allSettled([retry]);
      return start(signal, status === 'rejected');
    }

    signal.addEventListener('abort', () => own.abort(signal.reason), { signal: own.signal });
    isOwed = true;
    (signal._asked ??= new Set()).add(url);
    const result = get(attempt)
      .finally(() => {
        underway.delete(giveWay);
        own.abort();
      })
      .then(succeed, startAgain);
    if (underway.size >= CONNECTIONS) for (const earlier of underway) earlier(url, result);
    underway.add(giveWay);
    return result;
  }

  return (signal: SharedSignal) => start(signal, isOwed || !!signal._asked?.has(url));
}
