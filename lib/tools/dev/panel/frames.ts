/** A place in a script or a source file. Lines and columns count from 1, and line 0 is unknown. */
export interface Place {
  readonly url: string;
  readonly line: number;
  readonly column: number;
  /** The text of its file, if that is known. */
  readonly text?: string;
}

/** `at name (url:1:2)` or `at url:1:2`. A URL may have brackets in it, but no space. */
const CHROMIUM = /^\s+at (?:.* \()?(?:async )?(\S+):(\d+):(\d+)\)?$/;

/** `name@url:1:2`. A URL may have an `@` in it too, so the first one counts. */
const FIREFOX_AND_WEBKIT = /^(?:[^@]*@)?([a-z][\w+.-]*:\S+|(?<=@)[\w.-]+\.[jt]s):(\d+):(\d+)$/;

/** Whether this is code from an editor in the page, which has a file's name but no address. */
export const isInPage = (url: string): boolean => /^[\w.-]+\.[jt]s$/.test(url);

/** Returns the calls that led to an error, innermost first, without those in native code or `eval`. */
export function framesOf(error: unknown): Place[] {
  const { stack, message } = Object(error) as Partial<Error>;
  if (typeof stack !== 'string') return [];
  // Chromium starts with the message, which may quote another stack.
  const isChromium = /^\s+at /m.test(stack);
  const calls = isChromium && message ? stack.replace(`: ${message}\n`, '\n') : stack;
  return calls.split('\n').flatMap((text) => {
    const [, url, line, column] = (isChromium ? CHROMIUM : FIREFOX_AND_WEBKIT).exec(text) ?? [];
    return url && url !== '<anonymous>' ? { url, line: Number(line), column: Number(column) } : [];
  });
}
