// The real <input> over each field.
import { listen } from '../../browser/listen.ts';
import { fontOf } from '../../canvas/draw.ts';
import { controlOf } from '../../input/edges.ts';
import type { Loop } from '../../loop.ts';
import type { KeyCode } from '../../scene.ts';
import { stateOf } from '../../state.ts';
import { hasFocus, styler } from '../page/elements.ts';
import { layerOf, type Layer, type Part } from '../page/layer.ts';
import { PLAIN } from '../page/stage.ts';
import { BACKDROP } from '../theme.ts';
import type { DrawnField } from './drawn.ts';
import { allowForKeyboard } from './keyboard.ts';
import { limit } from './limit.ts';

/** The keys that have no use in one line of text, and so stay the scene's. */
const SCENE_KEYS = /^(Enter|Escape|ArrowUp|ArrowDown)$/;

interface Input extends Part {
  /** Brings it up to date with what its field drew. */
  readonly update: (drawn: DrawnField, isFirst: boolean) => void;
}

/** Puts an input over a field that is being drawn. */
export function showInput(ctx: CanvasRenderingContext2D, drawn: DrawnField): void {
  const layer = layerOf(ctx);
  if (!layer) return;
  const { loop, keep } = layer;
  const input = keep(`textbox ${drawn.label}`, () => createInput(loop, drawn));
  stateOf(loop, 'inputs', () => openInputs(layer)).push([input, drawn]);
}

/** Returns a list for each frame's inputs. They are updated after it, when they can take the focus. */
function openInputs(layer: Layer): [Input, DrawnField][] {
  const { loop, onUpdate } = layer;
  const inputs: [Input, DrawnField][] = [];
  loop.onStep.push(() => inputs.splice(0));
  onUpdate.push(() => inputs.forEach(([input, drawn], index) => input.update(drawn, index === 0)));
  const typedIn = () => inputs.map(([input]) => input.element).find(hasFocus);
  // With no touch screen, a shorter window is the player's own wish.
  if (navigator.maxTouchPoints) allowForKeyboard(layer, typedIn);
  // A finger's release makes up a mousedown, which would take the focus from a field that its press opened.
  listen(loop.life.signal, loop.host.ctx.canvas, 'mousedown', (event) => event.preventDefault());
  return inputs;
}

function createInput(loop: Loop, drawn: DrawnField): Input {
  const { ctx, queue } = loop.host;
  const label = drawn.label;
  const input = document.createElement('input');
  const setStyle = styler(input);
  const giveFocusBack = (): void => {
    if (hasFocus(input)) ctx.canvas.focus({ preventScroll: true });
  };
  const restyle = (): void => setStyle(styleOf(drawn, hasFocus(input)));
  let isComposing = false;
  let wantedFocus = false;
  /** What was sent to the game since the last frame, and whether that frame had a change. */
  let sent: string | undefined;
  let wasEdited = false;

  /** Changes the text, and keeps the caret before what followed it. */
  function write(value: string): void {
    if (input.value === value) return;
    const caret = Math.max(value.length - input.value.length + (input.selectionEnd ?? 0), 0);
    input.value = value;
    isComposing = false;
    // Safari gives the focus to an input whose selection is set.
    if (hasFocus(input)) input.setSelectionRange(caret, caret);
  }

  function send(): void {
    const value = limit(input.value, drawn.maxLength, input.selectionEnd ?? undefined);
    // An IME may need more letters than the word that they become.
    if (!isComposing) write(value);
    if (value === (sent ?? drawn.value)) return;
    sent = value;
    queue.emit({ type: 'text', label, value });
  }

  function passKey(event: KeyboardEvent): void {
    const { key, repeat } = event;
    const code = (event.code || key) as KeyCode;
    // Safari ends a composition before the key that ended it arrives, but gives that key this number.
    if (event.isComposing || event.keyCode === 229) return;
    if (SCENE_KEYS.test(key)) {
      if (key !== 'Escape') event.preventDefault();
      queue.emit({ type: repeat ? 'keyrepeat' : 'keydown', code, key });
      // A phone's keys have no code, by which their release could be known.
      if (!event.code) queue.emit({ type: 'keyup', code, key });
    } else if (repeat && queue.holds.has(controlOf({ code }))) {
      // The key was down for the game when the field appeared.
      event.preventDefault();
    }
  }

  input.setAttribute('aria-label', label);
  input.setAttribute('autocorrect', 'off');
  Object.assign(input, { placeholder: label, autocomplete: 'off', spellcheck: false });
  input.addEventListener('input', send);
  input.addEventListener('keydown', passKey);
  input.addEventListener('compositionstart', () => (isComposing = true));
  input.addEventListener('compositionend', () => {
    isComposing = false;
    send();
  });
  for (const type of ['focus', 'blur']) input.addEventListener(type, restyle);
  restyle();

  return {
    element: input,
    setStyle,
    leave: giveFocusBack,
    update(next, isFirst) {
      const { value, wantsFocus } = next;
      const isEdited = next.isEdited || sent !== undefined;
      // Writing ends a composition. So a filter waits for its end, but a change of the game's own does not.
      const isGamesOwn = value !== drawn.value && !isEdited && !wasEdited;
      if (!isComposing || isGamesOwn) write(limit(value, Infinity));
      drawn = next;
      sent = undefined;
      wasEdited = isEdited;
      restyle();

      if (wantedFocus && !wantsFocus) giveFocusBack();
      if (!wantedFocus && wantsFocus && isFirst && mayTakeFocus(ctx.canvas))
        input.focus({ preventScroll: true });
      wantedFocus = wantsFocus;
    },
  };
}

/** Whether the player is not busy with something else: a text box, another game or the page around a frame. */
function mayTakeFocus(canvas: HTMLCanvasElement): boolean {
  let active = document.activeElement;
  while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
  return (
    (window === window.top || document.hasFocus()) &&
    (active === canvas || !active?.matches('input,textarea,select,[contenteditable],canvas,iframe'))
  );
}

/** The input is seen only while it is typed in. Else the drawn box shows through, with any effect on it. */
function styleOf(drawn: DrawnField, isTypedIn: boolean): string {
  const { font, color, background, accent } = drawn.look;
  const { x, y, width, height } = drawn.area;
  const { a, b, c, d } = drawn.transform;
  // The upright box around the field, in the page's pixels.
  const middle = drawn.transform.transformPoint({ x: x + width / 2, y: y + height / 2 });
  const across = `${Math.abs(a * width) + Math.abs(c * height)}px*var(--scale-x)`;
  const box = `${Math.abs(b * width) + Math.abs(d * height)}px*var(--scale-y)`;
  // An input cuts off accents at the edge of its line. So the line fills a box that has room for 16px.
  const down = `max(${isTypedIn ? 26 : 0}px,${box})`;
  return (
    `${PLAIN}left:calc(${middle.x}px*var(--scale-x) - ${across}/2);width:calc(${across});` +
    `top:calc(${middle.y}px*var(--scale-y) - ${down}/2);height:${down};box-sizing:border-box;` +
    `pointer-events:auto;cursor:text;user-select:text;-webkit-user-select:text;` +
    `opacity:${isTypedIn && !drawn.isInTransition ? 1 : 0};padding:0 calc(${box}/4);` +
    `border-radius:calc(${box}/5);outline:2px solid ${accent};outline-offset:-2px;` +
    // An iPhone zooms in on text under 16px.
    `font:${fontOf({ font })};font-size:max(16px,${box}/2);color:${color};caret-color:${accent};` +
    `line-height:calc(${down} + 1px);direction:${drawn.direction};text-align:start;` +
    // Opaque whatever the color, to hide the text that is drawn beneath.
    `background:linear-gradient(${background},${background}) ${BACKDROP}`
  );
}
