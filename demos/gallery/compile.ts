import { typescriptLanguage } from '@codemirror/lang-javascript';
import { transform } from 'sucrase';
import { LOOP_GUARD } from './protocol.ts';

/** Strips a lesson's types, and keeps every line where it is. A syntax error throws, with a `loc`. */
export function compile(source: string): string {
  const strip = (text: string): string =>
    transform(text, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;
  // First as it was typed, so that an error's column is the reader's own.
  strip(source);
  return strip(guardLoops(source));
}

/** Code reruns while it is half typed, so a loop with no end must not hang the page. */
function guardLoops(source: string): string {
  const insertions: [position: number, text: string][] = [];
  typescriptLanguage.parser.parse(source).iterate({
    enter({ name, node }) {
      if (!/^(For|While|Do)Statement$/.test(name)) return;
      const body = node.getChild('Statement');
      if (body) insertions.push([body.from, `{${LOOP_GUARD}();`], [body.to, '}']);
    },
  });
  return insertions
    .toSorted(([one], [other]) => other - one)
    .reduce(
      (text, [position, added]) => text.slice(0, position) + added + text.slice(position),
      source,
    );
}
