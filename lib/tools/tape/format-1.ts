// Format 1: how its tapes become today's, and the input rules that they were recorded under.
import type { Fields } from '../../data/data.ts';
import { controlOf, isEdge, isPress, isRelease } from '../../input/edges.ts';
import type { Loop } from '../../loop.ts';
import type { Events } from '../../scene.ts';
import type { Stack, StackEntry, Transition } from '../../stack/types.ts';
import { expect, expectLength, followLines, isCount, listIn } from './checks.ts';
import { FORMAT, MAX_KINDS, type Kind } from './format.ts';
import { createDecoder, createInputsWriter, type Line } from './inputs.ts';
import { isDeviceType, isEvent, isKind, numbersOf, scaleFor, type Numbers } from './kinds.ts';
import { tooLarge } from './parse.ts';
import { createRoom } from './room.ts';
import { createTimesWriter } from './times.ts';
import { addTool } from './tools.ts';

const MAX_OLD_FRAMES = 216_000;

/** A release had no distance. */
const oldNumbersOf = (kind: Kind, scale: number): Numbers => numbersOf(kind, scale).slice(0, 3);

/** A plugin's own events had kinds too. */
const isOldKind = (kind: unknown): kind is Kind =>
  isKind(kind) || (isEvent(kind) && !isDeviceType(kind.type));

/** Checks a tape's frames, and records them anew. Its other parts are as today's, and go unchecked. */
export function fromFormat1(tape: Fields, length: number, width: number): Fields {
  const frames = listIn(tape, 'frames', MAX_OLD_FRAMES);
  expectLength(frames.length, length);
  const kinds = listIn(tape, 'kinds', MAX_KINDS);
  expect('kinds', kinds.every(isOldKind));
  // A frame is its `dt` in ticks, or a line that has that in place of its count.
  const isLine = followLines(kinds.map((kind) => oldNumbersOf(kind, 1).length));
  frames.forEach((frame, index) => expect(`frame ${index + 1}`, isCount(frame) || isLine(frame)));

  const decode = createDecoder(kinds, oldNumbersOf);
  const scale = scaleFor(width);
  const room = createRoom();
  const times = createTimesWriter(room);
  const inputs = createInputsWriter(room);
  for (const frame of frames as (number | Line)[]) {
    times.add(isCount(frame) ? frame : frame[0]);
    inputs.add(decode(isCount(frame) ? undefined : frame, scale), scale);
    if (room.stopped()) throw tooLarge(`in today's format, ${room.stopped()}`);
  }
  const { frames: _frames, stopped: _stopped, lastChecksums: _last, ...same } = tape;
  const none = { omit: [], sizes: [], tasks: [], edits: [], checksums: [], checked: 0 };
  const written = { times: times.blocks(), ...inputs.parts() };
  const old = { oldRules: length, oldFingers: length };
  return { ...same, ...none, ...written, ...old, format: FORMAT, rounded: true };
}

/**
 * Returns a function that plays one frame under the old rules. The press was the tap. A release
 * reached only the stack entry that saw its press, at once, and not after a transition had begun.
 */
export function addOldRules<S>(loop: Loop<S>): (events: Events, dt: number) => void {
  const gates = new WeakMap<Stack, { owners: Map<string, StackEntry>; since?: Transition }>();
  /** The scenes that have seen a press of what is down, for which a release may be kept. */
  const pressed = new Set<object>();
  let active = false;

  function gate(entry: StackEntry, events: Events): Events {
    const { stack, scene } = entry;
    const since = stack.transition;
    let state = gates.get(stack);
    if (!state || (since && since !== state.since)) state = { owners: new Map(), since };
    gates.set(stack, state);
    if (!events.some(isEdge)) return events;
    const { owners } = state;
    return events.filter((event) => {
      const control = controlOf(event);
      if (isPress(event)) {
        owners.set(control, entry);
        pressed.add(scene);
      }
      const owned = owners.get(control) === entry;
      if (isRelease(event)) owners.delete(control);
      return owned || !isEdge(event);
    });
  }

  addTool(loop, (earlier) => ({
    draw(entry, events, call) {
      const seen = active ? gate(entry, events) : events;
      return earlier.draw ? earlier.draw(entry, seen, call) : call(seen);
    },
  }));

  return (events, dt) => {
    // To `tapped`, `button` and `menu`, a press with a distance is a whole tap. The distance is not
    // enumerable, so that a scene which looks through the event's fields finds what it used to.
    for (const event of events)
      if (event.type === 'pointerdown' || event.type === 'paddown')
        Object.defineProperties(event, { dx: { value: 0 }, dy: { value: 0 } });
    active = true;
    loop.step(events, dt);
    active = false;
    for (const scene of pressed) loop.lateReleases.delete(scene);
    if (pressed.size && !events.some(({ type }) => type === 'held')) pressed.clear();
  };
}
