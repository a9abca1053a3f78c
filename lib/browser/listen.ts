type EventMap = WindowEventMap & DocumentEventMap & { scenelet: CustomEvent<AbortSignal> };

/** Listens until `signal` aborts. */
export function listen<K extends keyof EventMap>(
  signal: AbortSignal,
  target: EventTarget,
  type: K,
  listener: (event: EventMap[K]) => void,
  capture?: boolean,
): void {
  target.addEventListener(type, listener as EventListener, { signal, capture });
}
