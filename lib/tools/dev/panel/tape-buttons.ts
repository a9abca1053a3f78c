import { copyOrNothing } from '../../../data/json.ts';
import { MAX_CHARACTERS } from '../../tape/format.ts';
import { button, element } from './dom.ts';
import { isInPage } from './frames.ts';
import { fileNameOf, locate } from './locate.ts';
import { importOf, TAPE_FILE, testTextOf } from './test-text.ts';
import type { PartContext } from './types.ts';

/** A character takes up to three bytes. */
const MAX_BYTES = 3 * MAX_CHARACTERS;

/** The buttons for the tape as a whole. Call it during `dev`, as it notes which line called that. */
export function createTapeButtons(context: PartContext, factory: () => unknown): HTMLElement {
  const { controls, say, copy } = context;
  const start = new Error();
  const picker = element('input', { type: 'file', accept: '.json,application/json', hidden: '' });

  function save(): void {
    const blob = new Blob([JSON.stringify(controls.tape())], { type: 'application/json' });
    const href = URL.createObjectURL(blob);
    element('a', { href, download: TAPE_FILE }).click();
    URL.revokeObjectURL(href);
  }

  function open(): void {
    const file = picker.files?.[0];
    // Else the same file could not be picked twice.
    picker.value = '';
    if (!file) return;
    if (file.size > MAX_BYTES) return say(`${file.name} is too large to be a tape.`);
    file.text().then(
      (text) => controls.open(text, file.name),
      (error) => say(`${file.name} cannot be read. ${error}`),
    );
  }

  async function copyTest(): Promise<void> {
    const [source] = await locate(start);
    const caller = source && { ...source, file: fileNameOf(source.url, location.href) };
    const tape = controls.tape();
    const lacking = Object.entries(controls.state().shared)
      .filter(([key, value]) => tape.omit.includes(key) || copyOrNothing([value]) === undefined)
      .map(([key]) => key);
    const inPage = isInPage(source?.url ?? '');
    const text = testTextOf(tape, importOf(factory.name, caller), lacking, caller?.file, inPage);
    const place = inPage
      ? 'in the place of the tests'
      : `into tests/, and put ${TAPE_FILE} from Save tape beside it`;
    await copy(text, `Copied. Paste it ${place}.`);
  }

  picker.addEventListener('change', open);
  return element(
    'div',
    { class: 'row' },
    button(
      'Restart',
      'Forgets the tape, and starts a fresh game. The save stays.',
      controls.restart,
    ),
    button('Save tape', `Downloads the whole tape as ${TAPE_FILE}.`, save),
    button(
      'Open tape',
      'Plays a tape from a file in place of this one. That game is never saved.',
      () => picker.click(),
    ),
    button('Copy as test', 'Copies a test that replays this tape.', copyTest),
    picker,
  );
}
