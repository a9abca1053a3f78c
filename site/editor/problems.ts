// Says what is wrong with the code: in words beneath the editor, and with underlines in it.
import type { Finding } from './checker.ts';
import { byId, element } from './dom.ts';
import { isJson, jsonProblemOf } from './json.ts';
import { LESSON, TEST, type Problem } from './protocol.ts';
import type { Workspace } from './workspace.ts';

export interface Troubles {
  /** The files that do not compile. */
  readonly broken: readonly string[];
  /** What the language service found, or why there is nothing from it. */
  readonly findings: readonly Finding[] | 'loading' | 'unavailable';
  /** What the game on the stage threw. */
  readonly crash?: Problem;
}

/** A type error goes deeper with each line. Its underline has all of them. */
const MOST_LINES = 3;

const NO_LINE = {
  loading: 'Its line will show when the type checker has loaded.',
  unavailable: 'The type checker did not load, so its line is not known.',
};

/** A problem in words, after a button that goes to its line. */
export function describe(
  { message, file = LESSON, line }: Problem,
  goTo: Workspace['goTo'],
): (Node | string)[] {
  if (!line) return [message];
  const place =
    file === LESSON ? `Line ${line}` : `Line ${line} of ${file === TEST ? 'the test' : file}`;
  const onclick = (): void => goTo(file, line);
  // Else the editor loses the focus, and a message that was placed for it moves from under the click.
  const onmousedown = (event: Event): void => event.preventDefault();
  const button = element(
    'button',
    { type: 'button', className: 'line', onclick, onmousedown },
    place,
  );
  return [button, `: ${message}`];
}

export function showProblems(
  { broken, findings, crash }: Troubles,
  { editors, goTo }: Workspace,
): void {
  const badJson = broken
    .filter(isJson)
    .flatMap((file) => jsonProblemOf(file, editors.get(file)?.read() ?? '') ?? []);
  const found: Finding[] = [
    ...badJson.map((problem) => ({ ...problem, isSyntax: true })),
    ...(typeof findings === 'string' ? [] : findings),
  ];

  function syntaxErrorOf(file: string): Problem {
    const own = found.filter((finding) => finding.file === file);
    const why = typeof findings === 'string' ? NO_LINE[findings] : '';
    return (
      own.find(({ isSyntax }) => isSyntax) ??
      own[0] ?? { message: `${file} has a syntax error. ${why}` }
    );
  }

  function say(id: string, parts: (Node | string)[]): void {
    const next = element('p', {}, ...parts);
    // A screen reader reads out each change, so the same words are left in place.
    if (byId(id).textContent !== next.textContent) byId(id).replaceChildren(...next.childNodes);
  }

  // While the lesson does not compile, a crash is that of older code, whose lines have moved.
  const currentCrash = broken.includes(LESSON) ? undefined : crash;
  const worst = badJson[0] ?? currentCrash ?? broken.map(syntaxErrorOf)[0];
  say('status', worst ? describe(worst, goTo) : []);

  // Half a file has errors that mean nothing, and so has the test that imports it.
  const [first, ...others] = broken.length ? [] : found;
  const more = others.length ? ` (and ${others.length} more)` : '';
  const headline = first && {
    ...first,
    message: `${first.message.split('\n', MOST_LINES).join(' ')}${more}`,
  };
  say('types', headline ? describe(headline, goTo) : []);

  const marks = currentCrash ? [...found, currentCrash] : found;
  for (const [file, editor] of editors) editor.mark(marks.filter((mark) => mark.file === file));
}
