/**
 * Returns what a feature keeps for a loop or a host, and makes it the first time. It goes by name, and
 * not by a module's WeakMap, so that scenes from one copy of the library work under another's `simulate`.
 * Only one file uses each name.
 */
export function stateOf<T extends object>(
  { states }: { readonly states: Record<string, unknown> },
  name: string,
  make: () => T,
): T {
  return (states[name] ??= make()) as T;
}
