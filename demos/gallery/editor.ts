import { javascript } from '@codemirror/lang-javascript';
import { setDiagnostics } from '@codemirror/lint';
import { oneDark } from '@codemirror/theme-one-dark';
import { basicSetup, EditorView } from 'codemirror';
import type { Problem } from './protocol.ts';

export interface Editor {
  readonly read: () => string;
  readonly write: (text: string) => void;
  /** Underlines a problem's line, or with none takes the mark away. */
  readonly mark: (problem?: Problem) => void;
}

/** Shows the text of `field` in an editor, which is read-only without `onChange`. Tab leaves it. */
export function createEditor(
  field: HTMLTextAreaElement,
  label: string,
  onChange?: () => void,
): Editor {
  const view = new EditorView({
    doc: field.defaultValue,
    extensions: [
      basicSetup,
      oneDark,
      javascript({ typescript: true }),
      EditorView.lineWrapping,
      EditorView.editable.of(!!onChange),
      EditorView.contentAttributes.of({ 'aria-label': label }),
      EditorView.updateListener.of((update) => update.docChanged && onChange?.()),
    ],
  });
  field.after(view.dom);

  return {
    read: () => view.state.doc.toString(),
    write: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    mark(problem) {
      const { doc } = view.state;
      const line = problem?.line && doc.line(Math.min(problem.line, doc.lines));
      const marks = line
        ? [{ from: line.from, to: line.to, severity: 'error' as const, message: problem.message }]
        : [];
      view.dispatch(setDiagnostics(view.state, marks));
    },
  };
}
