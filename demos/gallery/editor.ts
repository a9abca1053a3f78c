import { javascript } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { StateEffect, type Extension } from '@codemirror/state';
import { oneDark } from '@codemirror/theme-one-dark';
import { tags } from '@lezer/highlight';
import { basicSetup, EditorView } from 'codemirror';
import type { Range } from 'vscode-languageserver-protocol';
import type { Problem } from './protocol.ts';

/** A problem to underline: its `range`, or else its whole line. */
export interface Mark extends Problem {
  readonly range?: Range;
}

export interface Editor {
  readonly read: () => string;
  readonly write: (text: string) => void;
  /** Replaces all underlines. */
  readonly mark: (marks: readonly Mark[]) => void;
  readonly goTo: (line: number) => void;
  readonly extend: (extension: Extension) => void;
}

/** A lesson teaches in its comments, so the page's CSS makes them brighter than the theme does. */
const COMMENTS = HighlightStyle.define([{ tag: tags.comment, class: 'comment' }]);

/** Puts an editor in `parent`. Tab leaves it. */
export function createEditor(
  parent: HTMLElement,
  label: string,
  text: string,
  onChange: () => void,
): Editor {
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      basicSetup,
      oneDark,
      syntaxHighlighting(COMMENTS),
      javascript({ typescript: true }),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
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
    write: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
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

/** A message beneath the editor takes some of its height, maybe the line that is being typed. */
function keepCursorInView(view: EditorView): void {
  let height = 0;
  new ResizeObserver(() => {
    const { clientHeight } = view.dom;
    if (view.hasFocus && clientHeight < height) view.dispatch({ scrollIntoView: true });
    height = clientHeight;
  }).observe(view.dom);
}
