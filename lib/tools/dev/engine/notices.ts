import type { NoticeKind, Notify } from '../state.ts';

/** What the panel has to tell you. `onChange` hears when a notice comes, changes or goes. */
export function createNotices(onChange: () => void) {
  const notices = new Map<NoticeKind, string | undefined>();
  const notify: Notify = (kind, text) => {
    if (notices.get(kind) === text) return;
    notices.set(kind, text);
    onChange();
  };
  return { notices, notify };
}
