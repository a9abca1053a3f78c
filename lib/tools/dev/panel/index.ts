import { setText } from '../../../ui/page/elements.ts';
import type { DevState, Engine } from '../engine/index.ts';
import { createCopier } from './clipboard.ts';
import { button, element } from './dom.ts';
import { guardFocus, SWITCH_KEY } from './focus.ts';
import { createInspector } from './inspector.ts';
import { openLayout } from './layout.ts';
import { createNotices } from './notices.ts';
import { makeMovable } from './placement.ts';
import { guardClicks } from './settling.ts';
import { CSS } from './style.ts';
import { createTapeButtons } from './tape-buttons.ts';
import { createTimeline } from './timeline.ts';
import { createTransport } from './transport.ts';
import type { PartContext } from './types.ts';

/** Milliseconds between updates, during play or a seek. */
const INTERVAL = 200;

const HINT = `${SWITCH_KEY} moves the keys to this panel, and back.`;

function statusOf({ mode, frame, target, length, isSuspended }: DevState, cost: string): string {
  const status = `${isSuspended ? 'Suspended, ' : ''}frame ${frame}`;
  if (mode === 'playing') return isSuspended ? status : status + cost;
  return mode === 'seeking' ? `${status}, going to ${target}` : `${status} of ${length}, ${mode}`;
}

/** Adds the panel to the page, until `signal` aborts. Whatever it shows stays text. */
export function createPanel(
  given: Engine,
  canvas: HTMLCanvasElement,
  factory: () => unknown,
  signal: AbortSignal,
) {
  const host = document.createElement('scenelet-dev');
  const root = host.attachShadow({ mode: 'open' });
  const controls = { ...given, play };
  const { layout, keep } = openLayout(canvas.id);
  const hint = element('p', { id: 'hint', role: 'status' }, HINT);
  const say = (message: string): void => setText(hint, message);
  const leave = guardFocus(root, canvas, signal, () => {
    setOpen(true);
    timeline.focus();
  });
  const { view: copyCard, copy } = createCopier(say, leave);
  const context: PartContext = { controls, layout, keep, onUpdate: [], say, copy, leave };
  const timeline = createTimeline(context);
  const rows = [createTransport(context), createTapeButtons(context, factory)];
  const panel = element('section', { 'aria-label': 'scenelet dev' });
  const messages = element('div', { class: 'messages' }, createNotices(context), copyCard);
  const notePlaces = guardClicks(panel, messages, signal);
  const time = element('span', { id: 'time' });
  const toggle = button('dev', 'Folds or opens the panel. Messages show either way.', () =>
    setOpen(!layout.isOpen),
  );
  toggle.id = 'toggle';
  toggle.ariaKeyShortcuts = SWITCH_KEY;
  /** What each frame of live play has taken since `cost` was worked out. */
  let times: number[] = [];
  let cost = '';
  let updatedAt = 0;

  /** No other command moves the focus, and one of the game's own fields keeps it. */
  function play(): void {
    given.play();
    if (!document.activeElement?.matches('input')) canvas.focus({ preventScroll: true });
  }

  function setOpen(isOpen: boolean): void {
    keep({ isOpen });
    update();
  }

  function update(): void {
    if (signal.aborted) return;
    const state = controls.state();
    updatedAt = performance.now();
    if (state.crash && !panel.classList.contains('crashed')) keep({ isOpen: true });
    panel.classList.toggle('open', layout.isOpen);
    panel.classList.toggle('playing', state.mode === 'playing' && !state.isSuspended);
    panel.classList.toggle('crashed', !!state.crash);
    toggle.ariaExpanded = `${layout.isOpen}`;
    setText(time, statusOf(state, cost));
    for (const updatePart of context.onUpdate) updatePart(state);
    notePlaces();
  }

  /** Updates, but only a few times a second. A frame of live play passes the time that it took. */
  function progress(milliseconds?: number): void {
    if (milliseconds !== undefined) times.push(milliseconds);
    const isFirstFrame = times.length > 0 && !cost;
    if (!isFirstFrame && performance.now() - updatedAt < INTERVAL) return;
    const total = times.reduce((sum, each) => sum + each, 0);
    if (times.length) cost = `, ${(total / times.length).toFixed(2)} ms each`;
    times = [];
    update();
  }

  // It captures, so as to come before what the button says.
  panel.addEventListener('click', () => say(HINT), true);
  // The bar's buttons only get the panel out of the picture's way.
  panel.addEventListener('click', ({ target }) => {
    const endsWatching = (target as Element).matches('button:not(#watch, .bar *)');
    if (endsWatching && controls.state().mode === 'watching') controls.pause();
  });
  panel.append(
    element('div', { class: 'bar' }, toggle, makeMovable(panel, time, context), time),
    element('div', { class: 'controls' }, timeline, ...rows, hint),
    messages,
    createInspector(context),
  );
  // A page's `style-src` policy may refuse a `<style>`, but allows a sheet that is made in code.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(CSS);
  root.adoptedStyleSheets = [sheet];
  root.append(panel);
  (document.body ?? document.documentElement).append(host);
  signal.addEventListener('abort', () => {
    leave();
    host.remove();
  });
  update();
  return { update, progress };
}
