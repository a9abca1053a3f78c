import { acceptCompletion, autocompletion } from '@codemirror/autocomplete';
import { javascript, javascriptLanguage } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { StateEffect, type ChangeSpec, type Extension } from '@codemirror/state';
import { oneDark } from '@codemirror/theme-one-dark';
import { tags } from '@lezer/highlight';
import { basicSetup, EditorView } from 'codemirror';
import type { Range } from 'vscode-languageserver-protocol';
import { isJson } from './json.ts';
import type { Problem } from './protocol.ts';

/** A problem to underline: its `range`, or else its whole line. */
export interface Mark extends Problem {
  readonly range?: Range;
}

export interface Editor {
  readonly read: () => string;
  /** Changes only the part that differs, so that the cursor and the scrolling keep their place. */
  readonly write: (text: string) => void;
  /** Replaces all underlines. */
  readonly mark: (marks: readonly Mark[]) => void;
  readonly goTo: (line: number) => void;
  readonly extend: (extension: Extension) => void;
}

/** A lesson teaches in its comments, so the page's CSS makes them brighter than the theme does. */
const COMMENTS = HighlightStyle.define([{ tag: tags.comment, class: 'comment' }]);

/** Puts an editor in `parent`. Tab accepts an open completion, and otherwise leaves the editor. */
export function createEditor(
  parent: HTMLElement,
  file: string,
  text: string,
  onChange: () => void,
): Editor {
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      basicSetup,
      // Enter accepts the first completion, so a name that merely has the same letters is not one.
      autocompletion({ filterStrict: true }),
      EditorView.domEventHandlers({
        keydown: ({ key, shiftKey }, editor) =>
          key === 'Tab' && !shiftKey && acceptCompletion(editor),
      }),
      oneDark,
      syntaxHighlighting(COMMENTS),
      isJson(file)
        ? javascriptLanguage.configure({ top: 'SingleExpression' })
        : javascript({ typescript: true }),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': file, tabindex: '0' }),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
    ],
  });

  keepCursorInView(view);

  const lineAt = (number: number) => view.state.doc.line(Math.min(number, view.state.doc.lines));

  function offsetOf({ line, character }: Range['start']): number {
    const { from, to } = lineAt(line + 1);
    return Math.min(from + character, to);
  }

  return {
    read: () => view.state.doc.toString(),
    write: (next) => view.dispatch({ changes: changeBetween(view.state.doc.toString(), next) }),
    mark(marks) {
      const diagnostics = marks.flatMap(({ message, line, range }) => {
        if (!line) return [];
        const { from, to } = range
          ? { from: offsetOf(range.start), to: offsetOf(range.end) }
          : lineAt(line);
        return { from, to, message, severity: 'error' as const };
      });
      view.dispatch(setDiagnostics(view.state, diagnostics));
    },
    goTo(line) {
      const { from } = lineAt(line);
      const effects = EditorView.scrollIntoView(from, { y: 'center' });
      view.dispatch({ selection: { anchor: from }, effects });
      view.focus();
    },
    extend: (extension) => view.dispatch({ effects: StateEffect.appendConfig.of(extension) }),
  };
}

function changeBetween(before: string, after: string): ChangeSpec {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

/** A message beneath the editor takes some of its height, maybe the line that is being typed. */
function keepCursorInView(view: EditorView): void {
  let height = 0;
  new ResizeObserver(() => {
    const { clientHeight } = view.dom;
    if (view.hasFocus && clientHeight < height) view.dispatch({ scrollIntoView: true });
    height = clientHeight;
  }).observe(view.dom);
}
