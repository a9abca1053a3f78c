// What `omit` names stays off the tape. So does whatever could give it away, once the game has seen it.
import type { Fields } from '../../data/data.ts';
import type { Events, GameEvent, TextChange } from '../../scene.ts';
import { OMITTED } from './failures.ts';
import type { TapeRun } from './format.ts';
import { fieldsOf } from './shared.ts';

export function createSecrets(
  shared: Fields,
  omit: readonly string[],
  loads: () => readonly TapeRun[],
) {
  /** A checksum could give away what is omitted, once the game may have copied that into `shared`. */
  let checking = true;
  /** A paragraph's hash, a local or an error's message could too, and they may also show an omitted field or load. */
  let knowsSecret = false;

  const isOmitted = (event: GameEvent): event is TextChange =>
    event.type === 'text' && !!event.value && omit.includes(event.label);

  /** The game is about to get a text or a task's result that the tape omits. */
  function onOmitted(): void {
    checking = false;
    knowsSecret = true;
  }

  /** Looks for an omitted field that has a value, or an omitted load. */
  function look(): void {
    if (knowsSecret || !omit.length) return;
    knowsSecret =
      fieldsOf(shared).some(([name, value]) => value && omit.includes(name)) ||
      loads().some(({ name }) => omit.includes(name));
  }

  /** Has `write` put a frame's events on the tape, without omitted texts. Returns them as the game is to get them. */
  function hideFrom(
    write: (events: Events) => Events | undefined,
    events: Events,
  ): Events | undefined {
    if (!omit.length || !events.some(isOmitted)) return write(events);
    const hide = (event: GameEvent) => (isOmitted(event) ? { ...event, value: OMITTED } : event);
    const taped = write(events.map(hide));
    onOmitted();
    return (
      taped && events.map((event, at) => (isOmitted(event) ? event : (taped[at] as GameEvent)))
    );
  }

  return {
    isChecking: (): boolean => checking,
    areKnown: (): boolean => knowsSecret,
    onOmitted,
    look,
    hideFrom,
  };
}
