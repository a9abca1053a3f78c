import { setText } from '../../../ui/page/elements.ts';
import type { NoticeKind } from '../state.ts';
import { createCrashCard } from './crash.ts';
import { button, element } from './dom.ts';
import { playActionOf } from './transport.ts';
import type { PartContext } from './types.ts';

/** The crash and the notices, each on a card with what can be done about it. */
export function createNotices(context: PartContext): HTMLElement {
  const { controls, onUpdate, leave } = context;
  const view = element('div', { id: 'notice', role: 'status', 'aria-atomic': 'false' });
  /** By what they show. A card that stays is left alone, with its focus and its selection. */
  let cards = new Map<unknown, HTMLElement>();
  let saveThese: HTMLElement | undefined;

  function actionsOf(kind: NoticeKind, playHint: string): HTMLElement[] {
    // It cannot be dismissed, or you might play on for an hour and believe that it is saved.
    if (kind === 'save') {
      const saveHint = "Backs up the save, writes the game's values over it, and goes on saving.";
      const restartHint = 'Forgets the tape, and starts a fresh game from the save.';
      saveThese = button('Save these', saveHint, controls.saveThese);
      return [saveThese, button('Restart', restartHint, controls.restart)];
    }
    const dismiss = button('Dismiss', 'Hides this message.', () => controls.dismiss(kind));
    return playHint ? [button('Play from here', playHint, controls.play), dismiss] : [dismiss];
  }

  function cardOf(kind: NoticeKind, playHint: string): HTMLElement {
    const words = element('p', { class: 'text' });
    return element('div', { class: 'card' }, words, ...actionsOf(kind, playHint));
  }

  onUpdate.push((state) => {
    const { crash, notices, mode } = state;
    const next = new Map<unknown, HTMLElement>();
    if (crash) next.set(crash.error, cards.get(crash.error) ?? createCrashCard(crash, context));
    for (const [kind, text] of notices) {
      const playHint = kind === 'replay' && mode === 'paused' ? playActionOf(state)[1] : '';
      if (!text) continue;
      // The values on a save's card follow the game, and its buttons must stay meanwhile.
      const key = JSON.stringify([kind, kind === 'save' || text, playHint]);
      const card = cards.get(key) ?? cardOf(kind, playHint);
      setText(card.firstElementChild as HTMLElement, text);
      next.set(key, card);
    }
    for (const [key, card] of cards) {
      if (next.has(key)) continue;
      if (card.matches(':focus-within')) leave();
      card.remove();
    }
    for (const [key, card] of next) if (!cards.has(key)) view.append(card);
    cards = next;
    if (saveThese) saveThese.ariaDisabled = `${!state.canSaveThese}`;
  });
  return view;
}
