// Connects the editors to the language worker, for errors, completion and doc comments.
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { hoverTooltips, LSPClient, serverCompletion } from '@codemirror/lsp-client';
import purify from 'dompurify';
import type * as lsp from 'vscode-languageserver-protocol';
import type { Editor, Mark } from './editor.ts';
import { isJson } from './json.ts';
import { SYNTAX, type Files } from './protocol.ts';

export interface Finding extends Mark {
  /** Whether it keeps the code from running, as a type error does not. */
  readonly isSyntax: boolean;
}

/** Returns the errors in what the editors hold now. */
export type Check = () => Promise<Finding[]>;

/** In milliseconds. The first answer waits for some megabytes, maybe on a phone's connection. */
const PATIENCE = 300_000;

/** A doc comment is Markdown, and may be the reader's own. It gets no links and no images. */
const SAFE_MARKUP = {
  ALLOWED_TAGS: ['p', 'br', 'pre', 'code', 'span', 'em', 'strong', 'ul', 'ol', 'li'],
  ALLOWED_ATTR: ['class'],
};

const uriOf = (file: string): string => `file:///${file}`;

/** `data` has the JSON files that the lesson can import. Rejects if the worker does not load. */
export async function startChecker(
  editors: ReadonlyMap<string, Editor>,
  data: Files,
): Promise<Check> {
  const worker = new Worker(new URL('language-worker.js', import.meta.url), { type: 'module' });
  const client = new LSPClient({
    initializationOptions: data,
    timeout: PATIENCE,
    sanitizeHTML: (html) => purify.sanitize(html, SAFE_MARKUP),
    highlightLanguage: () => typescriptLanguage,
    extensions: [serverCompletion({ override: true }), hoverTooltips()],
  });
  client.connect({
    send: (message) => worker.postMessage(message),
    subscribe: (handler) =>
      (worker.onmessage = (event: MessageEvent<string>) => handler(event.data)),
    unsubscribe: () => (worker.onmessage = null),
  });
  await new Promise((resolve, reject) => {
    worker.addEventListener('error', reject);
    client.initializing.then(resolve, reject);
  });
  const scripts = [...editors.keys()].filter((file) => !isJson(file));
  for (const file of scripts) editors.get(file)?.extend(client.plugin(uriOf(file), 'typescript'));

  /** JSON is not checked here, but the scripts that import it take their types from it. */
  function sendJson(): void {
    for (const [file, editor] of editors) {
      if (!isJson(file)) continue;
      client.notification<lsp.DidOpenTextDocumentParams>('textDocument/didOpen', {
        textDocument: { uri: uriOf(file), languageId: 'json', version: 0, text: editor.read() },
      });
    }
  }

  async function checkFile(file: string): Promise<Finding[]> {
    const { items } = await client.request<
      lsp.DocumentDiagnosticParams,
      lsp.FullDocumentDiagnosticReport
    >('textDocument/diagnostic', { textDocument: { uri: uriOf(file) } });
    return items.map(({ message, range, source }) => ({
      message: typeof message === 'string' ? message : message.value,
      file,
      line: range.start.line + 1,
      range,
      isSyntax: source === SYNTAX,
    }));
  }

  return async () => {
    sendJson();
    client.sync();
    return (await Promise.all(scripts.map(checkFile))).flat();
  };
}
