// The manual's recipes that are files, put into a project from `scenelet new` as their pages say.
import { marked } from 'marked';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The listing of `page` whose first line is a comment with the path `file`. */
function listingOf(page, file) {
  const listing = marked
    .lexer(readFileSync(page, 'utf8'))
    .find(({ type, text }) => type === 'code' && text.startsWith(`// ${file}\n`));
  if (!listing) throw new Error(`${page} has no listing of ${file}`);
  return `${listing.text}\n`;
}

/** Replaces a text or a pattern in a file of the project. Throws if it is not there. */
export function edit(project, file, old, replacement) {
  const before = readFileSync(join(project, file), 'utf8');
  const after = before.replace(old, replacement);
  if (after === before) throw new Error(`${file} has no ${old}`);
  writeFileSync(join(project, file), after);
}

/**
 * Writes a recipe's `file`, and hooks it in. Each of `imports` is `[file, line]`. Each of `hooks` is
 * `[file, old, code, form]`: `code` must be on the page, and replaces `old`, in the place of the `%` in `form`.
 */
export function dropIn(project, { page, file, imports = [], hooks = [] }) {
  if (file) writeFileSync(join(project, file), listingOf(page, file));
  for (const [path, line] of imports) edit(project, path, /^import /m, `${line}\n$&`);
  for (const [path, old, code, form = '%'] of hooks) {
    if (!readFileSync(page, 'utf8').includes(code)) throw new Error(`${page} lacks ${code}`);
    edit(project, path, old, form.replace('%', code));
  }
}
