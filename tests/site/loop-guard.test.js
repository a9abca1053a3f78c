import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { compile } from '../../site/editor/compile.ts';
import { createLoader } from '../../site/editor/loader.ts';
import { createGuards } from '../../site/editor/loop-guard.ts';

let now = 0;
/** The milliseconds from one reading of the clock to the next. */
let pace;
test.before(() => void (performance.now = () => (now += pace)));
test.before.each(() => void (pace = 10));
test.after(() => void delete performance.now);

/** Runs lines as a lesson, and returns its `result`, or else its problem. `wait` takes that many seconds. */
function run(...lines) {
  const files = { 'lesson.ts': compile('lesson.ts', lines.join('\n')) };
  const guards = createGuards();
  const time = { wait: (seconds) => (now += 1000 * seconds), frame: guards.frame };
  const { load, problemOf } = createLoader(files, { time }, guards);
  return load('lesson.ts').catch(problemOf);
}

const outcomeOf = (...lines) => run(...lines).then(({ result, line }) => result ?? `line ${line}`);

test('the loop that does not end is blamed, and no sound loop inside or around it', async () => {
  const helper = 'function draw() { for (let i = 0; i < 72; i++); }';
  assert.is(await outcomeOf(helper, 'for (let x = 0; x < 9; x + 240)', 'draw();'), 'line 2');
  assert.is(await outcomeOf(helper, 'for (const x of [1, 2])', 'do draw(); while (x);'), 'line 3');
  assert.is(await outcomeOf('const all = [0];', 'for (const x of all) all.push(x);'), 'line 2');
  const count = 'function* count() { while (true) yield 1; }';
  assert.is(await outcomeOf(count, 'for (const x of count());'), 'line 2');
  assert.is(await outcomeOf(count, '[...count()];'), 'line 1');
});

test('code that catches the error stays stopped, and the error is told of all the same', async () => {
  const heard = [];
  const scene = 'export function scene() {\ntry { for (;;); } catch {} }';
  const files = { 'lesson.ts': compile('lesson.ts', scene) };
  const guards = createGuards((error) => heard.push(problemOf(error).line));
  const { load, problemOf } = createLoader(files, {}, guards);
  const lesson = await load('lesson.ts');
  lesson.scene();
  await new Promise((resolve) => setTimeout(resolve));
  assert.throws(lesson.scene, /does not end/);
  assert.equal(heard, [2]);
  assert.is(await outcomeOf('while (true)', 'try { for (;;); } catch {}'), 'line 2');
});

test('however fast the machine, a loop is stopped before it fills the memory', async () => {
  pace = 0;
  const row = 'const row = new Uint8Array(1e7), list = Array(1e6);';
  for (const made of [
    'new Array(1e6)',
    'Array(1e6)',
    'row.slice()',
    '[...list]',
    'new ArrayBuffer(1e7)',
  ])
    assert.is(await outcomeOf(row, `for (let i = 0; i < 40; i++) ${made};`), 'line 2', made);
  assert.is(await outcomeOf('', 'for (let i = 0; i < 31e6; i++);'), 'line 2');
  const map = 'for (let y = 0; y < 600; y++) for (const x of new Array(800));';
  assert.is(await outcomeOf(map, 'export const result = 1;'), 1);
});

test("a script may go on for any number of frames, and a test's loop for many", async () => {
  const script = [
    "import { frame } from 'time';",
    'const script = (function* () { while (true) yield; })();',
    'const play = () => { frame(); script.next(); };',
  ];
  const end = 'export const result = 1;';
  assert.is(await outcomeOf(...script, 'Array.from({ length: 999 }, play);', end), 1);
  assert.is(await outcomeOf(...script, 'for (let i = 0; i < 99; i++) play();', end), 1);
  assert.is(await outcomeOf(...script, 'play();', 'for (;;) play();'), 'line 5');
});

test('frames that come while timers are held back raise no alarm', async () => {
  const requests = [];
  globalThis.requestAnimationFrame = (callback) => requests.push(callback);
  try {
    const { scene } = await run('export function scene() { for (let i = 0; i < 9; i++); }');
    for (let frame = 0; frame < 100; frame++) {
      scene();
      for (const callback of requests.splice(0)) callback();
    }
  } finally {
    delete globalThis.requestAnimationFrame;
  }
});

test('calls that do not end are stopped, with no loop in them', async () => {
  for (const endless of [
    'async function tick() { await null; await tick(); } await tick();',
    'const fib = (n: number): number => n < 2 ? n : fib(n - 1) + fib(n - 2); fib(90);',
    'const seen = new Set([0]); seen.forEach(x=>seen.add(x + 1));',
    '[...{ [Symbol.iterator]: () => ({ next() { return {}; } }) }];',
  ]) {
    const { line, message } = await run('', endless);
    assert.equal([line, /do not end/.test(message)], [2, true], endless);
  }
});

test('a slow endless loop is stopped in a few turns, and one long wait stops nothing', async () => {
  const start = now;
  assert.is(await outcomeOf("import { wait } from 'time';", 'for (;;) wait(0.2);'), 'line 2');
  assert.ok(now - start < 3000);
  const waits = 'for (let i = 0; i < 30; i++) (() => i === 9 && wait(60))();';
  assert.is(await outcomeOf("import { wait } from 'time';", waits, 'export const result = 1;'), 1);
});

test('whatever is thrown has words, and the line that threw it', async () => {
  for (const [value, message] of [
    ['new Response()', '[object Response]'],
    ["''", 'An empty string was thrown.'],
    ['{ toJSON() {} }', '[object Object]'],
    ['new Error("see lesson.ts:99")', 'Error: see lesson.ts:99'],
    ['Object.assign(new Error("bare"), { stack: "" })', 'Error: bare'],
  ])
    assert.equal(await run('', `throw ${value};`), { message, file: 'lesson.ts', line: 2 });
});

test('the guards change nothing that a lesson does', async () => {
  const result = await outcomeOf(
    'export const result = [];',
    'a: b: for (const x of [1, 2]) for (;;) { result.push(x); continue a; }for (const x of [3]) result.push(x)',
    'if (!result) while (true); else try { for (;;) throw 0, <number>4 as 4 } catch (four) { result.push(four); }',
    'try { throw(() => { try { throw 5; } catch (five) { return five; } })() } catch (five) { result.push(five); }',
    'let six; ((x: null)=>(y: unknown): y is 6 => six = x ?? y)(null)(6); result.push(six);',
    'class A extends Object { constructor(readonly n: number) {super()} get m() {for (;;) return this.n} }',
    'result.push(new A(7).m, (() => ({ n: 8 }))().n);',
    'result.push(new new Function("this.n = 9")().n, (()=>new Array(10))().length, Array(11).length)',
    'new Set([12]).forEach((n) => result.push(n)); for (const n of[13])new Map([[n, result.push(n)]])',
    'try { throw new Number(14) } catch (n) { result.push(+n, new Array instanceof Array && 15); }',
    'const o = {}; let rest; [o.x, ...rest] = [0, ...[16].slice(), ...o.y ?? []]; [o.x, ...rest] = [0, ...rest]',
    'result.push(...rest, o.none?.slice(1).length ?? 17); for (const [, ...n] of [[0, 18]]) result.push(...n);',
  );
  assert.equal(result, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]);
});

test.run();
