import type { Crash } from '../state.ts';
import { button, element } from './dom.ts';
import type { Place } from './frames.ts';
import { fileNameOf, locate } from './locate.ts';
import type { PartContext } from './types.ts';
import { branchesOf, outlineOf } from './values.ts';

/** A longer line of code is minified, and says nothing. */
const LONGEST_LINE = 200;
const MAX_CALLS = 10;

/** Anything can be thrown, even an object that cannot be made text. */
function messageOf(error: unknown): string {
  const isError = error instanceof Error || typeof error !== 'object' || !error;
  return isError ? String(error) : outlineOf(branchesOf(error), 20);
}

function nameOf({ url, line, column }: Place): string {
  const file = fileNameOf(url, location.href);
  return line ? `${file}:${line}:${column}` : file;
}

/** Says what was thrown and in which scene, and adds the file and line once they are found. */
export function createCrashCard(crash: Crash, { copy }: PartContext): HTMLElement {
  const { error, scene, frame, shared, locals } = crash;
  const where = scene === undefined ? '' : `, in the scene "${scene}"`;
  const place = element('b', { id: 'place' });
  const code = element('code');
  const report = element('p', { id: 'crash', class: 'text' });
  const message = element('strong', {}, messageOf(error));
  report.append(`The game threw on frame ${frame}${where}.\n`, message, place, code);
  const located = locate(error).then((calls) => {
    const [innermost, ...callers] = calls.slice(0, MAX_CALLS);
    if (!innermost) return;
    place.append(`\n${nameOf(innermost)}`);
    const line = innermost.text?.split('\n')[innermost.line - 1]?.trim();
    if (line && line.length <= LONGEST_LINE) code.append(`\n${line}`);
    for (const caller of callers) code.append(`\ncalled from ${nameOf(caller)}`);
  });

  async function copyReport(): Promise<void> {
    await located;
    const parts = [report.textContent, `shared at the throw:\n${outlineOf(branchesOf(shared))}`];
    if (locals.length) parts.push(`locals at the throw:\n${outlineOf(locals)}`);
    await copy(`${parts.join('\n\n')}\n`, 'Copied the crash, with the values at the throw.');
  }

  return element(
    'div',
    { class: 'card crash' },
    report,
    element('p', { class: 'advice' }, 'Fix it, step back to see what led to it, or Restart.'),
    button(
      'Copy crash',
      'Copies this report as text, with shared and the locals as they were at the throw.',
      copyReport,
    ),
  );
}
