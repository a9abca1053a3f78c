// A lesson's page: whatever is in the editors is what runs on the stage, and what is checked and tested.
import { startChecker, type Check } from './checker.ts';
import { compile } from './compile.ts';
import { byId } from './dom.ts';
import { isJson } from './json.ts';
import { createPlayer } from './player.ts';
import { showProblems, type Troubles } from './problems.ts';
import { LESSON, TEST, type Files } from './protocol.ts';
import { createTestPanel } from './test-panel.ts';
import { createWorkspace } from './workspace.ts';

/** Milliseconds after the last keystroke until the lesson reruns. */
const TYPING_PAUSE = 250;

const CHECKER_SAYS = {
  clean: 'No type errors. Point at a name to read its docs.',
  errors: 'A type error does not stop the game.',
  broken: 'The last version that compiled goes on playing.',
  unavailable: 'The type checker did not load.',
};

/** The lesson's folder as it was built. */
const originals = JSON.parse(byId('files').textContent) as Files;
const data = Object.fromEntries(Object.entries(originals).filter(([file]) => isJson(file)));
const hasTest = TEST in originals;

let troubles: Troubles = { broken: [], findings: 'loading' };
let check: Check | undefined;
let typingTimer: number | undefined;
/** Counts edits, so that an answer about older text can be dropped. */
let edits = 0;
let hasStarted = false;

const workspace = createWorkspace(originals, {
  onEdit() {
    edits++;
    clearTimeout(typingTimer);
    typingTimer = setTimeout(() => update(false), TYPING_PAUSE);
  },
  onShow(file) {
    if (hasTest) byId<HTMLDetailsElement>('tests').open = file === TEST;
  },
  onUndo: (file) => update(file !== TEST),
});
const runTests = hasTest ? createTestPanel(workspace) : undefined;

/** The files that the stage needs, each in its last version that compiled. */
let playing: Files = { ...data, [LESSON]: compile(LESSON, originals[LESSON] ?? '') };
playing = playingWith(compileAll().files);
const player = createPlayer(playing, {
  isEdited: () => workspace.isEdited([LESSON]),
  onCrash: (crash) => crash !== troubles.crash && report({ crash }),
  onStart() {
    if (!hasStarted) void startTools();
    hasStarted = true;
  },
});
byId('restart').addEventListener('click', () => update(true));

function report(news: Partial<Troubles>): void {
  troubles = { ...troubles, ...news };
  showProblems(troubles, workspace);
}

function playingWith(compiled: Files): Files {
  return Object.fromEntries(
    Object.entries(playing).map(([file, before]) => [file, compiled[file] ?? before]),
  );
}

/** `files` has those of the editors that compile. */
function compileAll(): { files: Files; broken: string[] } {
  const files: Record<string, string> = {};
  const broken: string[] = [];
  for (const [file, source] of Object.entries(workspace.read())) {
    try {
      if (isJson(file)) JSON.parse(source);
      files[file] = isJson(file) ? source : compile(file, source);
    } catch {
      broken.push(file);
    }
  }
  return { files, broken };
}

/** Brings the game, the tests and the messages up to date with the editors. */
function update(isRestart: boolean): void {
  clearTimeout(typingTimer);
  const { files, broken } = compileAll();
  const before = playing;
  playing = playingWith(files);
  if (isRestart) player.restart(playing);
  else if (Object.keys(playing).some((file) => playing[file] !== before[file]))
    player.rerun(playing);
  runTests?.(broken.length ? undefined : { ...data, ...files });
  void recheck(broken);
}

async function recheck(broken: string[]): Promise<void> {
  if (!check) return report({ broken });
  const asked = edits;
  const findings = await check().catch(() => 'unavailable' as const);
  if (asked !== edits) return;
  report({ broken, findings });
  if (findings === 'unavailable') showChecker(findings);
  else showChecker(broken.length ? 'broken' : findings.length ? 'errors' : 'clean');
}

function showChecker(state: keyof typeof CHECKER_SAYS): void {
  byId('checker').dataset.state = state;
  byId('checker').textContent = CHECKER_SAYS[state];
}

/** These are large, so they wait until the game has started. */
async function startTools(): Promise<void> {
  update(false);
  try {
    check = await startChecker(workspace.editors, data);
  } catch {
    showChecker('unavailable');
    return report({ findings: 'unavailable' });
  }
  await recheck(compileAll().broken);
}
